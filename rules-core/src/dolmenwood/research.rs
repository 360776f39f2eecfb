//! Researching a spell.

use super::{Event, Proposed, Rank, Spell, Terms, Turn, Work, learning, project, proposal, writing};
use crate::bounded::bounded;
use crate::check::{Check, Criticals};
use crate::{Refusal, Step};

bounded!(
    /// The chances in six that research fails.
    Risk(u8), "a chance of failure", 1..=5
);

pub(super) fn terms(rank: Rank) -> Terms {
    Terms::per_rank(rank, 2, 1_000)
}

/// A chance in six comes about on the low faces.
pub(super) fn check(risk: Risk) -> Check {
    Check::new(6, i32::from(risk.get()) + 1, Criticals::Decisive)
}

pub(super) fn begin(
    turn: &mut Turn<'_>,
    source: Option<&str>,
    proposed: Option<&Proposed>,
    book: Option<&str>,
    risk: Option<Risk>,
) -> Step {
    let (spell, approved_risk) = match (source, proposed) {
        (Some(uuid), None) => listed(turn, uuid)?,
        (None, Some(proposed)) => proposal::approved(turn, proposed)?,
        _ => return Err(Refusal::BadCommand { detail: "give a source or a proposal".to_owned() }.into()),
    };
    turn.insist(risk.is_none() || turn.table.gm, Refusal::GmOnly)?;
    if let Some(risk) = risk {
        proposal::set_risk(turn, &spell.key, risk);
    }
    let risk = risk.unwrap_or(approved_risk);
    turn.outlook = check(risk).odds();
    let entry = writing::find_room_for(turn, &spell, book)?;
    project::begin(turn, Work::Research { entry, risk }, terms(spell.rank))
}

/// Ruling: what the GM starts is thereby approved.
fn listed(turn: &mut Turn<'_>, uuid: &str) -> Step<(Spell, Risk)> {
    let source = turn.character().source(uuid).ok_or(Refusal::MissingSpell)?.clone();
    learning::may_begin(turn, &source.spell)?;
    turn.insist(source.listed || turn.table.gm, Refusal::NotListed)?;
    Ok((source.spell, Risk::MIN))
}

pub(super) fn set_risk(turn: &mut Turn<'_>, id: &str, to: Risk) -> Step {
    turn.gm_only()?;
    let project = turn.edit().state.project_mut(id)?;
    let Work::Research { entry, risk } = &mut project.work else { return Err(Refusal::NoProject.into()) };
    *risk = to;
    let key = entry.spell.key.clone();
    proposal::set_risk(turn, &key, to);
    Ok(())
}

/// Makes the roll. A failure loses the time and the gold, and bars nothing.
pub(super) fn succeeds(turn: &mut Turn<'_>, risk: Risk) -> Step<bool> {
    let roll = turn.roll(check(risk))?;
    let passed = roll.degree.succeeded();
    turn.tell(Event::Checked { roll });
    if !passed {
        turn.tell(Event::Fruitless);
    }
    Ok(passed)
}
