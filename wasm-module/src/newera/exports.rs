//! `newera.wasm`

use rules_core::newera::{Meditation, NewEra, Script};
use wasm_bindgen::prelude::*;
use wasm_module::bindings::{facts, reply};
use wasm_module::newera::script;
use wasm_module::{Common, export_game};

export_game!(NewEra, state: Meditation, item: Script);

#[wasm_bindgen(js_name = newScript)]
pub fn new_script(id: String, spell: &str) -> String {
    reply(facts(spell).map(|spell| Script::new(id, spell)))
}

#[wasm_bindgen(js_name = scriptTerms)]
pub fn script_terms(script: &str) -> String {
    reply(facts::<Script>(script).map(|script| script.terms()))
}

#[wasm_bindgen(js_name = scriptSight)]
pub fn script_sight(title: &str, script: &str, gm: bool) -> String {
    reply(facts::<Script>(script).map(|script| script.sight(title, gm)))
}

/// The script's name, its title and its terms.
#[wasm_bindgen(js_name = scriptWords)]
pub fn script_words(common: &Common, sight: &str) -> String {
    reply(
        facts(sight).map(|sight| {
            [script::name, script::title, script::terms].map(|word| word(&common.strings, &sight))
        }),
    )
}

#[wasm_bindgen(js_name = scriptCard)]
pub fn script_card(common: &Common, sight: &str, withdrawn: bool) -> String {
    reply(facts(sight).map(|sight| script::card(&common.strings, &sight, withdrawn).to_string()))
}

fn main() {}
