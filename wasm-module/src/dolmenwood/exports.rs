//! `dolmenwood.wasm`

use rules_core::dolmenwood::{Book, Dolmenwood, Studies};
use wasm_bindgen::prelude::*;
use wasm_module::{dolmenwood, export_game};

export_game!(Dolmenwood, state: Studies, item: Book);

#[wasm_bindgen]
pub fn routes(situation: &str, spell: &str, mentor: Option<String>) -> String {
    dolmenwood::routes(situation, spell, mentor.as_deref())
}

#[wasm_bindgen(js_name = legibleTo)]
pub fn legible_to(book: &str, languages: &str) -> String {
    dolmenwood::legible_to(book, languages)
}

#[wasm_bindgen]
pub fn resettle(state: &str, moved: &str) -> String {
    dolmenwood::resettle(state, moved)
}

#[wasm_bindgen(js_name = bookWith)]
pub fn book_with(title: &str, book: &str, spell: &str, house: &str) -> String {
    dolmenwood::book_with(title, book, spell, house)
}

#[wasm_bindgen(js_name = bookCapacity)]
pub fn book_capacity() -> usize {
    Book::CAPACITY
}

#[wasm_bindgen(js_name = rollHoard)]
pub fn roll_hoard(hoard: &str) -> String {
    dolmenwood::roll_hoard(hoard)
}

#[wasm_bindgen]
pub fn bonuses(subject: &str) -> String {
    dolmenwood::bonuses(subject)
}

fn main() {}
