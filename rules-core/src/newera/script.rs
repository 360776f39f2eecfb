//! Scripts, and how hard and how long they are to learn from.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Secrecy;
use crate::Audience;
use crate::bounded::bounded;
use crate::format::{Stored, Version};
use crate::key::SpellKey;

bounded!(
    /// 0 is crafted; then common, uncommon, rare, legendary and four steps beyond.
    Rarity(u8), "a rarity", 0..=8
);
bounded!(
    /// The total that a Learn Spell check must meet.
    Difficulty(u8), "a difficulty", 1..=99
);
bounded!(
    /// The time to read a script. More than an hour would fit in no trance.
    Minutes(u8), "a time in minutes", 1..=60
);

/// A form of magic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    Elemental,
    Divine,
    Physical,
    Psionic,
    Spectral,
    Temporal,
}

/// How a spell is cast, or that it is an enchantment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Cantrip,
    Quick,
    Standard,
    Concentrated,
    Channeled,
    Long,
    Ritual,
    Enchantment,
}

/// What the rules need to know about a spell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SpellFacts {
    pub key: SpellKey,
    pub name: String,
    /// The base level.
    pub level: u8,
    pub rarity: Rarity,
    /// Metamagic, channeling and unknown schools have none.
    pub form: Option<Form>,
    pub kind: Kind,
}

impl SpellFacts {
    fn difficulty(&self) -> Difficulty {
        Difficulty(match self.rarity.0 {
            1 => 10,
            // Ruling: the text gives no difficulty for crafted spells.
            0 | 2 => 15,
            3 => 20,
            _ => 25,
        })
    }

    fn minutes(&self) -> Minutes {
        // Ruling: the text gives no time for quick, channeled or long spells.
        Minutes(match self.kind {
            Kind::Cantrip | Kind::Quick => 10,
            Kind::Standard | Kind::Concentrated => 20,
            Kind::Ritual | Kind::Channeled | Kind::Long => 30,
            Kind::Enchantment => 60,
        })
    }
}

/// A written spell, as stored on its item.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Script {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    /// A random id that survives a move between actors.
    pub id: String,
    pub spell: SpellFacts,
    pub complete: bool,
    pub legible: bool,
    /// Set by the GM in place of the usual one.
    pub difficulty: Option<Difficulty>,
    /// Set by the GM in place of the usual time.
    pub minutes: Option<Minutes>,
    /// Absent from a script that was made before this was kept. Its copy of the spell then tells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secrecy: Option<Secrecy>,
    /// What players see in place of its name, while it is unidentified.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guise: Option<String>,
}

/// What a script asks of any reader, before feats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScriptTerms {
    pub difficulty: Difficulty,
    pub minutes: Minutes,
}

impl Script {
    /// A complete and legible script.
    pub fn new(id: String, spell: SpellFacts) -> Self {
        Self {
            version: Version,
            id,
            spell,
            complete: true,
            legible: true,
            difficulty: None,
            minutes: None,
            secrecy: None,
            guise: None,
        }
    }

    /// The GM's difficulty and time, or else the usual ones.
    pub fn terms(&self) -> ScriptTerms {
        ScriptTerms {
            difficulty: self.difficulty.unwrap_or_else(|| self.spell.difficulty()),
            minutes: self.minutes.unwrap_or_else(|| self.spell.minutes()),
        }
    }
}

impl Stored for Script {
    const VERSION: u32 = 1;
}

/// Several scripts in one binding, as stored on its item.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScriptBook {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    /// A random id that survives a move between actors.
    pub id: String,
    pub scripts: Vec<Script>,
}

impl Stored for ScriptBook {
    const VERSION: u32 = 1;
}

/// Where a script is, from one character's point of view.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Carried,
    Stored,
    /// On show to everyone present.
    Shown,
    Elsewhere,
}

/// A script that a character might learn from.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SeenScript {
    pub uuid: String,
    /// Of its item.
    #[serde(default)]
    pub name: String,
    pub place: Place,
    /// Those who have been shown it, if it is on show.
    #[serde(default)]
    pub audience: Audience,
    pub script: Script,
}
