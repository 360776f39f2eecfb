//! Downtime, the only time that counts as work.

use serde::{Deserialize, Serialize};

use super::{Character, Event, Turn, Work, memorising};
use crate::time::{Moment, Seconds};
use crate::{Refusal, Step};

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
    pub(super) fn stands_at(self, world_time: Moment) -> bool {
        let end = self.at + self.seconds;
        world_time < self.at + PLAY || (end <= world_time && world_time < end + PLAY)
    }
}

/// Sets the unused downtime. `granted` is how much of it the world's clock may yet be moved for.
pub(super) fn set(turn: &mut Turn<'_>, unused: Seconds, granted: Seconds) {
    let now = turn.table.world_time;
    let state = &mut turn.edit().state;
    let earlier =
        state.grant.filter(|grant| now < grant.at + PLAY).map_or(Seconds::ZERO, |grant| grant.seconds);
    state.downtime = unused;
    state.grant = (unused > Seconds::ZERO).then_some(Grant { at: now, seconds: earlier + granted });
}

pub(super) fn grant(turn: &mut Turn<'_>, seconds: Seconds) -> Step {
    turn.insist(turn.table.gm || turn.house.players_take_downtime, Refusal::GmGrantsDowntime)?;
    turn.insist(seconds > Seconds::ZERO, Refusal::NoTime)?;
    turn.require(!turn.character().in_combat(), Refusal::InCombat)?;
    if !turn.table.clock_kept {
        turn.spend(seconds);
    }
    if seconds >= Seconds::DAY {
        memorising::mark_rested(turn);
    }
    set(turn, turn.character().state.downtime + seconds, seconds);
    turn.tell(Event::Downtime { seconds });
    draw(turn)
}

/// Why some work cannot go on for now.
pub(super) fn hindrance(character: &Character, work: &Work) -> Option<Refusal> {
    match work {
        Work::Study { spell } if character.spell_to_hand(&spell.key).is_none() => {
            Some(Refusal::NotToHand { spell: spell.name.clone() })
        }
        Work::Lesson { agreed: false, .. } => Some(Refusal::NotAgreed),
        Work::Lesson { entry, mentor, .. } => character.lacks_teacher(mentor, &entry.spell.key),
        _ => None,
    }
}

/// The running project takes what it needs, and the rest waits for the next.
pub(super) fn draw(turn: &mut Turn<'_>) -> Step {
    let state = &turn.character().state;
    let Some(project) = state.running().filter(|_| state.downtime > Seconds::ZERO).cloned() else {
        return Ok(());
    };
    turn.telling.follow(&project.audience);
    if let Some(why) = hindrance(turn.character(), &project.work) {
        turn.tell(Event::Stalled { project, why });
        return Ok(());
    }

    let state = &mut turn.edit().state;
    let seconds = state.downtime.min(project.left());
    state.downtime = state.downtime - seconds;
    state.grant.take_if(|_| state.downtime == Seconds::ZERO);
    let project = state.project_mut(&project.id)?;
    project.worked = project.worked + seconds;
    let project = project.clone();
    if project.is_ready() {
        state.running = None;
        turn.telling.asks_owners = true;
    }
    turn.tell(Event::Worked { project, seconds });
    Ok(())
}

pub(super) fn end(turn: &mut Turn<'_>) -> Step {
    turn.insist(turn.table.gm || turn.house.players_take_downtime, Refusal::GmGrantsDowntime)?;
    turn.insist(turn.character().state.downtime > Seconds::ZERO, Refusal::Settled)?;
    forfeit(turn);
    Ok(())
}

/// Gives up the downtime that was not used.
pub(super) fn forfeit(turn: &mut Turn<'_>) {
    let seconds = turn.character().state.downtime;
    if seconds > Seconds::ZERO {
        set(turn, Seconds::ZERO, Seconds::ZERO);
        turn.tell(Event::DowntimeEnded { seconds });
    }
}

/// Time that merely passes is neither work nor rest.
pub(super) fn pass(turn: &mut Turn<'_>, seconds: Seconds) -> Step {
    turn.tell(Event::TimePassed { seconds });
    if seconds >= PLAY {
        forfeit(turn);
    }
    turn.pass_time(seconds)
}
