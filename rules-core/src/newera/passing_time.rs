//! What time does to a trance and a wait.

use super::{Event, TranceEnd, Turn, trance};
use crate::Step;
use crate::time::Seconds;

pub(super) fn pass(turn: &mut Turn<'_>, seconds: Seconds) -> Step {
    turn.tell(Event::TimePassed { seconds });
    trance::lasting(turn, |turn| turn.pass_time(seconds))
}

/// Ruling: resting ends a trance.
pub(super) fn rest(turn: &mut Turn<'_>, seconds: Option<Seconds>) -> Step {
    trance::end(turn, TranceEnd::Rested);
    turn.sleep(seconds);
    Ok(())
}
