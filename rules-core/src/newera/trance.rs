//! Being Semi-Conscious. Trances and waits are stored as the moments at which they end.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Event, Meditation, Turn};
use crate::time::{Moment, Seconds};
use crate::{Refusal, Step};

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

pub(super) fn current(turn: &Turn<'_>) -> Option<Trance> {
    turn.character().state.trance_at(turn.now())
}

pub(super) fn begin(turn: &mut Turn<'_>, level: i32, advantage: bool) {
    turn.edit().state.trance = Some(Trance { until: turn.now() + Trance::LENGTH, level, advantage });
    turn.tell(Event::TranceBegan { level, advantage });
}

/// Ends the trance, if there is one.
pub(super) fn end(turn: &mut Turn<'_>, cause: TranceEnd) {
    if current(turn).is_some() {
        turn.tell(Event::TranceEnded { cause });
    }
    turn.edit().state.trance = None;
}

/// Ruling: choosing to wake, or entering combat, ends a trance.
pub(super) fn leave(turn: &mut Turn<'_>, cause: TranceEnd) -> Step {
    turn.insist(current(turn).is_some(), Refusal::NotInTrance)?;
    end(turn, cause);
    Ok(())
}

pub(super) fn break_by_gm(turn: &mut Turn<'_>, new_scene: bool) -> Step {
    turn.gm_only()?;
    leave(turn, if new_scene { TranceEnd::NewScene } else { TranceEnd::Broken })
}

/// Runs something that takes time, and tells if the trance ran out meanwhile.
pub(super) fn lasting(turn: &mut Turn<'_>, activity: impl FnOnce(&mut Turn<'_>) -> Step) -> Step {
    let was_in_trance = current(turn).is_some();
    activity(turn)?;
    if was_in_trance && turn.character().state.trance.is_some() && current(turn).is_none() {
        turn.tell(Event::TranceEnded { cause: TranceEnd::RanOut });
    }
    Ok(())
}
