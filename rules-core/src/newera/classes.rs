//! The class tables: caster level by class level, and the energy that goes with it.

use serde::Deserialize;

use super::CasterLevel;

/// A character class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    Artificer,
    Chanter,
    Delver,
    Guardian,
    Investigator,
    Magus,
    Mercenary,
    Ranger,
    Researcher,
    Sage,
    Scholar,
    Witch,
    /// The Adventurer, and any other class with no table.
    #[serde(other)]
    Other,
}

impl Class {
    /// The class levels at which the caster level rises by one. Ruling: the last value holds from there on.
    fn caster_level_steps(self) -> &'static [u8] {
        match self {
            Self::Artificer => &[1, 4, 7, 10, 13, 17, 20],
            Self::Chanter => &[3, 5, 8, 12],
            Self::Delver => &[1, 4, 8, 12, 15, 20],
            Self::Guardian => &[4, 7, 10, 14, 18],
            Self::Investigator => &[5, 8],
            Self::Magus => &[1, 4, 6, 11, 13, 18],
            Self::Mercenary => &[7, 11, 15, 19],
            Self::Ranger => &[6, 11, 15, 19],
            Self::Researcher => &[1, 4, 7, 10],
            Self::Sage => &[3, 6, 8],
            Self::Scholar => &[1, 3, 5, 9, 11, 15, 18],
            Self::Witch => &[1, 5, 8, 13, 16, 20],
            Self::Other => &[],
        }
    }
}

/// Maximum energy by caster level, from 0.
const ENERGY: [i32; 11] = [0, 20, 30, 50, 70, 100, 130, 170, 220, 280, 350];

/// The Delver's maximum energy by class level, from 1.
const DELVER_ENERGY: [i32; 20] =
    [24, 27, 30, 40, 41, 42, 43, 64, 67, 70, 72, 92, 95, 98, 128, 135, 142, 150, 160, 190];

/// The levels that a character has in one class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassLevels {
    pub class: Class,
    pub level: u8,
}

impl ClassLevels {
    /// The value on the class's table.
    pub fn caster_level(self) -> CasterLevel {
        CasterLevel::clamped(
            self.class.caster_level_steps().iter().map(|&level| u8::from(level <= self.level)).sum(),
        )
    }

    /// The maximum energy of a class that has its own table for it.
    pub(super) fn own_energy(self) -> Option<i32> {
        DELVER_ENERGY.into_iter().take(self.level.into()).next_back().filter(|_| self.class == Class::Delver)
    }
}

/// Ruling: of the classes that give a caster level, the one with the most levels decides. A tie goes
/// to the one held longest.
pub(super) fn deciding_class(classes: &[ClassLevels]) -> Option<ClassLevels> {
    let casting = classes.iter().copied().filter(|held| held.caster_level() > CasterLevel::MIN);
    casting.min_by_key(|held| std::cmp::Reverse(held.level))
}

pub(super) fn energy(caster_level: CasterLevel) -> i32 {
    ENERGY[usize::from(caster_level.get())]
}

/// The most that a caster level gives without passing `max`.
pub(super) fn energy_within(max: i32) -> i32 {
    ENERGY.into_iter().rfind(|&energy| energy <= max).unwrap_or(0)
}
