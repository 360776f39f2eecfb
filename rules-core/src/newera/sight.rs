//! What a user may know of a script. Panels, cards, the API and the revealed library are all drawn from this.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Form, Minutes, Script};
use crate::key::{SpellKey, mentions};

/// How much of a spell is kept from players. Each hides what those before it hide.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Secrecy {
    #[default]
    Nothing,
    /// With it go the effects, the difficulty and the odds.
    Name,
    Level,
    Form,
}

/// A spell, less what is hidden.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SpellSight {
    pub key: Option<SpellKey>,
    pub name: Option<String>,
    pub level: Option<u8>,
    /// It is absent too for a spell that has none.
    pub form: Option<Form>,
}

/// A script, less what is hidden.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ScriptSight {
    /// The name of its item, unless that gives a hidden spell away.
    pub title: Option<String>,
    pub hidden: Secrecy,
    pub spell: SpellSight,
    pub complete: bool,
    pub legible: bool,
    pub difficulty: Option<Difficulty>,
    /// A reader can tell how long a legible script is, whatever it says.
    pub minutes: Option<Minutes>,
}

impl Script {
    /// How much of its spell is kept from players. Nothing can be told from an illegible or unidentified script.
    pub fn hidden(&self) -> Secrecy {
        if self.legible && self.guise.is_none() { self.secrecy.unwrap_or_default() } else { Secrecy::Form }
    }

    /// What a GM or a player can tell of the script on the item named `title`.
    pub fn sight(&self, title: &str, gm: bool) -> ScriptSight {
        let hidden = if gm { Secrecy::Nothing } else { self.hidden() };
        let (spell, terms, named) = (&self.spell, self.terms(), hidden < Secrecy::Name);
        let title = self.guise.as_deref().filter(|_| !gm).unwrap_or(title);
        ScriptSight {
            title: (named || !mentions(title, &spell.name)).then(|| title.to_owned()),
            hidden,
            spell: SpellSight {
                key: named.then(|| spell.key.clone()),
                name: named.then(|| spell.name.clone()),
                level: (hidden < Secrecy::Level).then_some(spell.level),
                form: spell.form.filter(|_| hidden < Secrecy::Form),
            },
            complete: self.complete,
            legible: self.legible,
            difficulty: named.then_some(terms.difficulty),
            minutes: (gm || self.legible).then_some(terms.minutes),
        }
    }
}
