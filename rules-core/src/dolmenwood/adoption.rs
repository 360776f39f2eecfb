//! The one free step that gives books to a character who had spells before they had any.

use serde::{Deserialize, Serialize};

use super::{Action, Book, Character, Event, Refusal, RuleResult, Spell, writing};
use crate::key::SpellKey;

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

    /// The spells for which books are free. Ruling: a first book does not end the offer for the spells that
    /// the character knew before it.
    pub(super) fn adoptable(&self) -> Vec<Spell> {
        let mut spells = self.unwritten();
        spells.retain(|spell| {
            self.state.adoption != Adoption::Closed || self.state.unbooked.contains(&spell.key)
        });
        spells
    }
}

pub(super) fn adopt(action: &mut Action<'_>) -> RuleResult {
    let (free, unwritten) = (action.character().adoptable(), action.character().unwritten());
    action.ensure(!unwritten.is_empty(), Refusal::NoAdoption)?;
    action.ensure_or_waive(!free.is_empty(), Refusal::NoAdoption)?;
    let spells = if free.is_empty() { unwritten } else { free };

    let books = spells.chunks(Book::capacity(action.house));
    action.emit(Event::Adopted { spells: spells.len(), books: books.len() });
    action.character_mut().state.adoption = Adoption::Closed;
    books.into_iter().try_for_each(|spells| writing::new_book(action, spells))
}

pub(super) fn reopen(action: &mut Action<'_>) -> RuleResult {
    action.ensure_gm()?;
    action.ensure(action.character().adoptable() != action.character().unwritten(), Refusal::NoAdoption)?;
    action.character_mut().state.adoption = Adoption::Reopened;
    Ok(())
}

/// Notes that the character has a book, or has had one that held the spells `lost`. A spell that has once been
/// in a book is never free again.
pub(super) fn close(action: &mut Action<'_>, lost: &[SpellKey]) {
    let Character { state, .. } = action.character();
    if state.adoption == Adoption::Open || !state.unbooked.is_empty() {
        let adoption = if state.adoption == Adoption::Open { Adoption::Closed } else { state.adoption };
        let free = action.character().adoptable().into_iter().map(|spell| spell.key);
        let unbooked = free.filter(|key| !lost.contains(key)).collect();
        let state = &mut action.character_mut().state;
        (state.adoption, state.unbooked) = (adoption, unbooked);
    }
}
