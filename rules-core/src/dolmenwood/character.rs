//! The facts that the rules need about a character and their world.

use serde::Deserialize;

use super::{CarriedBook, Change, Command, Fight, Purse, Rank, Refusal, Spell, Studies, Teacher, spell};

use crate::key::SpellKey;
use crate::{CommonRefusal, PastAction};

/// A character, as the sheet and our own flag describe them.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "DolmenwoodCharacter", missing_as_null)
)]
#[serde(rename_all = "camelCase")]
pub struct Character {
    /// Of their actor.
    #[serde(default)]
    pub uuid: String,
    pub level: u8,
    /// The ability's modifier.
    pub intelligence: i16,
    pub has_class: bool,
    pub languages: Vec<String>,
    pub purse: Purse,
    pub slots: Vec<Slots>,
    pub known: Vec<Spell>,
    pub books: Vec<CarriedBook>,
    /// The sheets of the character's mentors, and of one who is being made a mentor.
    #[serde(default)]
    pub teachers: Vec<Teacher>,
    /// The spell items that the command names.
    #[serde(default)]
    pub sources: Vec<Source>,
    /// The book that the command names, if the character does not carry it.
    #[serde(default)]
    pub offered_book: Option<CarriedBook>,
    #[serde(default)]
    pub fight: Option<Fight>,
    #[serde(default)]
    pub state: Studies,
    /// Needed only by a command that takes that action back.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "PastAction<DolmenwoodCommand, DolmenwoodChange>"))]
    pub last_action: Option<PastAction<Command, Change>>,
}

impl Character {
    /// Whether the character has learned the spell.
    pub fn knows(&self, key: &SpellKey) -> bool {
        self.learned(key).is_some()
    }

    pub(super) fn learned(&self, key: &SpellKey) -> Option<&Spell> {
        spell::find(&self.known, key)
    }

    /// Refuses a spell that the character has learned, under this name or another.
    pub(super) fn ensure_not_known(&self, spell: &Spell) -> Result<(), Refusal> {
        self.learned(&spell.key)
            .map_or(Ok(()), |known| Err(CommonRefusal::already_known(&spell.name, &known.name).into()))
    }

    pub(super) fn source(&self, uuid: &str) -> Option<&Source> {
        self.sources.iter().find(|source| source.uuid == uuid)
    }
}

/// The slots of one rank.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Slots {
    pub rank: Rank,
    /// How many the class table gives.
    pub from_class: u8,
    /// How many there are, with those from items and effects.
    pub max: u8,
    /// What each holds. The list may be shorter than `max`; what lies beyond `max` is kept and not used.
    pub held: Vec<Option<SpellKey>>,
}

impl Slots {
    /// The spell in each slot that can be used.
    pub fn usable(&self) -> impl Iterator<Item = Option<&SpellKey>> {
        (0..self.max.into()).map(|at| self.held.get(at).and_then(Option::as_ref))
    }
}

/// A spell item anywhere in the world or its compendia.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Source {
    pub uuid: String,
    pub spell: Spell,
    /// Whether it is in a compendium or folder that the GM has named as open to research.
    pub listed: bool,
}

/// The settings that choose between rulings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DolmenwoodHouseRules"))]
#[serde(rename_all = "camelCase")]
pub struct HouseRules {
    /// Each caster keeps one book, which has no limit.
    pub simple_books: bool,
    /// Memorising may replace spells that have not been cast.
    pub replace_uncast: bool,
    pub players_take_downtime: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self { simple_books: false, replace_uncast: true, players_take_downtime: false }
    }
}
