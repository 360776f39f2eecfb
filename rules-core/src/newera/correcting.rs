//! The GM's corrections by hand.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Refusal, RuleResult, Trance, Value, trance};
use crate::time::Seconds;

/// The values to set. What is left out stays as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraCorrection", missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct Correction {
    /// How far the character's clock is ahead of the world's.
    pub ahead_seconds: Option<Seconds>,
    /// The time before the character may meditate again.
    pub wait_seconds: Option<Seconds>,
    pub trance: Option<TranceLeft>,
    pub awaits_first_cast: Option<bool>,
}

/// What is left of a trance. With no time, there is none. What is left out stays as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TranceLeft {
    #[serde(default)]
    pub seconds: Option<Seconds>,
    /// The Meditation Level.
    #[serde(default)]
    pub level: Option<i16>,
    #[serde(default)]
    pub advantage: Option<bool>,
}

pub(super) fn correct(action: &mut Action<'_>, correction: &Correction) -> RuleResult {
    action.ensure_gm()?;
    let mut corrected = Vec::new();
    if !action.character().state.is_running(action.now()) {
        action.character_mut().state.audience = action.audience();
    }
    if action.reset_clock(correction.ahead_seconds) {
        corrected.push(Value::Clock);
    }

    let now = action.now();
    if let Some(wait) =
        correction.wait_seconds.filter(|&wait| wait != action.character().state.wait_left(now))
    {
        action.character_mut().state.wait_until = (wait > Seconds::ZERO).then_some(now + wait);
        corrected.push(Value::Wait);
    }
    if let Some(TranceLeft { seconds, level, advantage }) = correction.trance {
        let current = trance::current(action);
        let seconds = seconds.or(current.map(|it| now.until(it.until))).ok_or(Refusal::NotInTrance)?;
        let wanted = Trance {
            until: now + seconds,
            level: level.map(Into::into).or(current.map(|it| it.level)).unwrap_or_default(),
            advantage: advantage.or(current.map(|it| it.advantage)).unwrap_or_default(),
        };
        let wanted = (seconds > Seconds::ZERO).then_some(wanted);
        if wanted != current {
            action.character_mut().state.trance = wanted;
            corrected.push(Value::Trance);
        }
    }
    if let Some(awaits) =
        correction.awaits_first_cast.filter(|&it| it != action.character().state.awaits_first_cast)
    {
        action.ensure(!awaits || action.character().is_locked(), Refusal::AlreadyUnlocked)?;
        action.character_mut().state.awaits_first_cast = awaits;
        corrected.push(Value::FirstCast);
    }

    action.ensure(!corrected.is_empty(), Refusal::NothingToCorrect)?;
    action.emit(Event::Corrected { values: corrected });
    Ok(())
}
