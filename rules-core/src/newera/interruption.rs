//! Broken concentration: the action fails with no roll, and may be tried again at once.

use super::{Command, Event, Script, TranceEnd, Turn, meditate, trance};
use crate::check::{Degree, Odds};
use crate::time::Seconds;
use crate::{Refusal, Step, undo};

/// What was broken off.
pub(super) enum Activity {
    Meditating,
    /// The script may be gone by the time that the GM declares the interruption.
    Reading(Option<Script>),
}

/// Ruling: an interrupted action spends the time that the user gives, up to its full `length`.
pub(super) fn break_off(turn: &mut Turn<'_>, activity: Activity, after: Seconds, length: Seconds) -> Step {
    turn.insist(after <= length, Refusal::LateInterruption { limit_seconds: length })?;
    turn.outlook = Odds::certain(Degree::Failure);
    turn.spend(after);
    let (reading, spell) = match activity {
        Activity::Meditating => (false, None),
        Activity::Reading(script) => (true, script.and_then(|script| script.sight("", false).spell.name)),
    };
    turn.tell(Event::Interrupted { reading, spell, seconds: after });
    Ok(())
}

/// Ruling: the GM can declare an interruption afterwards, and it replaces the roll's result.
pub(super) fn declare(turn: &mut Turn<'_>, record: &str, after: Option<Seconds>) -> Step {
    let ended = turn.character().state.clock;
    let action = undo::take_back(turn, Some(record))?;
    let ended = ended.unwrap_or(action.at);
    // It happens when the action did, though the world may have moved on since.
    turn.table.to_mut().world_time = action.at;
    turn.tell(Event::Replaced { record: action.id });

    match action.command {
        Command::Meditate { circumstances, .. } if circumstances.interrupted_after.is_none() => {
            trance::end(turn, TranceEnd::MeditatedAnew);
            break_off(turn, Activity::Meditating, after.unwrap_or(meditate::LENGTH), meditate::LENGTH)
        }
        Command::Learn { script, circumstances } if circumstances.interrupted_after.is_none() => {
            let reading = Activity::Reading(turn.character().script(&script).map(|seen| seen.script.clone()));
            let length = action.at.until(ended);
            trance::lasting(turn, |turn| break_off(turn, reading, after.unwrap_or(length), length))
        }
        _ => Err(Refusal::NotInterruptible.into()),
    }
}
