//! The functions that JavaScript sees. `scripts/core.ts` gives them their types.

use rules_core::Refusal;
use rules_core::dolmenwood::{Book, Dolmenwood, Studies};
use rules_core::key::{self, SpellKey};
use rules_core::library::Holding;
use rules_core::newera::{Meditation, NewEra, Script};
use rules_core::time::Seconds;
use wasm_bindgen::prelude::*;

use crate::cards;
use crate::dolmenwood;
use crate::door::{self, facts, reply};
use crate::library;
use crate::strings::Strings;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum RulesetId {
    NewEra = "newera",
    Dolmenwood = "dolmenwood",
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum StoredFormat {
    Meditation = "newera",
    Script = "script",
    Studies = "dolmenwood",
    Book = "book",
    Holding = "holding",
}

/// Calls a generic function of [`door`] for the named ruleset.
macro_rules! for_ruleset {
    ($id:expr, $function:ident($($argument:expr),*)) => {
        match $id {
            RulesetId::NewEra => door::$function::<NewEra>($($argument),*),
            RulesetId::Dolmenwood => door::$function::<Dolmenwood>($($argument),*),
            RulesetId::__Invalid => unknown("ruleset"),
        }
    };
}

fn unknown(what: &str) -> String {
    reply::<()>(Err(Refusal::BadCommand { detail: format!("unknown {what}") }))
}

#[wasm_bindgen]
pub struct Core {
    strings: Strings,
}

#[wasm_bindgen]
impl Core {
    /// `localize` gives the text of a key in `lang/`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "(key: string) => string")] localize: js_sys::Function,
    ) -> Self {
        let lookup = move |key: &str| localize.call1(&JsValue::NULL, &key.into()).ok()?.as_string();
        Self { strings: Strings::new(lookup) }
    }

    pub fn resolve(
        &self,
        ruleset: RulesetId,
        situation: &str,
        command: &str,
        id: &str,
        faces: &str,
    ) -> String {
        for_ruleset!(ruleset, resolve(&self.strings, situation, command, id, faces))
    }

    pub fn prospect(&self, ruleset: RulesetId, situation: &str, command: &str) -> String {
        for_ruleset!(ruleset, prospect(situation, command))
    }

    pub fn view(&self, ruleset: RulesetId, situation: &str) -> String {
        for_ruleset!(ruleset, view(situation))
    }

    /// Checks the text of a flag, and gives its value in the current version.
    pub fn read(&self, format: StoredFormat, text: &str) -> String {
        match format {
            StoredFormat::Meditation => door::read::<Meditation>(text),
            StoredFormat::Script => door::read::<Script>(text),
            StoredFormat::Studies => door::read::<Studies>(text),
            StoredFormat::Book => door::read::<Book>(text),
            StoredFormat::Holding => door::read::<Holding>(text),
            StoredFormat::__Invalid => unknown("format"),
        }
    }

    #[wasm_bindgen(js_name = spellKey)]
    pub fn spell_key(&self, ruleset: RulesetId, identity: &str) -> String {
        reply(facts(identity).map(|identity| SpellKey::new(ruleset.to_str(), &identity)))
    }

    #[wasm_bindgen(js_name = derivedId)]
    pub fn derived_id(&self, from: &str, purpose: &str) -> String {
        key::derived_id(&[from, purpose])
    }

    #[wasm_bindgen(js_name = newScript)]
    pub fn new_script(&self, id: String, spell: &str) -> String {
        reply(facts(spell).map(|spell| Script::new(id, spell)))
    }

    #[wasm_bindgen(js_name = scriptTerms)]
    pub fn script_terms(&self, script: &str) -> String {
        reply(facts::<Script>(script).map(|script| script.terms()))
    }

    #[wasm_bindgen(js_name = scriptCard)]
    pub fn script_card(&self, title: &str, script: &str) -> String {
        reply(facts(script).map(|script| cards::shown_script(&self.strings, title, &script).to_string()))
    }

    /// The ways in which a Dolmenwood character could learn a spell.
    pub fn routes(&self, situation: &str, spell: &str) -> String {
        dolmenwood::routes(situation, spell)
    }

    /// A book with one more spell. `title` names it in a refusal.
    #[wasm_bindgen(js_name = bookWith)]
    pub fn book_with(&self, title: &str, book: &str, spell: &str, house: &str) -> String {
        dolmenwood::book_with(title, book, spell, house)
    }

    /// The spells of a random book.
    #[wasm_bindgen(js_name = rollHoard)]
    pub fn roll_hoard(&self, hoard: &str) -> String {
        dolmenwood::roll_hoard(hoard)
    }

    /// The bonuses that are running on a subject.
    pub fn bonuses(&self, subject: &str) -> String {
        dolmenwood::bonuses(subject)
    }

    #[wasm_bindgen(js_name = amendHolding)]
    pub fn amend_holding(&self, id: &str, holding: Option<String>, amendment: &str) -> String {
        reply(library::amend(id, holding.as_deref(), amendment))
    }

    #[wasm_bindgen(js_name = waitingChange)]
    pub fn waiting_change(&self, holding: &str, link: &str) -> String {
        reply(library::change(holding, link))
    }

    #[wasm_bindgen(js_name = checkEntry)]
    pub fn check_entry(&self, id: &str, content: &str) -> String {
        reply(library::check(id, content))
    }

    /// The sentence for a refusal.
    pub fn explain(&self, refusal: &str) -> String {
        self.strings.refusal(refusal)
    }

    pub fn duration(&self, seconds: u32) -> String {
        self.strings.duration(Seconds(seconds))
    }
}
