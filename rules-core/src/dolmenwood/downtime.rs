//! Downtime, the only time that counts as work.

use super::{Character, Event, Turn, Work, memorising};
use crate::time::Seconds;
use crate::{Refusal, Step};

pub(super) fn grant(turn: &mut Turn<'_>, seconds: Seconds) -> Step {
    turn.insist(turn.table.gm || turn.house.players_take_downtime, Refusal::GmGrantsDowntime)?;
    turn.insist(seconds > Seconds::ZERO, Refusal::NoTime)?;
    turn.require(turn.character().fight.is_none(), Refusal::InCombat)?;
    if !turn.table.clock_kept {
        turn.spend(seconds);
    }
    if seconds >= Seconds::DAY {
        memorising::mark_rested(turn);
    }
    let state = &mut turn.edit().state;
    state.downtime = state.downtime + seconds;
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
        // Ruling: a lesson whose mentor is gone goes on under any other who knows the spell.
        Work::Lesson { entry, .. } if character.mentor_for(&entry.spell.key).is_none() => {
            Some(Refusal::MissingMentor)
        }
        _ => None,
    }
}

/// The running project takes what it needs, and the rest waits for the next.
pub(super) fn draw(turn: &mut Turn<'_>) -> Step {
    let state = &turn.character().state;
    let Some(project) = state.running().filter(|_| state.downtime > Seconds::ZERO).cloned() else {
        return Ok(());
    };
    if let Some(why) = hindrance(turn.character(), &project.work) {
        turn.tell(Event::Stalled { project, why });
        return Ok(());
    }

    let state = &mut turn.edit().state;
    let seconds = state.downtime.min(project.left());
    state.downtime = state.downtime - seconds;
    let project = state.project_mut(&project.id)?;
    project.worked = project.worked + seconds;
    let project = project.clone();
    if project.is_ready() {
        state.running = None;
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
        turn.edit().state.downtime = Seconds::ZERO;
        turn.tell(Event::DowntimeEnded { seconds });
    }
}

/// Time that merely passes is neither work nor rest.
pub(super) fn pass(turn: &mut Turn<'_>, seconds: Seconds) -> Step {
    turn.tell(Event::TimePassed { seconds });
    turn.pass_time(seconds)
}
