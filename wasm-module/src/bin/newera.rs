//! `newera.wasm`

use rules_core::newera::{Meditation, NewEra, Script};
use wasm_bindgen::prelude::*;
use wasm_module::door::{facts, reply};
use wasm_module::{Common, cards, export_game};

export_game!(NewEra, state: Meditation, item: Script);

#[wasm_bindgen(js_name = newScript)]
pub fn new_script(id: String, spell: &str) -> String {
    reply(facts(spell).map(|spell| Script::new(id, spell)))
}

#[wasm_bindgen(js_name = scriptTerms)]
pub fn script_terms(script: &str) -> String {
    reply(facts::<Script>(script).map(|script| script.terms()))
}

#[wasm_bindgen(js_name = scriptCard)]
pub fn script_card(common: &Common, title: &str, script: &str) -> String {
    reply(facts(script).map(|script| cards::shown_script(&common.strings, title, &script).to_string()))
}

fn main() {}
