//! Researching a spell.

use super::{
    Action, Event, Proposed, Rank, Refusal, RuleResult, Spell, Terms, Work, learning, proposal, writing,
};
use crate::CommonRefusal;
use crate::bounded::bounded;
use crate::check::{Check, Criticals};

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

pub(super) fn plan(
    action: &mut Action<'_>,
    source: Option<&str>,
    proposed: Option<&Proposed>,
    book: Option<&str>,
    risk: Option<Risk>,
) -> RuleResult<Work> {
    let (spell, approved_risk) = match (source, proposed) {
        (Some(uuid), None) => listed(action, uuid)?,
        (None, Some(proposed)) => proposal::approved(action, proposed)?,
        _ => {
            return Err(Refusal::from(CommonRefusal::BadCommand {
                field: None,
                detail: "give a source or a proposal".to_owned(),
            })
            .into());
        }
    };
    action.ensure(risk.is_none() || action.table.gm, CommonRefusal::GmOnly)?;
    if let Some(risk) = risk {
        proposal::set_risk(action, &spell.key, risk);
    }
    let risk = risk.unwrap_or(approved_risk);
    action.expected_odds = check(risk).odds();
    let entry = writing::find_room_for(action, &spell, book)?;
    Ok(Work::Research { entry, risk })
}

/// Ruling: what the GM starts is thereby approved.
fn listed(action: &mut Action<'_>, uuid: &str) -> RuleResult<(Spell, Risk)> {
    let source = action.character().source(uuid).ok_or(Refusal::MissingSpell)?.clone();
    learning::ensure_may_begin(action, &source.spell)?;
    action.ensure(source.listed || action.table.gm, Refusal::NotListed)?;
    Ok((source.spell, Risk::MIN))
}

pub(super) fn set_risk(action: &mut Action<'_>, id: &str, to: Risk) -> RuleResult {
    action.ensure_gm()?;
    let project = action.character_mut().state.project_mut(id)?;
    let Work::Research { entry, risk } = &mut project.work else { return Err(Refusal::NoProject.into()) };
    *risk = to;
    let key = entry.spell.key.clone();
    proposal::set_risk(action, &key, to);
    Ok(())
}

/// Makes the roll. A failure loses the time and the gold, and bars nothing.
pub(super) fn succeeds(action: &mut Action<'_>, risk: Risk) -> RuleResult<bool> {
    let roll = action.roll(check(risk))?;
    let passed = roll.degree.succeeded();
    action.emit(Event::Checked { roll });
    if !passed {
        action.emit(Event::Fruitless);
    }
    Ok(passed)
}
