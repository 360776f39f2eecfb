//! The names of the values that an undo or a correction speaks of.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};

/// One value of a character.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, EnumIter, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Value {
    #[default]
    Clock,
    /// The list of known spells.
    Spell,

    CasterLevel,
    Energy,
    Skill,
    Trance,
    Wait,
    FirstCast,

    Purse,
    Slots,
    Book,
    Downtime,
    Bars,
    Progress,
    Memorising,
    Mentors,
    Services,
    Proposals,
    Declaration,
    Bonuses,
    Understanding,
    FreeBooks,
}

impl Value {
    /// Those of these values that are marked as differing.
    pub(crate) fn differing(values: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        values.into_iter().filter_map(|(value, differs)| differs.then_some(value)).collect()
    }
}
