//! Drawing random spells for treasure, in any game.

use std::collections::{BTreeSet, VecDeque};

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rand::seq::SliceRandom;
use serde::Deserialize;

use crate::key::SpellKey;

/// A spell that could be drawn. A game may have no forms, or no rarities.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Candidate {
    pub key: SpellKey,
    /// Its level or rank.
    pub level: u8,
    #[serde(default)]
    pub form: Option<String>,
    #[serde(default)]
    pub rarity: Option<u8>,
}

/// So many spells of one kind. An empty list allows any.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Lot {
    pub count: usize,
    #[serde(default)]
    pub levels: Vec<u8>,
    #[serde(default)]
    pub forms: Vec<String>,
    #[serde(default)]
    pub rarities: Vec<u8>,
}

impl Lot {
    fn allows(&self, spell: &Candidate) -> bool {
        fn among<T: PartialEq>(wanted: &[T], value: Option<&T>) -> bool {
            wanted.is_empty() || value.is_some_and(|value| wanted.contains(value))
        }
        among(&self.levels, Some(&spell.level))
            && among(&self.forms, spell.form.as_ref())
            && among(&self.rarities, spell.rarity.as_ref())
    }
}

/// A request for treasure. The same request always gives the same spells.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hoard {
    pub spells: Vec<Candidate>,
    pub lots: Vec<Lot>,
    /// Those that are not to be drawn, such as what the party knows.
    pub excluded: Vec<SpellKey>,
    pub seed: u32,
    /// The position of each line that has been rerolled, in the order of the rerolls.
    pub rerolls: Vec<usize>,
}

impl Hoard {
    /// A different spell for each line. A lot for which too few spells are left has fewer lines.
    pub fn draw(&self) -> Vec<SpellKey> {
        let mut seen: BTreeSet<_> = self.excluded.iter().collect();
        let mut deck: Vec<_> = self.spells.iter().filter(|spell| seen.insert(&spell.key)).collect();
        deck.shuffle(&mut Xoshiro128PlusPlus::seed_from_u64(self.seed.into()));
        let mut deck = VecDeque::from(deck);

        let mut lines = Vec::new();
        for lot in &self.lots {
            let dealt = std::iter::from_fn(|| deal(&mut deck, lot)).take(lot.count);
            lines.extend(dealt.map(|spell| (lot, spell)));
        }
        // What is given back goes to the bottom, so rerolling shows every other spell before it comes again.
        for &at in &self.rerolls {
            if let Some((lot, spell)) = lines.get_mut(at)
                && let Some(other) = deal(&mut deck, lot)
            {
                deck.push_back(std::mem::replace(spell, other));
            }
        }
        lines.into_iter().map(|(_, spell)| spell.key.clone()).collect()
    }
}

fn deal<'a>(deck: &mut VecDeque<&'a Candidate>, lot: &Lot) -> Option<&'a Candidate> {
    deck.remove(deck.iter().position(|spell| lot.allows(spell))?)
}
