//! What JavaScript sees in every binary. `scripts/core.ts` gives the functions their types.

use rules_core::key::{self, SpellKey};
use rules_core::time::Seconds;
use wasm_bindgen::prelude::*;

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

    #[wasm_bindgen(js_name = derivedId)]
    pub fn derived_id(&self, from: &str, purpose: &str) -> String {
        key::derived_id(&[from, purpose])
    }

    /// The sentence for a refusal.
    pub fn explain(&self, refusal: &str) -> String {
        self.strings.refusal(refusal)
    }

    pub fn duration(&self, seconds: u32) -> String {
        self.strings.duration(Seconds(seconds))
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
        ) -> String {
            $crate::door::resolve::<$game>(&common.strings, situation, command, id, faces)
        }

        #[wasm_bindgen]
        pub fn prospect(situation: &str, command: &str) -> String {
            $crate::door::prospect::<$game>(situation, command)
        }

        #[wasm_bindgen]
        pub fn view(situation: &str) -> String {
            $crate::door::view::<$game>(situation)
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
