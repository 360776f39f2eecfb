//! Spells, as far as the rules know them.

use serde::{Deserialize, Serialize};

use crate::bounded::bounded;
use crate::key::SpellKey;

bounded!(
    /// How powerful a spell is.
    Rank(u8), "a rank", 1..=6
);

/// An arcane spell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spell {
    pub key: SpellKey,
    pub name: String,
    pub rank: Rank,
}

pub(super) fn find<'a>(spells: &'a [Spell], key: &SpellKey) -> Option<&'a Spell> {
    spells.iter().find(|spell| spell.key == *key)
}

/// The first of each spell.
pub(super) fn distinct<'a>(spells: impl IntoIterator<Item = &'a Spell>) -> Vec<Spell> {
    let mut found = Vec::new();
    for spell in spells {
        if find(&found, &spell.key).is_none() {
            found.push(spell.clone());
        }
    }
    found
}
