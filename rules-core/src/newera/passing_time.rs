//! What time does to a trance and a wait.

use super::{Action, Event, RuleResult, TranceEnd, trance};
use crate::time::Seconds;

pub(super) fn pass(action: &mut Action<'_>, seconds: Seconds) -> RuleResult {
    action.emit(Event::TimePassed { seconds });
    trance::noting_expiry(action, |action| action.pass_time(seconds))
}

/// Ruling: resting ends a trance.
pub(super) fn rest(action: &mut Action<'_>, seconds: Option<Seconds>) -> RuleResult {
    trance::end(action, TranceEnd::Rested);
    action.sleep(seconds);
    Ok(())
}
