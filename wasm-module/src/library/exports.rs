//! `library.wasm`

use rules_core::library::{Editor, Link};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_module::bindings::{Refused, parsed, to_js};
use wasm_module::library;

#[wasm_bindgen(js_name = amendHolding)]
pub fn amend_holding(
    id: &str,
    holding: Option<String>,
    amendment: &str,
    editor: &Ts<Editor>,
) -> Result<String, Refused> {
    library::amend(id, holding.as_deref(), amendment, &editor.js_value())
}

#[wasm_bindgen(js_name = holdingDetails, unchecked_return_type = "HoldingDetails")]
pub fn holding_details(holding: &str) -> Result<JsValue, Refused> {
    Ok(parsed(&library::details(holding)?))
}

#[wasm_bindgen(unchecked_return_type = "string[][]")]
pub fn differences(one: &str, other: &str) -> Result<JsValue, Refused> {
    to_js(&library::differences(one, other)?)
}

#[wasm_bindgen(js_name = waitingChange, unchecked_return_type = "EntryChange | null")]
pub fn waiting_change(holding: &str, link: &Ts<Link>) -> Result<JsValue, Refused> {
    Ok(parsed(&library::change(holding, &link.js_value())?))
}

#[wasm_bindgen(js_name = checkEntry)]
pub fn check_entry(id: &str, content: &str) -> Result<(), Refused> {
    library::check(id, content)
}

#[wasm_bindgen(js_name = pictureName)]
pub fn picture_name(bytes: &[u8]) -> Result<String, Refused> {
    Ok(rules_core::library::picture::name_of(bytes)?)
}

/// Treasure is the GM's business as the library is, and so is no part of a player's download.
#[wasm_bindgen(js_name = drawHoard, unchecked_return_type = "SpellKey[]")]
pub fn draw_hoard(hoard: &Ts<rules_core::hoard::Hoard>) -> Result<JsValue, Refused> {
    to_js(&wasm_module::bindings::typed(hoard)?.draw())
}

fn main() {}
