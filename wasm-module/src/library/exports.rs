//! `library.wasm`

use wasm_bindgen::prelude::*;
use wasm_module::bindings::reply;
use wasm_module::library;

#[wasm_bindgen(js_name = amendHolding)]
pub fn amend_holding(id: &str, holding: Option<String>, amendment: &str, editor: &str) -> String {
    reply(library::amend(id, holding.as_deref(), amendment, editor))
}

#[wasm_bindgen(js_name = holdingDetails)]
pub fn holding_details(holding: &str) -> String {
    reply(library::details(holding))
}

#[wasm_bindgen]
pub fn differences(one: &str, other: &str) -> String {
    reply(library::differences(one, other))
}

#[wasm_bindgen(js_name = waitingChange)]
pub fn waiting_change(holding: &str, link: &str) -> String {
    reply(library::change(holding, link))
}

#[wasm_bindgen(js_name = checkEntry)]
pub fn check_entry(id: &str, content: &str) -> String {
    reply(library::check(id, content))
}

fn main() {}
