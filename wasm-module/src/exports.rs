//! What JavaScript sees in every binary. `scripts/core.ts` gives the functions their types.

use rules_core::key::{self, Naming, SpellKey};
use rules_core::{Privacy, Table};
use wasm_bindgen::prelude::*;

use crate::cards::Inert;
use crate::door::{facts, reply};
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

/// Exports the functions of [`door`](crate::door) for one game, with the formats of its actors' and items' flags.
#[macro_export]
macro_rules! export_game {
    ($game:ty, state: $state:ty, item: $item:ty) => {
        #[wasm_bindgen]
        pub fn resolve(
            common: &$crate::Common,
            situation: &str,
            command: &str,
            id: &str,
            faces: &str,
            coming: u32,
        ) -> String {
            let coming = rules_core::time::Seconds(coming);
            $crate::door::resolve::<$game>(&common.strings, situation, command, id, faces, coming)
        }

        #[wasm_bindgen]
        pub fn prospect(situation: &str, command: &str) -> String {
            $crate::door::prospect::<$game>(situation, command)
        }

        #[wasm_bindgen]
        pub fn view(situation: &str) -> String {
            $crate::door::view::<$game>(situation)
        }

        #[wasm_bindgen]
        pub fn arrive(state: &str, from: &str, to: &str) -> String {
            $crate::door::arrive::<$state>(state, from, to)
        }

        #[wasm_bindgen(js_name = readState)]
        pub fn read_state(text: &str) -> String {
            $crate::door::read::<$state>(text)
        }

        #[wasm_bindgen(js_name = readItem)]
        pub fn read_item(text: &str) -> String {
            $crate::door::read::<$item>(text)
        }
    };
}
