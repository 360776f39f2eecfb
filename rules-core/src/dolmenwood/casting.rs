//! Casting a memorised spell.

use super::{Bestowal, Character, Event, Rank, Spell, Turn, bonuses, combat};
use crate::key::SpellKey;
use crate::{Refusal, Step};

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
pub(super) fn castable(turn: &mut Turn<'_>, key: &SpellKey) -> Step<Spell> {
    let character = turn.character();
    let memorised = character.learned(key).filter(|_| character.copy_of(key, None).is_some());
    let spell = memorised.ok_or(Refusal::NotMemorised)?.clone();
    turn.require(!turn.character().state.silenced, Refusal::CannotSpeak)?;
    turn.require(!turn.character().state.bound, Refusal::NoFreeHand)?;
    Ok(spell)
}

pub(super) fn cast(
    turn: &mut Turn<'_>,
    key: &SpellKey,
    slot: Option<usize>,
    bonus: Option<&Bestowal>,
) -> Step {
    let spell = castable(turn, key)?;
    combat::act(turn, &spell)?;
    turn.edit().erase(key, slot);
    turn.tell(Event::Cast { spell: spell.clone() });
    bonus.map_or(Ok(()), |bonus| bonuses::bestow(turn, spell.name, bonus))
}

pub(super) fn set_freedom(turn: &mut Turn<'_>, can_speak: Option<bool>, hand_free: Option<bool>) -> Step {
    let state = &mut turn.edit().state;
    state.silenced = can_speak.map_or(state.silenced, |free| !free);
    state.bound = hand_free.map_or(state.bound, |free| !free);
    Ok(())
}
