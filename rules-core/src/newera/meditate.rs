//! Meditate: an hour and a check to become Semi-Conscious.

use super::checks::d20;
use super::interruption::Activity;
use super::{Ability, Character, Circumstances, Event, HouseRules, TranceEnd, Turn, interruption, trance};
use crate::check::{Check, Degree};
use crate::time::Seconds;
use crate::{Refusal, Step};

pub(super) const LENGTH: Seconds = Seconds::HOUR;
const DIFFICULTY: u8 = 13;
const MINDFULNESS_BONUS: i16 = 3;

pub(super) fn meditate(turn: &mut Turn<'_>, ability: Ability, circumstances: &Circumstances) -> Step {
    turn.require(!turn.character().in_combat, Refusal::InCombat)?;
    let left_seconds = turn.character().state.wait_left(turn.now());
    turn.require(left_seconds == Seconds::ZERO, Refusal::MustWait { left_seconds })?;

    if let Some(after) = circumstances.interrupted_after {
        trance::end(turn, TranceEnd::MeditatedAnew);
        return interruption::break_off(turn, Activity::Meditating, after, LENGTH);
    }

    let roll = turn.roll(check(turn.character(), turn.house, ability, circumstances))?;
    let (degree, level) = (roll.degree, roll.total);
    trance::end(turn, TranceEnd::MeditatedAnew);
    turn.edit().state.wait_until = None;
    turn.edit().state.audience = turn.audience();
    turn.spend(LENGTH);
    turn.tell(Event::Meditated { roll, seconds: LENGTH });

    match degree {
        Degree::CriticalSuccess => trance::begin(turn, level, true),
        Degree::Success => trance::begin(turn, level, false),
        Degree::Failure => wait(turn, Seconds::HOUR),
        Degree::CriticalFailure => wait(turn, Seconds::DAY),
    }
    Ok(())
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

fn wait(turn: &mut Turn<'_>, seconds: Seconds) {
    turn.edit().state.wait_until = Some(turn.now() + seconds);
    turn.tell(Event::MustWait { seconds });
}
