//! The names of a character's values, for telling what an undo or a correction has changed.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};

/// One value of a character.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, EnumIter, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraValue"))]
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
    Script,
}
