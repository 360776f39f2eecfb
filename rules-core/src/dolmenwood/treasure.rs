//! Random spell books, for treasure.

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rand::seq::SliceRandom;
use serde::Deserialize;

use super::{Rank, Refusal, Spell, spell};

/// A request for the contents of a random book.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Hoard {
    /// What to choose from.
    pub spells: Vec<Spell>,
    /// The rank of each spell wanted.
    pub ranks: Vec<Rank>,
    pub seed: u32,
}

impl Hoard {
    /// A different spell for each rank wanted.
    ///
    /// # Errors
    /// If there are too few spells of a rank.
    pub fn roll(&self) -> Result<Vec<Spell>, Refusal> {
        let mut left = spell::distinct(&self.spells);
        left.shuffle(&mut Xoshiro128PlusPlus::seed_from_u64(self.seed.into()));
        let draw = |&rank: &Rank| {
            let at = left.iter().position(|spell| spell.rank == rank);
            Ok(left.remove(at.ok_or(Refusal::TooFewSpells { rank: rank.get() })?))
        };
        self.ranks.iter().map(draw).collect()
    }
}
