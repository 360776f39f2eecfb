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
    /// Its name, in Unicode form NFKC, and its level or rank. Case, spacing and the shapes of quotes and dashes
    /// do not matter.
    Named(String, u8),
    /// A random id, which parts it from the spell that it was copied from.
    Separate(String),
    /// The id of a library entry, and the text of a version of it that is to be a spell of its own. The same
    /// version always gets the same key.
    Variant(String, String),
}

impl SpellKey {
    /// The key of a spell of the named ruleset.
    pub fn new(ruleset: &str, identity: &Identity) -> Self {
        let id = match identity {
            Identity::Official(id) => derived_id(&["official", id]),
            Identity::Named(name, level) => return Self::named(ruleset, &keyboard_form(name), *level),
            Identity::Separate(id) => derived_id(&["separate", id]),
            Identity::Variant(entry, text) => derived_id(&[entry, text]),
        };
        Self(format!("{ruleset}:{id}"))
    }

    fn named(ruleset: &str, name: &str, level: u8) -> Self {
        Self(format!("{ruleset}:{}", derived_id(&["named", &folded(name), &level.to_string()])))
    }

    /// The key as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// How a spell is named in one world.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Naming {
    /// In Unicode form NFKC, as `original` is.
    pub name: String,
    /// The name that it was translated from, or else the same.
    pub original: String,
    /// Whether the world tells spells apart by name alone, because their levels are typed in or have moved.
    pub ignores_level: bool,
}

impl Naming {
    /// No game's spells go higher.
    const HIGHEST_LEVEL: u8 = 12;

    /// The key of a spell of this name and level.
    pub fn key(&self, ruleset: &str, level: u8) -> SpellKey {
        SpellKey::named(ruleset, &keyboard_form(&self.original), if self.ignores_level { 1 } else { level })
    }

    /// Each other key that a spell of this name may have been stored under, with the key that it has now.
    pub fn aliases(&self, ruleset: &str) -> Vec<(SpellKey, SpellKey)> {
        let mut spellings = vec![self.name.clone(), keyboard_form(&self.name)];
        spellings.dedup();
        (0..=Self::HIGHEST_LEVEL)
            .flat_map(|level| spellings.iter().map(move |name| (name, level)))
            .map(|(name, level)| (SpellKey::named(ruleset, name, level), self.key(ruleset, level)))
            .filter(|(stored, present)| stored != present)
            .collect()
    }
}

/// Whether a reader would take two names for the same.
pub fn same_name(one: &str, other: &str) -> bool {
    folded(&keyboard_form(one)) == folded(&keyboard_form(other))
}

/// Whether a text has a name in it, however either is typed.
pub(crate) fn mentions(text: &str, name: &str) -> bool {
    folded(&keyboard_form(text)).contains(&folded(&keyboard_form(name)))
}

/// A name as it would be typed on a keyboard, where a word processor or a printer has set it otherwise.
fn keyboard_form(name: &str) -> String {
    // NFKC makes a space and a combining accent of the accent that some keyboards have for an apostrophe.
    let typed = |c| match c {
        '‘' | '’' | '‚' | '‛' | '′' | 'ʼ' | 'ʹ' | '`' => Some('\''),
        '“' | '”' | '„' | '‟' | '«' | '»' => Some('"'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => None,
        other => Some(other),
    };
    name.replace(" \u{301}", "'").chars().filter_map(typed).collect()
}

/// Lower case and then upper case also unites the pairs that one step misses, such as ß and ẞ.
fn folded(name: &str) -> String {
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
