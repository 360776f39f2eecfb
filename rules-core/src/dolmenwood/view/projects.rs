//! Projects, mentors and proposals.

use serde::Serialize;

use super::{PageView, if_open};
use crate::Ruleset;
use crate::dolmenwood::{
    Bar, Character, Command, Dolmenwood, DolmenwoodOffer, Mentor, Project, Proposal, Proposed, Refusal, Risk,
    Situation, Spell, Terms, Work, downtime, research, study,
};
use crate::time::Seconds;

/// A project, and what can be done with it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ProjectView {
    pub project: Project,
    pub left_seconds: Seconds,
    pub running: bool,
    /// Why downtime would add nothing to it.
    pub hindrance: Option<Refusal>,
    /// The chance that it succeeds, if it ends in a roll.
    pub chance: Option<f64>,
    /// Offered once the work is done.
    pub finish: Option<DolmenwoodOffer>,
    /// Offered if the chosen book will not do, and another will or could be bought.
    pub finish_elsewhere: Option<DolmenwoodOffer>,
    pub resume: Option<DolmenwoodOffer>,
    pub agree: Option<DolmenwoodOffer>,
}

impl ProjectView {
    pub(super) fn of(situation: &Situation, project: &Project) -> Self {
        let character = &situation.character;
        let id = || project.id.clone();
        let finishing = |elsewhere| Command::Finish { project: Some(id()), elsewhere };
        let finish = project.is_ready().then(|| Dolmenwood::offer(situation, finishing(false)));
        let check = match &project.work {
            Work::Study { .. } => Some(study::check(character)),
            Work::Research { risk, .. } => Some(research::check(*risk)),
            Work::Lesson { .. } | Work::Rewrite { .. } => None,
        };
        Self {
            project: project.clone(),
            left_seconds: project.left(),
            running: character.state.running.as_ref() == Some(&project.id),
            hindrance: downtime::hindrance(character, &project.work).filter(|why| {
                // The GM is asked for that, and needs no telling.
                let is_own_business = situation.table.gm && *why == Refusal::NotAgreed;
                !project.is_ready() && !is_own_business
            }),
            chance: check.map(|check| check.odds().chance()),
            finish_elsewhere: (finish.as_ref().filter(|finish| !finish.prospect.is_open()))
                .map(|_| Dolmenwood::offer(situation, finishing(true)))
                .filter(|offer| matches!(offer.prospect.refusal(), None | Some(Refusal::NoRoom { .. }))),
            finish,
            resume: if_open(situation, Command::Resume { project: id() }),
            agree: if_open(situation, Command::Agree { project: id(), service: project.service.clone() }),
        }
    }
}

/// The projects that are planned.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QueueView {
    pub projects: Vec<Project>,
    /// Of them all.
    pub terms: Terms,
    /// Whether the purse holds that much now.
    pub affordable: bool,
    pub step: DolmenwoodOffer,
}

impl QueueView {
    pub(super) fn of(situation: &Situation) -> Self {
        let Character { state, purse, .. } = &situation.character;
        let terms = state.queue_terms();
        Self {
            projects: state.queue.clone(),
            terms,
            affordable: purse.after_paying(terms.gold).is_some(),
            step: Dolmenwood::offer(situation, Command::WorkQueue),
        }
    }
}

/// A mentor, and what they could teach.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MentorView {
    pub id: String,
    pub name: String,
    /// Absent if their actor has been deleted.
    pub level: Option<u8>,
    /// Those that the character has not learned.
    pub spells: Vec<PageView>,
}

impl MentorView {
    pub(super) fn of(character: &Character, mentor: &Mentor) -> Self {
        let (id, name) = mentor.id_and_name();
        let teacher = character.teacher(mentor);
        Self {
            id: id.to_owned(),
            name: teacher.map_or(name, |teacher| &teacher.name).to_owned(),
            level: teacher.map(|teacher| teacher.level),
            spells: (teacher.iter().flat_map(|teacher| &teacher.spells))
                .filter(|spell| !character.knows(&spell.key))
                .map(|spell| PageView::of(character, spell))
                .collect(),
        }
    }
}

/// A proposal that is not being researched.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ProposalView {
    pub proposal: Proposal,
    pub terms: Terms,
    pub approve: Option<DolmenwoodOffer>,
    /// Offered once it is approved.
    pub research: Option<DolmenwoodOffer>,
}

impl ProposalView {
    pub(super) fn all(situation: &Situation) -> Vec<Self> {
        let state = &situation.character.state;
        let view = |proposal: &Proposal| {
            let (id, rank) = (|| proposal.id.clone(), proposal.spell.rank);
            let research = Command::Research {
                source: None,
                proposal: Some(Proposed::Id(id())),
                book: None,
                risk: None,
            };
            Self {
                proposal: proposal.clone(),
                terms: research::terms(rank),
                approve: if_open(situation, Command::Approve { proposal: id(), rank, risk: Risk::MIN }),
                research: proposal.risk.map(|_| Dolmenwood::offer(situation, research)),
            }
        };
        state
            .proposals
            .iter()
            .filter(|proposal| !state.is_working_on(&proposal.spell.key))
            .map(view)
            .collect()
    }
}

/// A spell that a failed study has put out of reach.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BarView {
    pub spell: Spell,
    pub lifts_at_level: u16,
}

impl BarView {
    pub(super) fn of(bar: &Bar) -> Self {
        Self { spell: bar.spell.clone(), lifts_at_level: u16::from(bar.level) + 1 }
    }
}
