//! Keys, which answer "is this spell known?", and ids that derive from other ids.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The identity of a spell, shared by all its copies. Its text is opaque.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SpellKey(String);

/// What a spell's key is made from.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Identity {
    /// The id that the game's publisher gave it.
    Official(String),
    /// Its name, in Unicode form NFKC, and its level or rank. Case and spacing do not matter.
    Named(String, u8),
    /// A random id, which parts it from the spell that it was copied from.
    Separate(String),
}

impl SpellKey {
    /// The key of a spell of the named ruleset.
    pub fn new(ruleset: &str, identity: &Identity) -> Self {
        let id = match identity {
            Identity::Official(id) => derived_id(&["official", id]),
            Identity::Named(name, level) => derived_id(&["named", &fold(name), &level.to_string()]),
            Identity::Separate(id) => derived_id(&["separate", id]),
        };
        Self(format!("{ruleset}:{id}"))
    }

    /// The key as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Lower case and then upper case also unites the pairs that one step misses, such as ß and ẞ.
fn fold(name: &str) -> String {
    name.chars()
        .filter(|c| !c.is_whitespace())
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .collect()
}

/// Sixteen letters and digits, which is also a valid Foundry id, that depend only on `parts`.
pub fn derived_id(parts: &[&str]) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    format!("{:.16x}", hash.finalize())
}
