//! The sentences for each event.

use rules_core::check::Graded;
use rules_core::dolmenwood::{Bestowal, Event, Gold, Project, Risk, Terms, Work};
use rules_core::time::Seconds;

use super::cards::{list, title};
use crate::bindings::json;
use crate::cards::{Block, Card, Inert, Roll, Tone};
use crate::strings::Facts;

/// Says a string under `Dolmenwood.Card`.
pub(super) fn say(card: &mut Card<'_>, tone: Tone, name: &str, facts: Facts<'_>) {
    card.say(tone, &format!("Dolmenwood.Card.{name}"), facts);
}

/// `subject` is the project that the card is about.
pub(super) fn describe_event(card: &mut Card<'_>, event: &Event, subject: Option<&Project>) {
    use Tone::{Aside, Bad, Good, Plain};
    let strings = card.strings;
    let time = |seconds: &Seconds| strings.duration(*seconds);
    if let Event::Asked { project } | Event::Began { project } = event
        && subject.is_some_and(|subject| subject.id != project.id)
    {
        say(card, Plain, "NextInQueue", &[("project", &title(strings, &project.work))]);
    }
    match event {
        Event::Asked { project } => {
            if let Work::Lesson { mentor, .. } = &project.work {
                say(card, Plain, "Asked", &[("mentor", mentor)]);
            }
        }
        Event::Began { project } => began(card, project),
        Event::QueueStopped { project, why } => {
            let (name, why) = (title(strings, &project.work), strings.refusal(&json(why)));
            say(card, Tone::Warning, "QueueStopped", &[("project", &name), ("why", &why)]);
        }
        Event::Paused { project } => {
            let (name, left) = (title(strings, &project.work), time(&project.left()));
            say(card, Plain, "Paused", &[("project", &name), ("time", &left)]);
        }
        Event::Resumed { .. } => say(card, Plain, "Resumed", &[]),
        Event::Abandoned { project } => abandoned(card, project),
        Event::Worked { project, seconds } if project.is_ready() => {
            // The queue finishes its next project by itself, on a card of its own.
            let is_next = subject.is_some_and(|subject| subject.id != project.id);
            let (tone, name) = if is_next { (Plain, "WorkedAll") } else { (Good, "Ready") };
            say(card, tone, name, &[("time", &time(seconds))]);
        }
        Event::Worked { project, seconds } => {
            say(card, Plain, "Worked", &[("time", &time(seconds)), ("left", &time(&project.left()))]);
        }
        Event::Stalled { why, .. } => say(card, Bad, "Stalled", &[("why", &strings.refusal(&json(why)))]),
        Event::Finished { .. } => say(card, Plain, "Finished", &[]),
        Event::Checked { roll } => match subject.map(|project| &project.work) {
            Some(Work::Research { risk, .. }) => research_roll(card, roll, *risk),
            _ => card.roll(strings.text("Dolmenwood.Card.IntelligenceCheck"), roll),
        },
        Event::Learned { spell } => say(card, Good, "Learned", &[("spell", spell)]),
        Event::Barred { bar } => {
            say(card, Bad, "Barred", &[("spell", &bar.spell.name), ("level", &bar.level)]);
        }
        Event::Fruitless => say(card, Bad, "Fruitless", &[]),
        Event::Wrote { spell, book } => say(card, Plain, "Wrote", &[("spell", spell), ("book", book)]),
        Event::Owes { service } => {
            say(card, Plain, "Owes", &[("mentor", &service.mentor), ("service", &service.text)]);
        }
        Event::Proposed { proposal } => {
            let name = if proposal.invented { "Invented" } else { "Proposed" };
            say(card, Plain, name, &[("rank", &proposal.spell.rank)]);
            if !proposal.description.is_empty() {
                card.line(Aside, proposal.description.clone());
            }
        }
        Event::Approved { proposal, risk } => {
            say(card, Good, "Approved", &[("rank", &proposal.spell.rank), ("risk", risk)]);
        }
        Event::Dismissed { by_gm: true, .. } => say(card, Plain, "ProposalRejected", &[]),
        Event::Dismissed { .. } => say(card, Plain, "ProposalWithdrawn", &[]),
        Event::Declined { by_gm: true, .. } => say(card, Plain, "LessonRejected", &[]),
        Event::Declined { .. } => say(card, Plain, "LessonWithdrawn", &[]),

        Event::Downtime { seconds } => say(card, Plain, "Downtime", &[("time", &time(seconds))]),
        Event::DowntimeEnded { seconds } => say(card, Plain, "DowntimeEnded", &[("time", &time(seconds))]),
        Event::TimePassed { seconds } => card.say_time(Plain, "Time.Passed", *seconds),

        Event::Memorised { spells, replaced } => {
            say(card, Good, "Memorised", &[("spells", &list(strings, spells))]);
            if !replaced.is_empty() {
                say(card, Aside, "Replaced", &[("spells", &list(strings, replaced))]);
            }
        }
        Event::Morning { slept, missing } => morning(card, *slept, missing),
        Event::Declared { spell } => say(card, Plain, "Declared", &[("spell", &spell.name)]),
        Event::Withdrew { spell } => say(card, Plain, "Withdrew", &[("spell", spell)]),
        Event::Cast { spell } => say(card, Good, "Cast", &[("spell", &spell.name)]),
        Event::Bestowed { bonus } => bestowed(card, bonus),
        Event::Disrupted { spell, cause } => {
            say(card, Bad, &format!("Disrupted.{}", <&str>::from(cause)), &[("spell", spell)]);
        }

        Event::BoughtBook { gold } => say(card, Plain, "BoughtBook", &[("gold", &strings.number(gold.0))]),
        Event::Adopted { spells, books } => {
            say(card, Good, "Adopted", &[("spells", spells), ("books", books)]);
        }
        Event::Stocked { level, spells, books } => {
            say(
                card,
                Good,
                "Stocked",
                &[("level", level), ("books", books), ("spells", &list(strings, spells))],
            );
        }
        Event::StartingBook { book, spells } => {
            say(card, Good, "StartingBook", &[("book", book), ("spells", &list(strings, spells))]);
        }
        Event::Understood { book, by } => {
            say(card, Good, &format!("Understood.{}", <&str>::from(by)), &[("book", book)]);
        }

        Event::Corrected { values } => card.say_values("Card.Corrected", values.iter().copied()),
        Event::Undone { .. } => {}
    }
}

