//! Rewriting the spells of lost books. Ruling: free space in any book will do, and there is no roll.

use serde::{Deserialize, Serialize};

use super::{Action, Rank, Refusal, RuleResult, Terms, Work, writing};
use crate::key::SpellKey;

/// A learned spell to be written again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Rewriting {
    pub spell: SpellKey,
    /// A UUID. By default, any book with room.
    #[serde(default)]
    pub book: Option<String>,
}

/// What it takes to rewrite spells of these ranks.
pub fn rewriting_terms(ranks: impl IntoIterator<Item = Rank>) -> Terms {
    ranks.into_iter().map(|rank| Terms::per_rank(rank, 1, 1_000)).fold(Terms::default(), Terms::plus)
}

pub(super) fn plan(action: &mut Action<'_>, chosen: &[Rewriting]) -> RuleResult<Work> {
    action.ensure(!chosen.is_empty(), Refusal::NoSpells)?;
    let character = action.character();
    let mut wanted = Vec::new();
    for Rewriting { spell, book } in chosen {
        let spell = character.learned(spell).ok_or(Refusal::NotLearned)?;
        let under_way = character.state.is_working_on(&spell.key);
        action.ensure(!under_way, Refusal::UnderWay { spell: spell.name.clone() })?;
        wanted.push((spell.clone(), book.as_deref().into()));
    }
    let entries = writing::find_room(action, &wanted)?;

    Ok(Work::Rewrite { entries })
}
