//! Unlocking: the first spell lifts the caster level from 0 to the class table's value.

use super::{CasterLevel, Character, ClassLevels, Event, Turn, UnlockOn, classes};
use crate::{Refusal, Step};

/// Ruling: someone at caster level 0 whose table still gives 0 can meditate but not learn.
pub(super) fn has_spellcasting(character: &Character) -> bool {
    !character.is_locked() || table_level(character) > CasterLevel::MIN
}

pub(super) fn table_level(character: &Character) -> CasterLevel {
    classes::deciding(&character.classes).map_or(CasterLevel::MIN, ClassLevels::caster_level)
}

pub(super) fn after_learning(turn: &mut Turn<'_>) {
    if !turn.character().is_locked() {
        return;
    }
    if turn.house.unlock_on == UnlockOn::Casting && turn.house.play_out_first_spell {
        turn.edit().state.awaits_first_cast = true;
        turn.tell(Event::AwaitsFirstCast);
    } else if has_spellcasting(turn.character()) {
        unlock(turn);
    }
}

pub(super) fn first_cast(turn: &mut Turn<'_>) -> Step {
    let character = turn.character();
    turn.insist(character.is_locked(), Refusal::AlreadyUnlocked)?;
    turn.insist(character.state.awaits_first_cast && !character.known.is_empty(), Refusal::NoFirstSpell)?;
    turn.require(has_spellcasting(character), Refusal::NoSpellcasting)?;
    unlock(turn);
    Ok(())
}

/// The GM can always unlock. Where the first spell is not played out, so can anyone who knows one.
pub(super) fn unlock_now(turn: &mut Turn<'_>) -> Step {
    let character = turn.character();
    turn.insist(character.is_locked(), Refusal::AlreadyUnlocked)?;
    if !turn.table.gm {
        turn.insist(!turn.house.play_out_first_spell, Refusal::GmOnly)?;
        turn.insist(!character.known.is_empty(), Refusal::NoFirstSpell)?;
    }
    turn.require(has_spellcasting(character), Refusal::NoSpellcasting)?;
    unlock(turn);
    Ok(())
}

/// Ruling: a later level's higher value is offered, and a lower one is never imposed.
pub(super) fn raise(turn: &mut Turn<'_>) -> Step {
    let character = turn.character();
    let caster_level = table_level(character);
    turn.insist(!character.is_locked(), Refusal::NoFirstSpell)?;
    turn.insist(caster_level > character.caster_level, Refusal::NothingToRaise)?;
    let energy = set_caster_level(turn.edit(), caster_level);
    turn.tell(Event::CasterLevelRaised { caster_level, energy });
    Ok(())
}

fn unlock(turn: &mut Turn<'_>) {
    // A GM who overrides a table that gives 0 unlocks to the first level.
    let caster_level = table_level(turn.character()).max(CasterLevel::clamped(1));
    let energy = set_caster_level(turn.edit(), caster_level);
    turn.edit().state.awaits_first_cast = false;
    turn.tell(Event::Unlocked { caster_level, energy });
}

/// Returns the energy that came with it.
fn set_caster_level(character: &mut Character, to: CasterLevel) -> i32 {
    let max = character.energy.max;
    let gain = match classes::deciding(&character.classes).and_then(ClassLevels::own_energy) {
        Some(own) => own.saturating_sub(max),
        // Ruling: energy is granted once, so what is left from an earlier unlocking counts as given.
        None if character.is_locked() => classes::energy(to) - classes::energy_within(max),
        None => classes::energy(to) - classes::energy(character.caster_level),
    }
    .max(0);
    character.caster_level = to;
    character.energy.max = max.saturating_add(gain);
    character.energy.value = character.energy.value.saturating_add(gain);
    gain
}
