//! A night's rest, and then the same spells as last time.

use super::{Action, Character, Event, Memorising, Refusal, RuleResult, Spell, memorising};
use crate::key::SpellKey;

impl Character {
    /// The last memorising, less any copy that stays in a slot of another rank because its spell has been corrected.
    fn to_repeat(&self) -> Vec<&Spell> {
        let keys = self.state.memorising.iter().flat_map(|last| &last.spells);
        let mut spells: Vec<_> = keys.filter_map(|key| self.learned(key)).collect();
        for slots in &self.slots {
            for key in slots.usable().flatten() {
                if let Some(at) =
                    spells.iter().position(|spell| spell.key == *key && spell.rank != slots.rank)
                {
                    spells.remove(at);
                }
            }
        }
        spells
    }

    /// As much of the last memorising as the slots and the books to hand now allow, and whether each copy is still
    /// in a slot of its rank. Those that are keep their places.
    fn repetition(&self) -> Vec<(SpellKey, bool)> {
        let last = self.to_repeat();
        let mut wanted = Vec::new();
        for slots in &self.slots {
            let mut held: Vec<_> = slots.usable().flatten().collect();
            let mut take =
                |key| held.iter().position(|other| *other == key).map(|at| held.remove(at)).is_some();
            let of_rank = last.iter().filter(|spell| spell.rank == slots.rank);
            let copies: Vec<_> = of_rank.map(|spell| (&spell.key, take(&spell.key))).collect();
            let mut room = usize::from(slots.max) - copies.iter().filter(|(_, is_held)| *is_held).count();
            for (key, is_held) in copies {
                let is_added = !is_held && room > 0 && self.spell_to_hand(key).is_some();
                room -= usize::from(is_added);
                if is_held || is_added {
                    wanted.push((key.clone(), is_held));
                }
            }
        }
        wanted
    }

    pub(super) fn repeatable(&self) -> Vec<SpellKey> {
        self.repetition().into_iter().map(|(key, _)| key).collect()
    }

    pub(super) fn copies(&self, key: &SpellKey) -> usize {
        self.memorised().filter(|held| *held == key).count()
    }
}

/// Ruling: it counts as a rest for spells alone. One who has rested already does not sleep again.
pub(super) fn morning(action: &mut Action<'_>) -> RuleResult {
    let last = action.character().state.memorising.clone().ok_or(Refusal::NeverMemorised)?;
    action.ensure_or_waive(!action.character().in_combat(), Refusal::InCombat)?;
    if !last.rested_since {
        memorising::rest(action, None)?;
    }

    let character = action.character();
    let (wanted, held): (Vec<_>, Vec<_>) = character.repetition().into_iter().unzip();
    let due = character.to_repeat();
    let is_short = |Spell { key, .. }: &&Spell| {
        wanted.iter().filter(|other| *other == key).count()
            < due.iter().filter(|other| other.key == *key).count()
    };
    let missing = super::spell::distinct(due.iter().copied().filter(is_short));
    let is_needed = held.contains(&false);

    let missing = missing.into_iter().map(|spell| spell.name).collect();
    action.emit(Event::Morning { slept: !last.rested_since, missing });
    if is_needed || last.rested_since {
        return memorising::memorise(action, &wanted, &[]);
    }
    // Ruling: keeping the same spells is that day's memorising, and takes no time.
    let at = action.now();
    action.character_mut().state.memorising = Some(Memorising { at, ..last });
    Ok(())
}
