//! Proposals: research of a spell that is not listed, which the GM must approve and rank.

use serde::{Deserialize, Serialize};

use super::{Dolmenwood, Event, Rank, Risk, Spell, Studies, Turn, learning};
use crate::key::{Identity, SpellKey};
use crate::{Audience, Refusal, Ruleset, Step};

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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
pub(super) fn make(turn: &mut Turn<'_>, draft: &Draft, source: Option<&str>) -> Step {
    turn.telling.asks_gm = true;
    let proposal = add(turn, draft, source)?;
    turn.tell(Event::Proposed { proposal });
    Ok(())
}

fn add(turn: &mut Turn<'_>, draft: &Draft, source: Option<&str>) -> Step<Proposal> {
    turn.heed(turn.character().unfit())?;
    let id = turn.id.to_owned();
    let spell = match source {
        Some(uuid) => turn.character().source(uuid).ok_or(Refusal::MissingSpell)?.spell.clone(),
        None => Spell {
            key: SpellKey::new(Dolmenwood::ID, &Identity::Separate(id.clone())),
            name: turn.named(&draft.name)?,
            rank: draft.rank,
        },
    };
    let character = turn.character();
    let repeated = character.state.proposals.iter().any(|other| other.spell.key == spell.key);
    character.lacks(&spell)?;
    turn.insist(!repeated, Refusal::UnderWay { spell: spell.name.clone() })?;

    let description = turn.typed(&draft.description, LONGEST_DESCRIPTION)?;
    let proposal = Proposal {
        id,
        spell,
        description,
        invented: source.is_none(),
        risk: None,
        audience: turn.audience(),
    };
    turn.edit().state.proposals.push(proposal.clone());
    Ok(proposal)
}

/// A spell that exists keeps its rank.
pub(super) fn approve(turn: &mut Turn<'_>, id: &str, rank: Rank, risk: Risk) -> Step {
    turn.gm_only()?;
    let proposal = turn.edit().state.proposal(id)?;
    if proposal.risk.replace(risk).is_some() {
        return Err(Refusal::Settled.into());
    }
    if proposal.invented {
        proposal.spell.rank = rank;
    }
    let proposal = proposal.clone();
    turn.telling.follow(&proposal.audience);
    turn.telling.asks_owners = true;
    turn.tell(Event::Approved { proposal, risk });
    Ok(())
}

/// The GM's latest word on a proposed spell's risk also holds for any later attempt.
pub(super) fn set_risk(turn: &mut Turn<'_>, key: &SpellKey, risk: Risk) {
    for proposal in turn.edit().state.proposals.iter_mut().filter(|proposal| proposal.spell.key == *key) {
        proposal.risk = Some(risk);
    }
}

/// The GM rejects a proposal, or the player withdraws it.
pub(super) fn dismiss(turn: &mut Turn<'_>, id: &str) -> Step {
    let Proposal { spell: Spell { key, name, .. }, audience, .. } = turn.edit().state.proposal(id)?.clone();
    turn.telling.follow(&audience);
    turn.insist(!turn.character().state.is_working_on(&key), Refusal::UnderWay { spell: name.clone() })?;
    turn.edit().state.proposals.retain(|proposal| proposal.id != id);
    turn.tell(Event::Dismissed { spell: name, by_gm: turn.table.gm });
    Ok(())
}

/// The spell and risk of research that is about to begin. Ruling: what the GM starts is thereby approved.
pub(super) fn approved(turn: &mut Turn<'_>, proposed: &Proposed) -> Step<(Spell, Risk)> {
    let id = match proposed {
        Proposed::Id(id) => id.clone(),
        Proposed::Draft(draft) => add(turn, draft, None)?.id,
    };
    let gm = turn.table.gm;
    let proposal = turn.edit().state.proposal(&id)?;
    proposal.risk = proposal.risk.or(gm.then_some(Risk::MIN));
    let Proposal { spell, risk, audience, .. } = proposal.clone();
    let risk = risk.ok_or(Refusal::NotApproved)?;
    turn.telling.follow(&audience);
    learning::may_begin(turn, &spell)?;
    Ok((spell, risk))
}
