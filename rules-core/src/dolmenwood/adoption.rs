//! The one free step that gives books to a character who had spells before they had any.

use serde::{Deserialize, Serialize};

use super::{Book, Character, Event, Turn, writing};
use crate::{Refusal, Step};

/// Whether the free step is on offer. Were it offered whenever books are lacking, losing them would
/// cost nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Adoption {
    /// The character has never owned a book.
    #[default]
    Open,
    Closed,
    /// The GM has offered it again.
    Reopened,
}

impl Character {
    /// Whether the character has ever owned a book. Until then, the sheet's own buttons are left alone.
    pub fn keeps_books(&self) -> bool {
        self.state.adoption != Adoption::Open || !self.books.is_empty()
    }
}

pub(super) fn adopt(turn: &mut Turn<'_>) -> Step {
    let spells = turn.character().unwritten();
    let offered = !turn.character().keeps_books() || turn.character().state.adoption == Adoption::Reopened;
    turn.insist(!spells.is_empty(), Refusal::NoAdoption)?;
    turn.require(offered, Refusal::NoAdoption)?;

    let books = spells.chunks(if turn.house.simple_books { spells.len() } else { Book::CAPACITY });
    turn.tell(Event::Adopted { spells: spells.len(), books: books.len() });
    turn.edit().state.adoption = Adoption::Closed;
    books.into_iter().try_for_each(|spells| writing::new_book(turn, spells))
}

pub(super) fn reopen(turn: &mut Turn<'_>) -> Step {
    turn.gm_only()?;
    let closed = turn.character().keeps_books() && turn.character().state.adoption != Adoption::Reopened;
    turn.insist(closed && !turn.character().unwritten().is_empty(), Refusal::NoAdoption)?;
    turn.edit().state.adoption = Adoption::Reopened;
    Ok(())
}

pub(super) fn close(turn: &mut Turn<'_>) -> Step {
    if turn.character().state.adoption == Adoption::Open {
        turn.edit().state.adoption = Adoption::Closed;
    }
    Ok(())
}
