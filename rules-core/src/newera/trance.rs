//! Being Semi-Conscious. Trances and waits are stored as the moments at which they end.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Action, Event, Meditation, Refusal, RuleResult};
use crate::time::{Moment, Seconds};

/// A spell of being Semi-Conscious.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Trance {
    pub until: Moment,
    /// The Meditation Level.
    pub level: i32,
    /// Whether it gives advantage on Learn Spell.
    pub advantage: bool,
}

impl Trance {
    /// How long a trance lasts.
    pub const LENGTH: Seconds = Seconds::HOUR;
}

/// What ended a trance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TranceEnd {
    RanOut,
    Woke,
    Rested,
    Combat,
    MeditatedAnew,
    /// A critical failure to learn.
    Jarred,
    /// The GM says that something disturbs it.
    Broken,
    NewScene,
}

impl Meditation {
    /// The trance, if it has not run out.
    pub fn trance_at(&self, now: Moment) -> Option<Trance> {
        self.trance.filter(|trance| now < trance.until)
    }

    /// Whether a trance or a wait is running.
    pub(super) fn is_running(&self, now: Moment) -> bool {
        self.trance_at(now).is_some() || self.wait_left(now) > Seconds::ZERO
    }

    /// The time before the character may meditate again.
    pub fn wait_left(&self, now: Moment) -> Seconds {
        self.wait_until.map_or(Seconds::ZERO, |until| now.until(until))
    }
}

pub(super) fn current(action: &Action<'_>) -> Option<Trance> {
    action.character().state.trance_at(action.now())
}

/// Gives the trance. Ruling: what is done in it must fit, and may end on its last second.
pub(super) fn ensure_fits(action: &mut Action<'_>, needed_seconds: Seconds) -> RuleResult<Option<Trance>> {
    let trance = current(action);
    action.ensure_or_waive(trance.is_some(), Refusal::NotInTrance)?;
    if let Some(trance) = trance {
        let left_seconds = action.now().until(trance.until);
        action.ensure_or_waive(
            needed_seconds <= left_seconds,
            Refusal::TranceTooShort { needed_seconds, left_seconds },
        )?;
    }
    Ok(trance)
}

pub(super) fn begin(action: &mut Action<'_>, level: i32, advantage: bool) {
    action.character_mut().state.trance =
        Some(Trance { until: action.now() + Trance::LENGTH, level, advantage });
    action.emit(Event::TranceBegan { level, advantage });
}

/// Ends the trance, if there is one.
pub(super) fn end(action: &mut Action<'_>, cause: TranceEnd) {
    if current(action).is_some() {
        action.emit(Event::TranceEnded { cause });
    }
    action.character_mut().state.trance = None;
}

/// Ruling: choosing to wake, or entering combat, ends a trance.
pub(super) fn leave(action: &mut Action<'_>, cause: TranceEnd) -> RuleResult {
    action.ensure(current(action).is_some(), Refusal::NotInTrance)?;
    end(action, cause);
    Ok(())
}

pub(super) fn break_by_gm(action: &mut Action<'_>, new_scene: bool) -> RuleResult {
    action.ensure_gm()?;
    leave(action, if new_scene { TranceEnd::NewScene } else { TranceEnd::Broken })
}

/// Runs something that takes time, and tells if the trance ran out meanwhile.
pub(super) fn noting_expiry(
    action: &mut Action<'_>,
    activity: impl FnOnce(&mut Action<'_>) -> RuleResult,
) -> RuleResult {
    let was_in_trance = current(action).is_some();
    activity(action)?;
    if was_in_trance && action.character().state.trance.is_some() && current(action).is_none() {
        action.emit(Event::TranceEnded { cause: TranceEnd::RanOut });
    }
    Ok(())
}
