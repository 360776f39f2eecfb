//! Finishing a project whose work is done. A refusal here loses nothing: the project waits.

use super::writing::{self, Place};
use super::{Entry, Event, Risk, Turn, Work, learning, research, study};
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
    turn.require(!turn.character().in_combat(), Refusal::InCombat)?;

    turn.edit().state.drop_project(&project.id);
    turn.telling.follow(&project.audience);
    turn.tell(Event::Finished { project: project.clone() });
    match &project.work {
        Work::Study { spell } => study::finish(turn, spell),
        Work::Lesson { entry, .. } => learn_and_write(turn, entry, None, elsewhere),
        Work::Research { entry, risk } => learn_and_write(turn, entry, Some(*risk), elsewhere),
        Work::Rewrite { entries } => {
            let entries = find_room(turn, entries, elsewhere)?;
            write(turn, &entries)
        }
    }
}

/// Ruling: a spell that has been learned in another way meanwhile needs no roll, and is still written.
fn learn_and_write(turn: &mut Turn<'_>, entry: &Entry, risk: Option<Risk>, elsewhere: bool) -> Step {
    let known = turn.character().knows(&entry.spell.key);
    if !known {
        learning::may_learn(turn, &entry.spell)?;
    }
    // Room is checked before the roll, so that a success is never wasted.
    let entries = find_room(turn, std::slice::from_ref(entry), elsewhere)?;
    if let Some(risk) = risk.filter(|_| !known)
        && !research::succeeds(turn, risk)?
    {
        return Ok(());
    }
    learning::learn(turn, &entry.spell);
    write(turn, &entries)
}

fn write(turn: &mut Turn<'_>, entries: &[Entry]) -> Step {
    entries.iter().try_for_each(|Entry { spell, book }| writing::record(turn, spell, Place::Id(book)))
}

/// Where each spell that is still to be written goes: in the book chosen at the start or, if that will not do
/// and the player says so, in any other.
fn find_room(turn: &mut Turn<'_>, entries: &[Entry], elsewhere: bool) -> Step<Vec<Entry>> {
    let character = turn.character();
    let chosen = |Entry { book, .. }: &Entry| character.usable_books().find(|held| held.book.id == *book);
    // The book may have held the spell from the start, or the GM may have put it there meanwhile.
    let unwritten = (entries.iter()).filter(|entry| {
        chosen(entry).is_none_or(|held| character.legible(&held.book, &entry.spell.key).is_none())
    });
    let mut wanted: Vec<_> = unwritten
        .map(|Entry { spell, book }| {
            (spell.clone(), if elsewhere { Place::Preferably(book) } else { Place::Id(book) })
        })
        .collect();
    // A spell that was meant for two books is written once if those books are no longer the choice.
    let mut seen = std::collections::BTreeSet::new();
    wanted.retain(|(spell, _)| !elsewhere || seen.insert(spell.key.clone()));
    writing::find_room(turn, &wanted)
}
