//! Proposals: research of a spell that is not listed, which the GM must approve and rank.

use serde::{Deserialize, Serialize};

use super::{Action, Dolmenwood, Event, Rank, Refusal, Risk, RuleResult, Spell, Studies, learning};
use crate::key::{Identity, SpellKey};
use crate::{Audience, Ruleset};

const LONGEST_DESCRIPTION: usize = 4_000;

/// A spell as a player imagines it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Draft {
    pub name: String,
    /// Plain text.
    pub description: String,
    pub rank: Rank,
}

/// The id of a proposal, or a draft that the GM researches without ado.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged, expecting = "a proposal is an id, or a name with a rank from 1 to 6")]
pub enum Proposed {
    Id(String),
    Draft(Draft),
}

/// A proposal. It stays until its spell is learned, so failed research can be begun again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Proposal {
    pub id: String,
    pub spell: Spell,
    pub description: String,
    /// Whether the spell does not exist yet.
    pub invented: bool,
    /// The GM's approval, in the form of its chance of failure.
    pub risk: Option<Risk>,
    /// Those who were told of it.
    #[serde(default, skip_serializing_if = "Audience::is_everyone")]
    pub audience: Audience,
}

impl Studies {
    fn proposal(&mut self, id: &str) -> Result<&mut Proposal, Refusal> {
        self.proposals.iter_mut().find(|proposal| proposal.id == id).ok_or(Refusal::Settled)
    }
}

/// With a `source`, the proposal is to research that spell, and the draft's name and rank are not used.
pub(super) fn make(action: &mut Action<'_>, draft: &Draft, source: Option<&str>) -> RuleResult {
    action.privacy.asks_gm = true;
    let proposal = add(action, draft, source)?;
    action.emit(Event::Proposed { proposal });
    Ok(())
}

fn add(action: &mut Action<'_>, draft: &Draft, source: Option<&str>) -> RuleResult<Proposal> {
    action.refuse_or_waive(action.character().unfit())?;
    let id = action.id.to_owned();
    let spell = match source {
        Some(uuid) => action.character().source(uuid).ok_or(Refusal::MissingSpell)?.spell.clone(),
        None => Spell {
            key: SpellKey::new(Dolmenwood::ID, &Identity::Separate(id.clone())),
            name: action.checked_name(&draft.name)?,
            rank: draft.rank,
        },
    };
    let character = action.character();
    let repeated = character.state.proposals.iter().any(|other| other.spell.key == spell.key);
    character.ensure_not_known(&spell)?;
    action.ensure(!repeated, Refusal::UnderWay { spell: spell.name.clone() })?;

    let description = action.checked_text(&draft.description, LONGEST_DESCRIPTION)?;
    let proposal = Proposal {
        id,
        spell,
        description,
        invented: source.is_none(),
        risk: None,
        audience: action.audience(),
    };
    action.character_mut().state.proposals.push(proposal.clone());
    Ok(proposal)
}

/// A spell that exists keeps its rank.
pub(super) fn approve(action: &mut Action<'_>, id: &str, rank: Rank, risk: Risk) -> RuleResult {
    action.ensure_gm()?;
    let proposal = action.character_mut().state.proposal(id)?;
    if proposal.risk.replace(risk).is_some() {
        return Err(Refusal::Settled.into());
    }
    if proposal.invented {
        proposal.spell.rank = rank;
    }
    let proposal = proposal.clone();
    action.privacy.follows_from(&proposal.audience);
    action.privacy.asks_owners = true;
    action.emit(Event::Approved { proposal, risk });
    Ok(())
}

/// The GM's latest word on a proposed spell's risk also holds for any later attempt.
pub(super) fn set_risk(action: &mut Action<'_>, key: &SpellKey, risk: Risk) {
    for proposal in
        action.character_mut().state.proposals.iter_mut().filter(|proposal| proposal.spell.key == *key)
    {
        proposal.risk = Some(risk);
    }
}

/// The GM rejects a proposal, or the player withdraws it.
pub(super) fn dismiss(action: &mut Action<'_>, id: &str) -> RuleResult {
    let Proposal { spell: Spell { key, name, .. }, audience, .. } =
        action.character_mut().state.proposal(id)?.clone();
    action.privacy.follows_from(&audience);
    action
        .ensure(!action.character().state.is_working_on(&key), Refusal::UnderWay { spell: name.clone() })?;
    action.character_mut().state.proposals.retain(|proposal| proposal.id != id);
    action.emit(Event::Dismissed { spell: name, by_gm: action.table.gm });
    Ok(())
}

/// The spell and risk of research that is about to begin. Ruling: what the GM starts is thereby approved.
pub(super) fn approved(action: &mut Action<'_>, proposed: &Proposed) -> RuleResult<(Spell, Risk)> {
    let id = match proposed {
        Proposed::Id(id) => id.clone(),
        Proposed::Draft(draft) => add(action, draft, None)?.id,
    };
    let gm = action.table.gm;
    let proposal = action.character_mut().state.proposal(&id)?;
    proposal.risk = proposal.risk.or(gm.then_some(Risk::MIN));
    let Proposal { spell, risk, audience, .. } = proposal.clone();
    let risk = risk.ok_or(Refusal::NotApproved)?;
    action.privacy.follows_from(&audience);
    learning::ensure_may_begin(action, &spell)?;
    Ok((spell, risk))
}
