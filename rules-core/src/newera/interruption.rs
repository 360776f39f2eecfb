//! Broken concentration: the action fails with no roll, and may be tried again at once.

use super::{Action, Command, Event, Refusal, RuleResult, Script, TranceEnd, meditate, trance};
use crate::check::{Degree, Odds};
use crate::time::Seconds;
use crate::undo;

/// What was broken off.
pub(super) enum Activity {
    Meditating,
    /// The script may be gone by the time that the GM declares the interruption.
    Reading(Option<Script>),
}

/// Ruling: an interrupted action spends the time that the user gives, up to its full `length`.
pub(super) fn break_off(
    action: &mut Action<'_>,
    activity: Activity,
    after: Seconds,
    length: Seconds,
) -> RuleResult {
    action.ensure(after <= length, Refusal::LateInterruption { limit_seconds: length })?;
    action.expected_odds = Odds::certain(Degree::Failure);
    action.spend(after);
    let (reading, spell) = match activity {
        Activity::Meditating => (false, None),
        Activity::Reading(script) => (true, script.and_then(|script| script.sight("", false).spell.name)),
    };
    action.emit(Event::Interrupted { reading, spell, seconds: after });
    Ok(())
}

/// Ruling: the GM can declare an interruption afterwards, and it replaces the roll's result.
pub(super) fn declare(action: &mut Action<'_>, record: &str, after: Option<Seconds>) -> RuleResult {
    let ended = action.character().state.clock;
    let past = undo::undo_last(action, Some(record))?;
    let ended = ended.unwrap_or(past.at);
    // It happens when the action did, though the world may have moved on since.
    action.table.to_mut().world_time = past.at;
    action.emit(Event::Replaced { record: past.id });

    match &past.command {
        Command::Meditate { circumstances, .. } | Command::WaitAndMeditate { circumstances, .. }
            if circumstances.interrupted_after.is_none() =>
        {
            if matches!(past.command, Command::WaitAndMeditate { .. }) {
                meditate::sit_out_wait(action)?;
            }
            trance::end(action, TranceEnd::MeditatedAnew);
            break_off(action, Activity::Meditating, after.unwrap_or(meditate::LENGTH), meditate::LENGTH)
        }
        Command::Learn { script, circumstances } if circumstances.interrupted_after.is_none() => {
            let reading =
                Activity::Reading(action.character().script(script).map(|seen| seen.script.clone()));
            let length = past.at.until(ended);
            trance::noting_expiry(action, |action| {
                break_off(action, reading, after.unwrap_or(length), length)
            })
        }
        _ => Err(Refusal::NotInterruptible.into()),
    }
}
