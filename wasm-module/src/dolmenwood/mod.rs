//! JSON in and JSON out, for the questions that only Dolmenwood has.

mod buttons;
mod cards;
mod sentences;

use rules_core::dolmenwood::{Book, Hoard, Routes, Studies, Subject};

use crate::bindings::{facts, reply};

/// The ways in which a character could learn a spell.
pub fn routes(situation: &str, spell: &str, mentor: Option<&str>) -> String {
    reply(facts(situation).and_then(|situation| Ok(Routes::of(&situation, &facts(spell)?, mentor))))
}

/// A book with one more spell. `title` names it in a refusal.
pub fn book_with(title: &str, book: &str, spell: &str, house: &str) -> String {
    reply(facts(book).and_then(|mut book: Book| {
        book.write(title, facts(spell)?, &facts(house)?)?;
        Ok(book)
    }))
}

/// The spells of a random book.
pub fn roll_hoard(hoard: &str) -> String {
    reply(facts(hoard).and_then(|hoard: Hoard| Ok(hoard.roll()?)))
}

/// The bonuses that are running on a subject, and which of them count.
pub fn bonuses(subject: &str) -> String {
    reply(facts(subject).map(|subject: Subject| subject.bonuses()))
}

/// The keys of the spells in a book that a speaker of these languages can read.
pub fn legible_to(book: &str, languages: &str) -> String {
    reply(facts(book).and_then(|book: Book| Ok(book.legible_to(facts(languages)?))))
}

/// A state that names the actors of the world that it has come to.
pub fn resettle(state: &str, moved: &str) -> String {
    reply(facts(state).and_then(|mut state: Studies| {
        state.resettle(&facts(moved)?);
        Ok(state)
    }))
}
