//! The GM's corrections by hand.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Refusal, RuleResult, Value, downtime};
use crate::key::SpellKey;
use crate::time::Seconds;

/// The values to set. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "DolmenwoodCorrection", missing_as_null)
)]
#[serde(default, rename_all = "camelCase")]
pub struct Correction {
    /// How far the character's clock is ahead of the world's.
    pub ahead_seconds: Option<Seconds>,
    /// Granted and not yet used. No project draws on it until one is begun or resumed.
    pub downtime_seconds: Option<Seconds>,
    pub lift_bars: Vec<SpellKey>,
    pub progress: Vec<Worked>,
    /// Lets the character memorise again, with no rest.
    pub forget_memorising: bool,
}

/// The work done on one project.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Worked {
    pub project: String,
    pub worked_seconds: Seconds,
}

pub(super) fn correct(action: &mut Action<'_>, correction: &Correction) -> RuleResult {
    action.ensure_gm()?;
    let memorised_at = action.character().state.memorising.as_ref().map(|last| last.at);
    let clock = action.reset_clock(correction.ahead_seconds);
    // Moved with the clock, the last memorising could fall before a dawn that has not come again.
    let now = action.now();
    if let Some((last, at)) =
        action.character_mut().state.memorising.as_mut().zip(memorised_at).filter(|_| clock)
    {
        last.at = at.min(now);
    }
    let old = action.character().state.clone();

    for worked in &correction.progress {
        set_progress(action, worked)?;
    }
    if let Some(unused) = correction.downtime_seconds {
        downtime::set(action, unused, Seconds::ZERO);
    }
    let state = &mut action.character_mut().state;
    state.bars.retain(|bar| !correction.lift_bars.contains(&bar.spell.key));
    state.memorising.take_if(|_| correction.forget_memorising);

    let values: Vec<_> = clock.then_some(Value::Clock).into_iter().chain(state.differences(&old)).collect();
    action.ensure(!values.is_empty(), Refusal::NothingToCorrect)?;
    action.emit(Event::Corrected { values });
    Ok(())
}

fn set_progress(action: &mut Action<'_>, Worked { project: id, worked_seconds }: &Worked) -> RuleResult {
    let project = action.character().state.project(id)?;
    let limit_seconds = project.terms.seconds;
    action.ensure(!project.work.awaits_agreement(), Refusal::NotAgreed)?;
    action.ensure(*worked_seconds <= limit_seconds, Refusal::TooMuchWork { limit_seconds })?;

    let state = &mut action.character_mut().state;
    state.project_mut(id)?.worked = *worked_seconds;
    state.running.take_if(|running| running == id && *worked_seconds == limit_seconds);
    Ok(())
}
