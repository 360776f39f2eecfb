//! Commands, with what is optional left out.

use rules_core::dolmenwood::*;
use rules_core::time::Seconds;

use crate::support::*;

pub(crate) const FINISH: Command = Command::Finish { project: None, elsewhere: false };
pub(crate) const FINISH_ELSEWHERE: Command = Command::Finish { project: None, elsewhere: true };
pub(crate) const REST: Command = Command::Rest { seconds: None };
pub(crate) const UNDO: Command = Command::Undo { record: None };
pub(crate) const HARM: Command = Command::Disrupt { cause: Disruption::Harm };

pub(crate) fn study(name: &str) -> Command {
    Command::Study { spell: key(name), book: None }
}

pub(crate) fn study_in(book: &str, name: &str) -> Command {
    Command::Study { spell: key(name), book: Some(book.into()) }
}

pub(crate) fn lesson(name: &str) -> Command {
    Command::Lesson { spell: key(name), mentor: None, book: None, service: String::new() }
}

pub(crate) fn lesson_from(mentor: &str, name: &str, service: &str) -> Command {
    Command::Lesson { spell: key(name), mentor: Some(mentor.into()), book: None, service: service.into() }
}

pub(crate) fn add_mentor(actor: &str) -> Command {
    Command::AddMentor { actor: Some(actor.into()), name: String::new(), level: 0, spells: vec![] }
}

pub(crate) fn describe_mentor(name: &str, level: u8, spells: &[&str]) -> Command {
    let spells = spells.iter().map(|&uuid| uuid.into()).collect();
    Command::AddMentor { actor: None, name: name.into(), level, spells }
}

pub(crate) fn research(source: &str) -> Command {
    Command::Research { source: Some(source.into()), proposal: None, book: None, risk: None }
}

pub(crate) fn research_at(risk: u8, source: &str) -> Command {
    Command::Research {
        source: Some(source.into()),
        proposal: None,
        book: None,
        risk: Some(Risk::clamped(risk)),
    }
}

pub(crate) fn research_proposal(id: &str) -> Command {
    Command::Research { source: None, proposal: Some(Proposed::Id(id.into())), book: None, risk: None }
}

pub(crate) fn draft(name: &str) -> Draft {
    Draft { name: name.into(), description: "It hums.".into(), rank: Rank::MIN }
}

pub(crate) fn propose(name: &str) -> Command {
    Command::Propose { draft: draft(name), source: None }
}

pub(crate) fn approve(id: &str, rank: u8, risk: u8) -> Command {
    Command::Approve { proposal: id.into(), rank: Rank::clamped(rank), risk: Risk::clamped(risk) }
}

pub(crate) fn rewrite(names: &[&str]) -> Command {
    Command::Rewrite {
        entries: names.iter().map(|name| Rewriting { spell: key(name), book: None }).collect(),
    }
}

pub(crate) fn rewrite_in(book: &str, name: &str) -> Command {
    Command::Rewrite { entries: vec![Rewriting { spell: key(name), book: Some(book.into()) }] }
}

pub(crate) fn downtime(seconds: Seconds) -> Command {
    Command::Downtime { seconds }
}

pub(crate) fn memorise(names: &[&str]) -> Command {
    Command::Memorise { spells: names.iter().map(|name| key(name)).collect(), slots: vec![] }
}

pub(crate) fn cast(name: &str) -> Command {
    Command::Cast { spell: key(name), slot: None, bonus: None }
}

pub(crate) fn bestow(targets: &[&str], statistic: Statistic, amount: i8, seconds: Seconds) -> Command {
    let targets = targets.iter().map(|&uuid| uuid.into()).collect();
    let bonus = Bestowal { targets, statistic, amount: Amount::clamped(amount), seconds };
    Command::Cast { spell: key(GLOW), slot: None, bonus: Some(bonus) }
}

pub(crate) fn declare(name: &str) -> Command {
    Command::Declare { spell: key(name) }
}

pub(crate) fn leave(book: &str, left: bool) -> Command {
    Command::LeaveBook { book: book.into(), left }
}

pub(crate) fn understand(book: &str, by: Option<Means>) -> Command {
    Command::Understand { book: book.into(), by }
}
