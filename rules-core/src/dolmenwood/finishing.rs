//! Finishing a project whose work is done. A refusal here loses nothing: the project waits.

use super::writing::{self, Place};
use super::{Entry, Event, Turn, Work, learning, research, study};
use crate::{Refusal, Step};

/// With no `id`, the project meant is one that is ready, else the running one.
pub(super) fn finish(turn: &mut Turn<'_>, id: Option<&str>, elsewhere: bool) -> Step {
    let state = &turn.character().state;
    let project = match id {
        Some(id) => state.project(id)?,
        None => (state.projects.iter().find(|project| project.is_ready()))
            .or(state.running())
            .or(state.projects.first())
            .ok_or(Refusal::NoProject)?,
    }
    .clone();
    turn.insist(!project.work.awaits_agreement(), Refusal::NotAgreed)?;
    turn.require(project.is_ready(), Refusal::WorkLeft { left_seconds: project.left() })?;
    turn.require(turn.character().fight.is_none(), Refusal::InCombat)?;

    turn.edit().state.drop_project(&project.id);
    turn.tell(Event::Finished { project: project.clone() });
    match &project.work {
        Work::Study { spell } => study::finish(turn, spell),
        Work::Lesson { entry, .. } => {
            learning::may_learn(turn, &entry.spell)?;
            inscribe(turn, entry, elsewhere)
        }
        Work::Research { entry, risk } => {
            learning::may_learn(turn, &entry.spell)?;
            // Room is checked before the roll, so that a success is never wasted.
            if !is_written(turn, entry) {
                writing::find_room(turn, &[(entry.spell.clone(), place(turn, entry, elsewhere))])?;
            }
            if research::succeeds(turn, *risk)? { inscribe(turn, entry, elsewhere) } else { Ok(()) }
        }
        Work::Rewrite { entries } => entries.iter().try_for_each(|entry| write(turn, entry, elsewhere)),
    }
}

fn inscribe(turn: &mut Turn<'_>, entry: &Entry, elsewhere: bool) -> Step {
    learning::learn(turn, &entry.spell);
    write(turn, entry, elsewhere)
}

fn write(turn: &mut Turn<'_>, entry: &Entry, elsewhere: bool) -> Step {
    if is_written(turn, entry) {
        return Ok(());
    }
    writing::record(turn, &entry.spell, place(turn, entry, elsewhere))
}

/// The book may have held the spell from the start, or the GM may have put it there meanwhile.
fn is_written(turn: &Turn<'_>, Entry { spell, book: id }: &Entry) -> bool {
    let character = turn.character();
    character
        .usable_books()
        .any(|held| held.book.id == *id && character.legible(&held.book, &spell.key).is_some())
}

/// The book chosen at the start or, if that will not do and the player says so, any other.
fn place<'a>(turn: &Turn<'_>, entry: &'a Entry, elsewhere: bool) -> Place<'a> {
    let serves = (turn.character().usable_books())
        .any(|held| held.book.id == entry.book && held.book.takes(&entry.spell, turn.house));
    if elsewhere && !serves { Place::Anywhere } else { Place::Id(&entry.book) }
}
