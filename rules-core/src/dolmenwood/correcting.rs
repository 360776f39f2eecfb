//! The GM's corrections by hand.

use serde::{Deserialize, Serialize};

use super::{Event, Turn, downtime};
use crate::key::SpellKey;
use crate::time::Seconds;
use crate::{Refusal, Step, Value};

/// The values to set. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DolmenwoodCorrection"))]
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

pub(super) fn correct(turn: &mut Turn<'_>, correction: &Correction) -> Step {
    turn.gm_only()?;
    let memorised_at = turn.character().state.memorising.as_ref().map(|last| last.at);
    let clock = turn.reset_clock(correction.ahead_seconds);
    // Moved with the clock, the last memorising could fall before a dawn that has not come again.
    let now = turn.now();
    if let Some((last, at)) = turn.edit().state.memorising.as_mut().zip(memorised_at).filter(|_| clock) {
        last.at = at.min(now);
    }
    let old = turn.character().state.clone();

    for worked in &correction.progress {
        set_progress(turn, worked)?;
    }
    if let Some(unused) = correction.downtime_seconds {
        downtime::set(turn, unused, Seconds::ZERO);
    }
    let state = &mut turn.edit().state;
    state.bars.retain(|bar| !correction.lift_bars.contains(&bar.spell.key));
    state.memorising.take_if(|_| correction.forget_memorising);

    let values: Vec<_> = clock.then_some(Value::Clock).into_iter().chain(state.differences(&old)).collect();
    turn.insist(!values.is_empty(), Refusal::NothingToCorrect)?;
    turn.tell(Event::Corrected { values });
    Ok(())
}

fn set_progress(turn: &mut Turn<'_>, Worked { project: id, worked_seconds }: &Worked) -> Step {
    let project = turn.character().state.project(id)?;
    let limit_seconds = project.terms.seconds;
    turn.insist(!project.work.awaits_agreement(), Refusal::NotAgreed)?;
    turn.insist(*worked_seconds <= limit_seconds, Refusal::TooMuchWork { limit_seconds })?;

    let state = &mut turn.edit().state;
    state.project_mut(id)?.worked = *worked_seconds;
    state.running.take_if(|running| running == id && *worked_seconds == limit_seconds);
    Ok(())
}
