//! Spell books.

use serde::{Deserialize, Serialize};

use super::{HouseRules, Refusal, Spell};
use crate::format::{Stored, Version};
use crate::key::SpellKey;

/// How a book is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Writing {
    /// In its language.
    #[default]
    Plain,
    Cipher,
    Magical,
}

/// One spell in a book.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Page {
    pub spell: Spell,
    /// Only magic reveals it, even to one who reads the rest.
    pub ciphered: bool,
}

/// What is written in a spell book.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Book {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    /// Stays the same when the item that carries the book is moved.
    pub id: String,
    /// As the GM typed it. Anyone reads a book that names none.
    pub language: String,
    pub writing: Writing,
    pub pages: Vec<Page>,
}

impl Stored for Book {
    const VERSION: u32 = 1;
}

impl Book {
    /// How many spells a book holds, unless spell books are simple.
    pub const CAPACITY: usize = 3;

    /// The page that holds a spell.
    pub fn page(&self, key: &SpellKey) -> Option<&Page> {
        self.pages.iter().find(|page| page.spell.key == *key)
    }

    /// How many more spells fit, or `None` if there is no limit. A book filled beyond its capacity
    /// while spell books were simple keeps every spell, and takes no more.
    pub fn room(&self, house: &HouseRules) -> Option<usize> {
        (!house.simple_books).then(|| Self::CAPACITY.saturating_sub(self.pages.len()))
    }

    pub(super) fn takes(&self, spell: &Spell, house: &HouseRules) -> bool {
        self.room(house) != Some(0) && self.page(&spell.key).is_none()
    }

    /// Different spells, by rank and name, split among as few books as will hold them.
    pub fn volumes(spells: &[Spell], house: &HouseRules) -> Vec<Vec<Spell>> {
        let mut spells = super::spell::distinct(spells);
        spells.sort_by(|one, other| (one.rank, &one.name).cmp(&(other.rank, &other.name)));
        spells.chunks(Self::capacity(house)).map(<[_]>::to_vec).collect()
    }

    pub(super) fn capacity(house: &HouseRules) -> usize {
        if house.simple_books { usize::MAX } else { Self::CAPACITY }
    }

    /// Adds a spell. `title` names the book in a refusal.
    ///
    /// # Errors
    /// If the book holds the spell already, or is full.
    pub fn write(&mut self, title: &str, spell: Spell, house: &HouseRules) -> Result<(), Refusal> {
        if self.page(&spell.key).is_some() {
            return Err(Refusal::AlreadyInBook { book: title.to_owned(), spell: spell.name });
        }
        if self.room(house) == Some(0) {
            return Err(Refusal::BookFull { book: title.to_owned() });
        }
        self.pages.push(Page { spell, ciphered: false });
        Ok(())
    }
}

/// A book in a character's inventory.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CarriedBook {
    /// Of its item. Empty, like the name, for a book that this very action makes.
    pub uuid: String,
    pub name: String,
    pub book: Book,
}