fn began(card: &mut Card<'_>, project: &Project) {
    let Terms { seconds, gold: Gold(gold) } = project.terms;
    if let Work::Lesson { mentor, .. } = &project.work {
        say(card, Tone::Plain, "Teaches", &[("mentor", mentor)]);
    }
    card.say_time(Tone::Plain, "Dolmenwood.Card.Began", seconds);
    if gold > 0 {
        let gold = card.strings.number(gold);
        say(card, Tone::Plain, "Paid", &[("gold", &gold)]);
    }
}

fn morning(card: &mut Card<'_>, slept: bool, missing: &[String]) {
    if slept {
        say(card, Tone::Plain, "Slept", &[]);
    }
    if !missing.is_empty() {
        let spells = list(card.strings, missing);
        say(card, Tone::Warning, "NotRepeated", &[("spells", &spells)]);
    }
}

fn abandoned(card: &mut Card<'_>, project: &Project) {
    let Gold(gold) = project.terms.gold;
    say(card, Tone::Bad, "Abandoned", &[]);
    if project.worked > Seconds::ZERO {
        card.say_time(Tone::Aside, "Dolmenwood.Card.WorkLost", project.worked);
    }
    if gold > 0 {
        let gold = card.strings.number(gold);
        say(card, Tone::Aside, "GoldLost", &[("gold", &gold)]);
    }
}

/// Players know this roll as a chance in six of failing, and not as a difficulty to meet.
fn research_roll(card: &mut Card<'_>, roll: &Graded, risk: Risk) {
    let strings = card.strings;
    let worded = |name: &str| {
        let facts: Facts<'_> = &[("natural", &roll.natural), ("risk", &risk)];
        Inert(strings.format(&format!("Dolmenwood.Card.{name}"), facts))
    };
    card.blocks.push(Block::Roll(Roll {
        difficulty: worded(if risk.get() == 1 { "Risk.one" } else { "Risk.other" }),
        why: worded(if roll.degree.succeeded() { "RiskMissed" } else { "RiskHit" }),
        ..Roll::new(strings, strings.text("Dolmenwood.Card.ResearchRoll"), roll)
    }));
}

fn bestowed(card: &mut Card<'_>, Bestowal { targets, statistic, amount, seconds }: &Bestowal) {
    let strings = card.strings;
    say(
        card,
        Tone::Plain,
        if targets.len() == 1 { "Bestowed.one" } else { "Bestowed.other" },
        &[
            ("statistic", &strings.name("Dolmenwood.Statistic", *statistic)),
            ("amount", &format!("{:+}", amount.get())),
            ("count", &targets.len()),
            ("time", &strings.duration(*seconds)),
        ],
    );
}
