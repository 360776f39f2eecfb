//! The questions that only Dolmenwood has. Each is refused if an argument has the wrong shape.

mod buttons;
mod cards;
mod sentences;

use rules_core::dolmenwood::{Book, Routes};

use crate::bindings::{Argument, Refused, facts};

/// The ways in which a character could learn a spell.
pub fn routes<A: Argument + ?Sized>(
    situation: &A,
    spell: &A,
    mentor: Option<&str>,
) -> Result<Routes, Refused> {
    Ok(Routes::of(&facts(situation)?, &facts(spell)?, mentor))
}

/// A book with one more spell. `title` names it in a refusal.
pub fn book_with<A: Argument + ?Sized>(title: &str, book: &A, spell: &A, house: &A) -> Result<Book, Refused> {
    let mut book: Book = facts(book)?;
    book.write(title, facts(spell)?, &facts(house)?)?;
    Ok(book)
}
