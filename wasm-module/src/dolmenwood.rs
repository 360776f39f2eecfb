//! JSON in and JSON out, for the questions that only Dolmenwood has.

use rules_core::dolmenwood::{Book, Hoard, Routes, Subject};

use crate::door::{facts, reply};

/// The ways in which a character could learn a spell.
pub fn routes(situation: &str, spell: &str) -> String {
    reply(facts(situation).and_then(|situation| Ok(Routes::of(&situation, &facts(spell)?))))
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
    reply(facts(hoard).and_then(|hoard: Hoard| hoard.roll()))
}

/// The bonuses that are running on a subject, and which of them count.
pub fn bonuses(subject: &str) -> String {
    reply(facts(subject).map(|subject: Subject| subject.bonuses()))
}
