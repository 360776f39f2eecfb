//! `dolmenwood.wasm`

use rules_core::dolmenwood::{
    Bonuses, Book, Dolmenwood, HouseRules, LIMITS, Limits, Moved, Routes, Spell, Studies, Subject, Terms,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_module::bindings::{Refused, Reply, facts, reply, to_js, typed};
use wasm_module::{dolmenwood, export_game};

export_game!(Dolmenwood, state: Studies, item: Book);

#[wasm_bindgen]
pub fn routes(situation: &JsValue, spell: &Ts<Spell>, mentor: Option<String>) -> Reply<Routes> {
    reply(&dolmenwood::routes(situation, &spell.js_value(), mentor.as_deref())?)
}

/// The keys of the spells in a book that a speaker of these languages can read.
#[wasm_bindgen(js_name = legibleTo, unchecked_return_type = "SpellKey[]")]
pub fn legible_to(
    book: &Ts<Book>,
    #[wasm_bindgen(unchecked_param_type = "string[]")] languages: &JsValue,
) -> Result<JsValue, Refused> {
    to_js(&typed(book)?.legible_to(facts(languages)?))
}

/// A state that names the actors of the world that it has come to.
#[wasm_bindgen]
pub fn resettle(state: &Ts<Studies>, moved: &Ts<Moved>) -> Reply<Studies> {
    let mut state = typed(state)?;
    state.resettle(&typed(moved)?);
    reply(&state)
}

#[wasm_bindgen]
pub fn restate(
    state: &Ts<Studies>,
    #[wasm_bindgen(unchecked_param_type = "Spell[]")] spells: &JsValue,
) -> Reply<Studies> {
    let mut state = typed(state)?;
    state.restate(&facts::<Vec<_>>(spells)?);
    reply(&state)
}

#[wasm_bindgen(unchecked_return_type = "Spell[][]")]
pub fn volumes(
    #[wasm_bindgen(unchecked_param_type = "Spell[]")] spells: &JsValue,
    house: &Ts<HouseRules>,
) -> Result<JsValue, Refused> {
    to_js(&Book::volumes(&facts::<Vec<_>>(spells)?, &typed(house)?))
}

#[wasm_bindgen(js_name = bookWith)]
pub fn book_with(title: &str, book: &Ts<Book>, spell: &Ts<Spell>, house: &Ts<HouseRules>) -> Reply<Book> {
    reply(&dolmenwood::book_with(title, &book.js_value(), &spell.js_value(), &house.js_value())?)
}

#[wasm_bindgen]
pub fn limits() -> Reply<Limits> {
    reply(&LIMITS)
}

#[wasm_bindgen(js_name = rewritingTerms)]
pub fn rewriting_terms(#[wasm_bindgen(unchecked_param_type = "Rank[]")] ranks: &JsValue) -> Reply<Terms> {
    reply(&rules_core::dolmenwood::rewriting_terms(facts::<Vec<_>>(ranks)?))
}

#[wasm_bindgen(js_name = isHarm)]
pub fn is_harm(before: f64, after: f64) -> bool {
    rules_core::dolmenwood::is_harm(before, after)
}

#[wasm_bindgen(unchecked_return_type = "[rank: Rank, count: number][]")]
pub fn repertoire(level: u8) -> Result<JsValue, Refused> {
    to_js(&rules_core::dolmenwood::MagicianLevel::clamped(level).repertoire())
}

/// The bonuses that are running on a subject, and which of them count.
#[wasm_bindgen]
pub fn bonuses(subject: &Ts<Subject>) -> Reply<Bonuses> {
    reply(&typed(subject)?.bonuses())
}

fn main() {}
