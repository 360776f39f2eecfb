//! What JavaScript sees in every binary. `scripts/core.ts` gives the functions their types.

use rules_core::key::{self, Naming, SpellKey};
use rules_core::{Privacy, Table};
use wasm_bindgen::prelude::*;

use crate::bindings::{facts, reply};
use crate::cards::Inert;
use crate::strings::Strings;

#[wasm_bindgen]
extern "C" {
    /// Foundry's `game.i18n`, which gives the text of a key in `lang/`.
    #[wasm_bindgen(typescript_type = "{ localize(key: string): string }")]
    pub type Language;

    #[wasm_bindgen(method)]
    fn localize(this: &Language, key: &str) -> String;
}

/// The functions that belong to no one game.
#[wasm_bindgen]
pub struct Common {
    #[wasm_bindgen(skip)]
    pub strings: Strings,
}

#[wasm_bindgen]
impl Common {
    #[wasm_bindgen(constructor)]
    pub fn new(language: Language) -> Self {
        Self { strings: Strings::new(move |key| Some(language.localize(key))) }
    }

    #[wasm_bindgen(js_name = spellKey)]
    pub fn spell_key(&self, ruleset: &str, identity: &str) -> String {
        reply(facts(identity).map(|identity| SpellKey::new(ruleset, &identity)))
    }

    #[wasm_bindgen(js_name = namedKey)]
    pub fn named_key(&self, ruleset: &str, naming: &str, level: u8) -> String {
        reply(facts(naming).map(|naming: Naming| naming.key(ruleset, level)))
    }

    pub fn aliases(&self, ruleset: &str, naming: &str) -> String {
        reply(facts(naming).map(|naming: Naming| naming.aliases(ruleset)))
    }

    #[wasm_bindgen(js_name = sameName)]
    pub fn same_name(&self, one: &str, other: &str) -> bool {
        key::same_name(one, other)
    }

    /// Who gets a card that belongs to no action.
    pub fn audience(&self, table: &str) -> String {
        reply(facts(table).map(|table| Privacy::default().audience(&table, false)))
    }

    pub fn sees(&self, table: &str, audience: &str) -> String {
        reply(facts(table).and_then(|table: Table| Ok(table.sees(&facts(audience)?))))
    }

    /// HTML in which Foundry finds no roll and no link.
    pub fn inert(&self, text: String) -> String {
        Inert(text).to_string()
    }

    #[wasm_bindgen(js_name = derivedId)]
    pub fn derived_id(&self, from: &str, purpose: &str) -> String {
        key::derived_id(&[from, purpose])
    }

    /// The sentence for a refusal.
    pub fn explain(&self, refusal: &str) -> String {
        self.strings.refusal(refusal)
    }

    /// It takes any length, since a calendar can leap further than the rules can count.
    pub fn duration(&self, seconds: f64) -> String {
        self.strings.long_duration(seconds as u64)
    }
}
