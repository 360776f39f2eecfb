//! Downtime, the only time that counts as work.

use serde::{Deserialize, Serialize};

use super::{Action, Character, Event, Refusal, RuleResult, Work, memorising};
use crate::CommonRefusal;
use crate::time::{Moment, Seconds};

/// Ruling: play has resumed once this much time has passed for another reason than downtime. Less would let
/// a clock that ticks in real time end the downtime while the player is choosing the next project.
const PLAY: Seconds = Seconds::HOUR;

/// The downtime that was granted while the world's clock read `at`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Grant {
    pub at: Moment,
    pub seconds: Seconds,
}

impl Grant {
    /// Whether the world's clock has stood still since, or has moved by just the length of the downtime.
    pub(super) fn is_valid_at(self, world_time: Moment) -> bool {
        let end = self.at + self.seconds;
        world_time < self.at + PLAY || (end <= world_time && world_time < end + PLAY)
    }
}

/// Sets the unused downtime. `granted` is how much of it the world's clock may yet be moved for.
pub(super) fn set(action: &mut Action<'_>, unused: Seconds, granted: Seconds) {
    let now = action.table.world_time;
    let state = &mut action.character_mut().state;
    let earlier =
        state.grant.filter(|grant| now < grant.at + PLAY).map_or(Seconds::ZERO, |grant| grant.seconds);
    state.downtime = unused;
    state.grant = (unused > Seconds::ZERO).then_some(Grant { at: now, seconds: earlier + granted });
}

pub(super) fn grant(action: &mut Action<'_>, seconds: Seconds) -> RuleResult {
    action.ensure(action.table.gm || action.house.players_take_downtime, Refusal::GmGrantsDowntime)?;
    action.ensure(seconds > Seconds::ZERO, CommonRefusal::NoTime)?;
    action.ensure_or_waive(!action.character().in_combat(), Refusal::InCombat)?;
    if !action.table.clock_kept {
        action.spend(seconds);
    }
    if seconds >= Seconds::DAY {
        memorising::mark_rested(action);
    }
    set(action, action.character().state.downtime + seconds, seconds);
    action.emit(Event::Downtime { seconds });
    work_on_running(action)?;
    super::queue::go_on(action)
}

/// Why some work cannot go on for now.
pub(super) fn hindrance(character: &Character, work: &Work) -> Option<Refusal> {
    match work {
        Work::Study { spell } if character.spell_to_hand(&spell.key).is_none() => {
            Some(Refusal::NotToHand { spell: spell.name.clone() })
        }
        Work::Lesson { agreed: false, .. } => Some(Refusal::NotAgreed),
        Work::Lesson { entry, mentor, .. } => character.missing_teacher(mentor, &entry.spell.key),
        _ => None,
    }
}

/// The running project takes what it needs, and the rest waits for the next.
pub(super) fn work_on_running(action: &mut Action<'_>) -> RuleResult {
    let state = &action.character().state;
    let Some(project) = state.running().filter(|_| state.downtime > Seconds::ZERO).cloned() else {
        return Ok(());
    };
    action.privacy.follows_from(&project.audience);
    if let Some(why) = hindrance(action.character(), &project.work) {
        action.emit(Event::Stalled { project, why });
        return Ok(());
    }

    let state = &mut action.character_mut().state;
    let seconds = state.downtime.min(project.left());
    state.downtime = state.downtime - seconds;
    state.grant.take_if(|_| state.downtime == Seconds::ZERO);
    let project = state.project_mut(&project.id)?;
    project.worked = project.worked + seconds;
    let project = project.clone();
    if project.is_ready() {
        state.running = None;
        // The queue finishes its own, and asks nobody.
        let is_queued = state.from_queue.as_ref() == Some(&project.id);
        action.privacy.asks_owners |= !is_queued;
    }
    action.emit(Event::Worked { project, seconds });
    Ok(())
}

pub(super) fn end(action: &mut Action<'_>) -> RuleResult {
    action.ensure(action.table.gm || action.house.players_take_downtime, Refusal::GmGrantsDowntime)?;
    action.ensure(action.character().state.downtime > Seconds::ZERO, Refusal::Settled)?;
    forfeit(action);
    Ok(())
}

/// Gives up the downtime that was not used.
pub(super) fn forfeit(action: &mut Action<'_>) {
    let seconds = action.character().state.downtime;
    if seconds > Seconds::ZERO {
        set(action, Seconds::ZERO, Seconds::ZERO);
        action.emit(Event::DowntimeEnded { seconds });
    }
}

/// Time that merely passes is neither work nor rest.
pub(super) fn pass(action: &mut Action<'_>, seconds: Seconds) -> RuleResult {
    action.emit(Event::TimePassed { seconds });
    if seconds >= PLAY {
        forfeit(action);
    }
    action.pass_time(seconds)
}
