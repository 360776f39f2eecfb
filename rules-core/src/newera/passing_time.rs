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

pub(super) fn shift(turn: &mut Turn<'_>, seconds: i64) -> Step {
    turn.gm_only()?;
    let state = &mut turn.edit().state;
    let trance_end = state.trance.as_mut().map(|trance| &mut trance.until);
    for moment in [state.clock.as_mut(), state.wait_until.as_mut(), trance_end].into_iter().flatten() {
        *moment = moment.shifted(seconds);
    }
    Ok(())
}
