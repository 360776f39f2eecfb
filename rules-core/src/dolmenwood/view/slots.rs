//! Slots, and the spells in them.

use serde::Serialize;

use crate::Ruleset;
use crate::dolmenwood::{Command, Dolmenwood, DolmenwoodOffer, Rank, Situation, Spell, spell};

/// The slots of one rank.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RankView {
    pub rank: Rank,
    /// One entry for each slot.
    pub held: Vec<Option<Spell>>,
    /// The learned spells that are to hand.
    pub choices: Vec<Spell>,
}

impl RankView {
    pub(super) fn all(Situation { character, .. }: &Situation) -> Vec<Self> {
        (character.slots.iter().filter(|slots| slots.max > 0))
            .map(|slots| Self {
                rank: slots.rank,
                held: slots.usable().map(|held| character.learned(held?).cloned()).collect(),
                choices: character.memorisable(slots.rank),
            })
            .collect()
    }
}

/// A memorised spell.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Prepared {
    pub spell: Spell,
    pub copies: usize,
    /// With the bonus that its last casting gave, if any.
    pub cast: DolmenwoodOffer,
    /// Offered in combat, except for the spell that is declared.
    pub declare: Option<DolmenwoodOffer>,
}

impl Prepared {
    pub(super) fn all(situation: &Situation) -> Vec<Self> {
        let character = &situation.character;
        let offer = |command| Dolmenwood::offer(situation, command);
        let prepared = |spell: Spell| {
            let key = || spell.key.clone();
            let usual = character.state.usual_bonuses.iter().find(|(key, _)| *key == spell.key);
            let declared = character.declaration().is_some_and(|declared| declared.spell.key == spell.key);
            Self {
                copies: character.copies(&spell.key),
                cast: offer(Command::Cast {
                    spell: key(),
                    slot: None,
                    bonus: usual.map(|(_, bonus)| bonus.clone()),
                }),
                declare: (character.fight.is_some() && !declared)
                    .then(|| offer(Command::Declare { spell: key() })),
                spell,
            }
        };
        let spells = spell::distinct(character.memorised().filter_map(|key| character.learned(key)));
        spells.into_iter().map(prepared).collect()
    }
}
