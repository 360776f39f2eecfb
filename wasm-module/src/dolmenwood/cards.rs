//! Dolmenwood's cards.

use rules_core::dolmenwood::{Change, Command, Dolmenwood, Event, Project, Work};
use rules_core::time::Seconds;
use rules_core::{RecordOf, Ruleset, SituationOf};

use super::{buttons, sentences};
use crate::cards::{Card, Tone};
use crate::game::Game;
use crate::strings::Strings;

impl Game for Dolmenwood {
    fn card<'a>(
        strings: &'a Strings,
        record: &RecordOf<Self>,
        after: &SituationOf<Self>,
    ) -> Option<Card<'a>> {
        let subject = record.events.iter().find_map(project_of);
        let morning = record.events.iter().find(|event| matches!(event, Event::Morning { .. }));
        let begins_chain = record.sequel.is_some() && record.chain.is_none();
        let mut card = match subject {
            // The project's result follows on a card of its own, which bears its name.
            Some(project) if begins_chain && matches!(record.command, Command::Downtime { .. }) => {
                let project = title(strings, &project.work);
                let heading = strings.format("Dolmenwood.Card.Title.DowntimeFor", &[("project", &project)]);
                Card::new(strings, "calendar-days", heading)
            }
            Some(project) => Card::new(strings, icon(&project.work), title(strings, &project.work)),
            None => heading(strings, record, morning.or(record.events.first())?),
        };
        card.spells = record.events.iter().flat_map(spells_of).collect();
        for event in &record.events {
            sentences::describe_event(&mut card, event, subject);
        }

        let view = Self::view(after);
        if subject.is_some() && view.downtime_seconds > Seconds::ZERO {
            card.say_time(Tone::Aside, "Dolmenwood.Card.DowntimeLeft", view.downtime_seconds);
        }
        buttons::add(&mut card, &record.events, subject, after, &view);
        // Memorising leaves a caster ahead for a whole fight, and saying so once is enough.
        let ahead = view.ahead_seconds.filter(|_| record.changes.iter().any(moves_clock));
        card.add_footer(&record.waived, view.now, ahead);
        let undo = Command::Undo { record: Some(record.id.clone()) };
        if begins_chain {
            card.offer_undo_all(&undo);
        } else if !matches!(record.command, Command::Undo { .. }) {
            card.offer_undo(&undo);
        }
        Some(card)
    }
}

fn moves_clock(change: &Change) -> bool {
    matches!(change, Change::State { before, after } if before.clock != after.clock)
}

fn project_of(event: &Event) -> Option<&Project> {
    match event {
        Event::Asked { project }
        | Event::Began { project }
        | Event::Paused { project }
        | Event::Resumed { project }
        | Event::Abandoned { project }
        | Event::Declined { project, .. }
        | Event::Worked { project, .. }
        | Event::Stalled { project, .. }
        | Event::QueueStopped { project, .. }
        | Event::Finished { project } => Some(project),
        _ => None,
    }
}

fn spells_of(event: &Event) -> Vec<String> {
    match event {
        Event::Proposed { proposal } | Event::Approved { proposal, .. } => vec![proposal.spell.name.clone()],
        Event::Declared { spell } | Event::Cast { spell } => vec![spell.name.clone()],
        Event::Wrote { spell, .. } | Event::Withdrew { spell } | Event::Disrupted { spell, .. } => {
            vec![spell.clone()]
        }
        Event::Morning { missing: spells, .. }
        | Event::Stocked { spells, .. }
        | Event::StartingBook { spells, .. } => spells.clone(),
        Event::Memorised { spells, replaced } => [&spells[..], replaced].concat(),
        _ => project_of(event)
            .iter()
            .flat_map(|project| project.work.spells())
            .map(|spell| spell.name.clone())
            .collect(),
    }
}

/// An empty card for an action that concerns no project, named after its first event.
fn heading<'a>(strings: &'a Strings, record: &RecordOf<Dolmenwood>, event: &Event) -> Card<'a> {
    let proposal = |spell: &String| strings.format("Dolmenwood.Card.Title.Proposal", &[("spell", spell)]);
    let (icon, title) = match event {
        Event::Proposed { proposal: made } | Event::Approved { proposal: made, .. } => {
            ("lightbulb", proposal(&made.spell.name))
        }
        Event::Dismissed { spell, .. } => ("lightbulb", proposal(spell)),
        Event::Downtime { .. } | Event::DowntimeEnded { .. } => {
            ("calendar-days", strings.text("Dolmenwood.Card.Title.Downtime"))
        }
        Event::TimePassed { .. } => ("hourglass-half", strings.text("Time.Passes")),
        Event::Morning { .. } => ("sun", strings.text("Dolmenwood.Card.Title.Morning")),
        Event::Memorised { .. } => ("brain", strings.text("Dolmenwood.Card.Title.Memorising")),
        Event::Declared { spell } | Event::Cast { spell } => ("wand-sparkles", spell.name.clone()),
        Event::Withdrew { spell } | Event::Disrupted { spell, .. } => ("ban", spell.clone()),
        Event::Corrected { .. } => return Card::correction(strings),
        Event::Undone { .. } => return Card::undo(strings, record.changes.iter().flat_map(Change::values)),
        _ => ("book", strings.text("Dolmenwood.Card.Title.Books")),
    };
    Card::new(strings, icon, title)
}

fn icon(work: &Work) -> &'static str {
    match work {
        Work::Study { .. } => "book-open",
        Work::Lesson { .. } => "hat-wizard",
        Work::Research { .. } => "flask",
        Work::Rewrite { .. } => "feather-pointed",
    }
}

pub(super) fn title(strings: &Strings, work: &Work) -> String {
    let key = match work {
        Work::Study { .. } => "Dolmenwood.Work.study",
        Work::Lesson { .. } => "Dolmenwood.Work.lesson",
        Work::Research { .. } => "Dolmenwood.Work.research",
        Work::Rewrite { .. } => "Dolmenwood.Work.rewrite",
    };
    let names: Vec<_> = work.spells().into_iter().map(|spell| spell.name.clone()).collect();
    strings.format(key, &[("spell", &list(strings, &names))])
}

pub(super) fn list(strings: &Strings, names: &[String]) -> String {
    names.join(&strings.text("Comma"))
}
