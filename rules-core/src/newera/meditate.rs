//! Meditate: an hour and a check to become Semi-Conscious.

use super::checks::d20;
use super::interruption::Activity;
use super::{
    Ability, Action, Character, Circumstances, Event, HouseRules, Refusal, RuleResult, TranceEnd,
    interruption, trance,
};
use crate::check::{Check, Degree};
use crate::time::Seconds;

pub(super) const LENGTH: Seconds = Seconds::HOUR;
const DIFFICULTY: u8 = 13;
const MINDFULNESS_BONUS: i16 = 3;

pub(super) fn meditate(
    action: &mut Action<'_>,
    ability: Ability,
    circumstances: &Circumstances,
) -> RuleResult {
    action.ensure_or_waive(!action.character().in_combat, Refusal::InCombat)?;
    let left_seconds = action.character().state.wait_left(action.now());
    action.ensure_or_waive(left_seconds == Seconds::ZERO, Refusal::MustWait { left_seconds })?;

    if let Some(after) = circumstances.interrupted_after {
        trance::end(action, TranceEnd::MeditatedAnew);
        return interruption::break_off(action, Activity::Meditating, after, LENGTH);
    }

    let roll = action.roll(check(action.character(), action.house, ability, circumstances))?;
    let (degree, level) = (roll.degree, roll.total);
    trance::end(action, TranceEnd::MeditatedAnew);
    action.character_mut().state.wait_until = None;
    action.character_mut().state.audience = action.audience();
    action.spend(LENGTH);
    action.emit(Event::Meditated { roll, seconds: LENGTH });

    match degree {
        Degree::CriticalSuccess => trance::begin(action, level, true),
        Degree::Success => trance::begin(action, level, false),
        Degree::Failure => wait(action, Seconds::HOUR),
        Degree::CriticalFailure => wait(action, Seconds::DAY),
    }
    Ok(())
}

pub(super) fn after_waiting(
    action: &mut Action<'_>,
    ability: Ability,
    circumstances: &Circumstances,
) -> RuleResult {
    sit_out_wait(action)?;
    meditate(action, ability, circumstances)
}

pub(super) fn sit_out_wait(action: &mut Action<'_>) -> RuleResult {
    let seconds = action.character().state.wait_left(action.now());
    if seconds == Seconds::ZERO {
        return Ok(());
    }
    let audience = action.character().state.audience.clone();
    action.privacy.follows_from(&audience);
    super::passing_time::pass(action, seconds)
}

/// A sure success beats a chance; after that, the higher modifier gives the higher Meditation Level too.
pub(super) fn better_ability(character: &Character, house: &HouseRules) -> Ability {
    let strength = |ability| {
        let check = check(character, house, ability, &Circumstances::default());
        (check.automatic, check.modifier())
    };
    if strength(Ability::Wisdom) > strength(Ability::Intelligence) {
        Ability::Wisdom
    } else {
        Ability::Intelligence
    }
}

pub(super) fn check(
    character: &Character,
    house: &HouseRules,
    ability: Ability,
    circumstances: &Circumstances,
) -> Check {
    let feats = character.feats;
    let check = d20(DIFFICULTY, house);
    let check = match ability {
        Ability::Intelligence => check.plus("intelligence", character.intelligence),
        Ability::Wisdom => check
            .plus("wisdom", character.wisdom)
            .plus_any("mindfulness", if feats.mindfulness > 0 { MINDFULNESS_BONUS } else { 0 }),
    };
    // Ruling: an automatic Meditate still rolls, since its total is the Meditation Level.
    let automatic = feats.level_headed || (ability == Ability::Wisdom && feats.mindfulness >= 2);
    circumstances.apply(Check { automatic, ..check }, false)
}

fn wait(action: &mut Action<'_>, seconds: Seconds) {
    action.character_mut().state.wait_until = Some(action.now() + seconds);
    action.emit(Event::MustWait { seconds });
}
