//! A night's rest, and then the same spells as last time.

use super::{Action, Character, Event, Refusal, RuleResult, memorising};
use crate::key::SpellKey;

impl Character {
    /// As much of the last memorising as the slots and the books to hand now allow.
    pub(super) fn repeatable(&self) -> Vec<SpellKey> {
        let last =
            self.state.memorising.iter().flat_map(|last| &last.spells).filter_map(|key| self.learned(key));
        let mut wanted: Vec<SpellKey> = Vec::new();
        for slots in &self.slots {
            let start = wanted.len();
            for spell in last.clone().filter(|spell| spell.rank == slots.rank) {
                let is_held =
                    self.copies(&spell.key) > wanted.iter().filter(|key| **key == spell.key).count();
                if wanted.len() - start < slots.max.into()
                    && (is_held || self.spell_to_hand(&spell.key).is_some())
                {
                    wanted.push(spell.key.clone());
                }
            }
        }
        wanted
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
    let wanted = character.repeatable();
    let count = |spells: &[SpellKey], key: &SpellKey| spells.iter().filter(|other| *other == key).count();
    let short = last.spells.iter().filter(|key| count(&wanted, key) < count(&last.spells, key));
    let missing = super::spell::distinct(short.filter_map(|key| character.learned(key)));
    let is_needed = wanted.iter().any(|key| character.copies(key) < count(&wanted, key));

    let missing = missing.into_iter().map(|spell| spell.name).collect();
    action.emit(Event::Morning { slept: !last.rested_since, missing });
    if is_needed || last.rested_since { memorising::memorise(action, &wanted, &[]) } else { Ok(()) }
}
