//! Finishing a project whose work is done. A refusal here loses nothing: the project waits.

use super::writing::{self, Place};
use super::{Action, Entry, Event, Refusal, Risk, RuleResult, Work, learning, research, study};

/// With no `id`, the project meant is one that is ready, else the running one.
pub(super) fn finish(action: &mut Action<'_>, id: Option<&str>, elsewhere: bool) -> RuleResult {
    let state = &action.character().state;
    let project = match id {
        Some(id) => state.project(id)?,
        None => (state.projects.iter().find(|project| project.is_ready()))
            .or(state.running())
            .or(state.projects.first())
            .ok_or(Refusal::NoProject)?,
    }
    .clone();
    action.ensure(!project.work.awaits_agreement(), Refusal::NotAgreed)?;
    action.ensure_or_waive(project.is_ready(), Refusal::WorkLeft { left_seconds: project.left() })?;
    action.ensure_or_waive(!action.character().in_combat(), Refusal::InCombat)?;

    action.character_mut().state.drop_project(&project.id);
    action.privacy.follows_from(&project.audience);
    action.emit(Event::Finished { project: project.clone() });
    if let Work::Study { spell }
    | Work::Lesson { entry: Entry { spell, .. }, .. }
    | Work::Research { entry: Entry { spell, .. }, .. } = &project.work
        && !action.character().knows(&spell.key)
    {
        learning::ensure_may_learn(action, &project.as_begun(spell))?;
    }
    match &project.work {
        Work::Study { spell } => study::finish(action, spell),
        Work::Lesson { entry, .. } => learn_and_write(action, entry, None, elsewhere),
        Work::Research { entry, risk } => learn_and_write(action, entry, Some(*risk), elsewhere),
        Work::Rewrite { entries } => {
            let entries = find_room(action, entries, elsewhere)?;
            write(action, &entries)
        }
    }
}

/// Ruling: a spell that has been learned in another way meanwhile needs no roll, and is still written.
fn learn_and_write(
    action: &mut Action<'_>,
    entry: &Entry,
    risk: Option<Risk>,
    elsewhere: bool,
) -> RuleResult {
    let known = action.character().knows(&entry.spell.key);

    // Room is checked before the roll, so that a success is never wasted.
    let entries = find_room(action, std::slice::from_ref(entry), elsewhere)?;
    if let Some(risk) = risk.filter(|_| !known)
        && !research::succeeds(action, risk)?
    {
        return Ok(());
    }
    learning::learn(action, &entry.spell);
    write(action, &entries)
}

fn write(action: &mut Action<'_>, entries: &[Entry]) -> RuleResult {
    entries
        .iter()
        .try_for_each(|Entry { spell, book }| writing::write_and_report(action, spell, Place::Id(book)))
}

/// Where each spell that is still to be written goes: in the book chosen at the start or, if that will not do
/// and the player says so, in any other.
fn find_room(action: &mut Action<'_>, entries: &[Entry], elsewhere: bool) -> RuleResult<Vec<Entry>> {
    let character = action.character();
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
    writing::find_room(action, &wanted)
}
