//! Casting a memorised spell.

use super::{Action, Bestowal, Character, Event, Rank, Refusal, RuleResult, Spell, bonuses, combat};
use crate::key::SpellKey;

impl Character {
    /// The slot that holds a copy of the spell: the `preferred` position if it does, else the last.
    fn copy_of(&self, key: &SpellKey, preferred: Option<usize>) -> Option<(Rank, usize)> {
        let copies = self.slots.iter().flat_map(|slots| {
            slots.usable().enumerate().filter(|(_, held)| *held == Some(key)).map(|(at, _)| (slots.rank, at))
        });
        copies.max_by_key(|&(_, at)| Some(at) == preferred)
    }

    /// Erases one copy of a spell, if there is one.
    pub(super) fn erase(&mut self, key: &SpellKey, preferred: Option<usize>) {
        if let Some((rank, at)) = self.copy_of(key, preferred) {
            self.put(rank, at, None);
        }
    }
}

/// The spell, if it is memorised and the caster is free to cast it.
pub(super) fn castable(action: &mut Action<'_>, key: &SpellKey) -> RuleResult<Spell> {
    let character = action.character();
    let memorised = character.learned(key).filter(|_| character.copy_of(key, None).is_some());
    let spell = memorised.ok_or(Refusal::NotMemorised)?.clone();
    action.ensure_or_waive(!action.character().state.silenced, Refusal::CannotSpeak)?;
    action.ensure_or_waive(!action.character().state.bound, Refusal::NoFreeHand)?;
    Ok(spell)
}

pub(super) fn cast(
    action: &mut Action<'_>,
    key: &SpellKey,
    slot: Option<usize>,
    bonus: Option<&Bestowal>,
) -> RuleResult {
    let spell = castable(action, key)?;
    combat::use_round_action(action, &spell)?;
    action.character_mut().erase(key, slot);
    let usual = &mut action.character_mut().state.usual_bonuses;
    usual.retain(|(other, _)| other != key);
    usual.extend(bonus.map(|bonus| (key.clone(), bonus.clone())));
    action.emit(Event::Cast { spell: spell.clone() });
    bonus.map_or(Ok(()), |bonus| bonuses::bestow(action, spell.name, bonus))
}

pub(super) fn set_freedom(
    action: &mut Action<'_>,
    can_speak: Option<bool>,
    hand_free: Option<bool>,
) -> RuleResult {
    let state = &mut action.character_mut().state;
    state.silenced = can_speak.map_or(state.silenced, |free| !free);
    state.bound = hand_free.map_or(state.bound, |free| !free);
    Ok(())
}
