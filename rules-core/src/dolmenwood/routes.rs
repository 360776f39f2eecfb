//! Every way of learning one spell, side by side.

use serde::Serialize;

use super::{Action, Command, Dolmenwood, DolmenwoodOffer, Proposed, Refusal, Risk, Situation, Spell, Terms};
use super::{learning, mentor, research, study};
use crate::Ruleset;

/// One way of learning. Its terms and chance are given even while it is closed.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Route {
    pub terms: Terms,
    pub chance: f64,
    pub offer: DolmenwoodOffer,
}

/// The three ways of learning a spell.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Routes {
    pub study: Route,
    pub lesson: Route,
    /// The name of the mentor who would give the lesson.
    pub mentor: Option<String>,
    pub research: Route,
    /// The chance of failure that research would have, unless the GM sets another.
    pub risk: Risk,
    /// The chance of success with each that the GM could set.
    pub research_chances: Vec<(Risk, f64)>,
    /// Offered where research needs the GM's approval.
    pub propose: Option<DolmenwoodOffer>,
}

impl Routes {
    /// Research draws on the character's `sources`, if one of them is this spell. `mentor` is the id of the
    /// one whom the player has chosen, if any.
    pub fn of(situation: &Situation, spell: &Spell, mentor: Option<&str>) -> Self {
        let character = &situation.character;
        let offer = |command| Dolmenwood::offer(situation, command);
        let key = || spell.key.clone();
        let teacher = mentor.map_or_else(|| character.mentor_for(&spell.key), |id| character.mentor(id));

        let sources = character.sources.iter().filter(|source| source.spell.key == spell.key);
        let source = sources.max_by_key(|source| source.listed);
        let proposal = (character.state.proposals.iter())
            .find(|proposal| proposal.spell.key == spell.key && !source.is_some_and(|source| source.listed));
        let risk = proposal.and_then(|proposal| proposal.risk).unwrap_or(Risk::MIN);
        let mut research = offer(Command::Research {
            source: source.filter(|_| proposal.is_none()).map(|source| source.uuid.clone()),
            proposal: proposal.map(|proposal| Proposed::Id(proposal.id.clone())),
            book: None,
            risk: None,
        });
        if source.is_none() && proposal.is_none() {
            research.prospect = Action::preview(situation, |action| {
                learning::ensure_may_begin(action, spell)?;
                Err(Refusal::NotListed.into())
            });
        }

        Self {
            study: Route {
                terms: study::terms(spell.rank),
                chance: study::check(character).odds().chance(),
                offer: offer(Command::Study { spell: key(), book: None }),
            },
            lesson: Route {
                terms: mentor::TERMS,
                chance: 1.0,
                offer: offer(Command::Lesson {
                    spell: key(),
                    mentor: teacher.map(|teacher| teacher.id.clone()),
                    book: None,
                    service: String::new(),
                }),
            },
            mentor: teacher.map(|teacher| teacher.name.clone()),
            propose: source.filter(|_| research.prospect.refusal() == Some(&Refusal::NotListed)).map(
                |source| offer(Command::Propose { draft: <_>::default(), source: Some(source.uuid.clone()) }),
            ),
            risk,
            research_chances: (Risk::MIN.get()..=Risk::MAX.get())
                .map(Risk::clamped)
                .map(|risk| (risk, research::check(risk).odds().chance()))
                .collect(),
            research: Route {
                terms: research::terms(spell.rank),
                chance: research::check(risk).odds().chance(),
                offer: research,
            },
        }
    }
}
