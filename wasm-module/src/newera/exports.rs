//! `newera.wasm`

use rules_core::newera::{LIMITS, Limits, Meditation, NewEra, Script, ScriptSight, ScriptTerms, SpellFacts};
use rules_core::newera::{Plan, ScriptBook};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_module::bindings::{Refused, Reply, reply, typed};
use wasm_module::bindings::{facts, stored};
use wasm_module::newera::script;
use wasm_module::{Common, export_game};

export_game!(NewEra, state: Meditation, item: Script);

#[wasm_bindgen]
pub fn limits() -> Reply<Limits> {
    reply(&LIMITS)
}

#[wasm_bindgen]
pub fn plan(
    situation: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[]")] scripts: &JsValue,
) -> Reply<Plan> {
    reply(&Plan::of(&facts(situation)?, &facts::<Vec<_>>(scripts)?))
}

#[wasm_bindgen(js_name = readBook)]
pub fn read_book(text: &str) -> Reply<ScriptBook> {
    reply(&stored(text)?)
}

#[wasm_bindgen(js_name = newScript)]
pub fn new_script(id: String, spell: &Ts<SpellFacts>) -> Reply<Script> {
    reply(&Script::new(id, typed(spell)?))
}

#[wasm_bindgen(js_name = scriptTerms)]
pub fn script_terms(script: &Ts<Script>) -> Reply<ScriptTerms> {
    reply(&typed(script)?.terms())
}

#[wasm_bindgen(js_name = scriptSight)]
pub fn script_sight(title: &str, script: &Ts<Script>, gm: bool) -> Reply<ScriptSight> {
    reply(&typed(script)?.sight(title, gm))
}

#[wasm_bindgen(js_name = scriptWords)]
pub fn script_words(common: &Common, sight: &Ts<ScriptSight>) -> Reply<script::ScriptWords> {
    reply(&script::words(&common.strings, &typed(sight)?))
}

#[wasm_bindgen(js_name = scriptCard)]
pub fn script_card(common: &Common, sight: &Ts<ScriptSight>, withdrawn: bool) -> Result<String, Refused> {
    Ok(script::card(&common.strings, &typed(sight)?, withdrawn).to_string())
}

fn main() {}
