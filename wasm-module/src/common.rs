//! What JavaScript sees in every binary. `scripts/core/index.ts` calls it.

use js_sys::JSON;
use rules_core::key::{self, Identity, Naming, SpellKey};
use rules_core::{Audience, Privacy, Table};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::bindings::{Refused, Reply, reply, to_js, typed};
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
    pub fn spell_key(&self, ruleset: &str, identity: &Ts<Identity>) -> Reply<SpellKey> {
        reply(&SpellKey::new(ruleset, &typed(identity)?))
    }

    #[wasm_bindgen(js_name = namedKey)]
    pub fn named_key(&self, ruleset: &str, naming: &Ts<Naming>, level: u8) -> Reply<SpellKey> {
        reply(&typed(naming)?.key(ruleset, level))
    }

    #[wasm_bindgen(unchecked_return_type = "[stored: SpellKey, present: SpellKey][]")]
    pub fn aliases(&self, ruleset: &str, naming: &Ts<Naming>) -> Result<JsValue, Refused> {
        to_js(&typed(naming)?.aliases(ruleset))
    }

    #[wasm_bindgen(js_name = sameName)]
    pub fn same_name(&self, one: &str, other: &str) -> bool {
        key::same_name(one, other)
    }

    /// Who gets a card that belongs to no action.
    pub fn audience(&self, table: &Ts<Table>) -> Reply<Audience> {
        reply(&Privacy::default().audience(&typed(table)?, false))
    }

    pub fn sees(&self, table: &Ts<Table>, audience: &Ts<Audience>) -> Result<bool, Refused> {
        Ok(typed(table)?.sees(&typed(audience)?))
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
    pub fn explain(&self, #[wasm_bindgen(unchecked_param_type = "Refusal")] refusal: &JsValue) -> String {
        self.strings.refusal(&JSON::stringify(refusal).map(String::from).unwrap_or_default())
    }

    /// It takes any length, since a calendar can leap further than the rules can count.
    pub fn duration(&self, seconds: f64) -> String {
        self.strings.long_duration(seconds as u64)
    }
}
