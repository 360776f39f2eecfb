//! The dice that a check asks for.

use rand::{Rng, RngExt};
use serde::Serialize;

/// Which die counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Keep {
    /// One die is rolled.
    Only,
    /// The higher of two.
    Higher,
    /// The lower of two.
    Lower,
}

/// One die, or two of which one is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Dice {
    pub sides: u8,
    pub keep: Keep,
}

impl Dice {
    /// Rolls the dice, for simulations. At the table, Foundry rolls them.
    pub fn roll(self, rng: &mut impl Rng) -> Vec<u8> {
        (0..self.count()).map(|_| rng.random_range(1..=self.sides)).collect()
    }

    /// The highest faces that they can show.
    pub fn highest(self) -> Vec<u8> {
        vec![self.sides; self.count()]
    }

    fn count(self) -> usize {
        if self.keep == Keep::Only { 1 } else { 2 }
    }

    /// The face that counts, or `None` if these dice cannot show those faces.
    pub(crate) fn kept(self, faces: &[u8]) -> Option<u8> {
        if !faces.iter().all(|face| (1..=self.sides).contains(face)) {
            return None;
        }
        match (self.keep, faces) {
            (Keep::Only, &[face]) => Some(face),
            (Keep::Higher, &[a, b]) => Some(a.max(b)),
            (Keep::Lower, &[a, b]) => Some(a.min(b)),
            _ => None,
        }
    }

    /// In how many of the equally likely rolls `face` is the one that counts.
    pub(crate) fn ways_to_keep(self, face: u8) -> u32 {
        match self.keep {
            Keep::Only => 1,
            Keep::Higher => 2 * u32::from(face) - 1,
            Keep::Lower => 2 * u32::from(self.sides - face) + 1,
        }
    }
}
