//! Unlocking: the first spell lifts the caster level from 0 to the class table's value.

use super::{Action, CasterLevel, Character, ClassLevels, Event, Refusal, RuleResult, UnlockOn, classes};
use crate::CommonRefusal;

/// Ruling: someone at caster level 0 whose table still gives 0 can meditate but not learn.
pub(super) fn has_spellcasting(character: &Character) -> bool {
    !character.is_locked() || table_level(character) > CasterLevel::MIN
}

pub(super) fn table_level(character: &Character) -> CasterLevel {
    classes::deciding_class(&character.classes).map_or(CasterLevel::MIN, ClassLevels::caster_level)
}

pub(super) fn after_learning(action: &mut Action<'_>) {
    if !action.character().is_locked() {
        return;
    }
    if action.house.unlock_on == UnlockOn::Casting && action.house.play_out_first_spell {
        action.character_mut().state.awaits_first_cast = true;
        action.emit(Event::AwaitsFirstCast);
    } else if has_spellcasting(action.character()) {
        unlock(action);
    }
}

pub(super) fn first_cast(action: &mut Action<'_>) -> RuleResult {
    let character = action.character();
    action.ensure(character.is_locked(), Refusal::AlreadyUnlocked)?;
    action.ensure(character.state.awaits_first_cast && !character.known.is_empty(), Refusal::NoFirstSpell)?;
    action.ensure_or_waive(has_spellcasting(character), Refusal::NoSpellcasting)?;
    unlock(action);
    Ok(())
}

/// The GM can always unlock. Where the first spell is not played out, so can anyone who knows one.
pub(super) fn unlock_now(action: &mut Action<'_>) -> RuleResult {
    let character = action.character();
    action.ensure(character.is_locked(), Refusal::AlreadyUnlocked)?;
    if !action.table.gm {
        action.ensure(!action.house.play_out_first_spell, CommonRefusal::GmOnly)?;
        action.ensure(!character.known.is_empty(), Refusal::NoFirstSpell)?;
    }
    action.ensure_or_waive(has_spellcasting(character), Refusal::NoSpellcasting)?;
    unlock(action);
    Ok(())
}

/// Ruling: a later level's higher value is offered, and a lower one is never imposed.
pub(super) fn raise(action: &mut Action<'_>) -> RuleResult {
    let character = action.character();
    let caster_level = table_level(character);
    action.ensure(!character.is_locked(), Refusal::NoFirstSpell)?;
    action.ensure(caster_level > character.caster_level, Refusal::NothingToRaise)?;
    let energy = set_caster_level(action.character_mut(), caster_level);
    action.emit(Event::CasterLevelRaised { caster_level, energy });
    Ok(())
}

fn unlock(action: &mut Action<'_>) {
    // A GM who overrides a table that gives 0 unlocks to the first level.
    let caster_level = table_level(action.character()).max(CasterLevel::clamped(1));
    let energy = set_caster_level(action.character_mut(), caster_level);
    action.character_mut().state.awaits_first_cast = false;
    action.emit(Event::Unlocked { caster_level, energy });
}

/// Returns the energy that came with it.
fn set_caster_level(character: &mut Character, to: CasterLevel) -> i32 {
    let max = character.energy.max;
    let gain = match classes::deciding_class(&character.classes).and_then(ClassLevels::own_energy) {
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
