//! Which books are to hand, and which can be read.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Action, Book, CarriedBook, Character, Event, Page, Refusal, RuleResult, Spell, Writing};
use crate::key::SpellKey;

/// How a character came to understand a book.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Means {
    Study,
    /// This also reveals its ciphered spells.
    Magic,
}

/// The GM's word that a character understands the book with this id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Understanding {
    pub book: String,
    pub by: Means,
}

/// "Old Woldish", "old-woldish" and "oldWoldish" are one language.
fn letters(language: &str) -> impl Iterator<Item = char> {
    language.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

impl Character {
    pub(super) fn understands(&self, book: &Book) -> Option<Means> {
        self.state.understood.iter().find(|mark| mark.book == book.id).map(|mark| mark.by)
    }

    pub(super) fn spoken_languages(&self) -> impl Iterator<Item = &String> {
        self.languages.iter().filter(|language| !language.trim().is_empty())
    }

    pub(super) fn knows_writing_of(&self, book: &Book) -> bool {
        let spoken = self.spoken_languages().any(|known| letters(known).eq(letters(&book.language)));
        self.understands(book).is_some()
            || (book.writing == Writing::Plain && (spoken || book.language.trim().is_empty()))
    }

    /// Anyone can see that a book is blank.
    pub(super) fn reads(&self, book: &Book) -> bool {
        book.pages.is_empty() || self.knows_writing_of(book)
    }

    pub(super) fn reads_page(&self, book: &Book, page: &Page) -> bool {
        self.reads(book) && (!page.ciphered || self.understands(book) == Some(Means::Magic))
    }

    /// The spell, if the book holds it and the character can read it there.
    pub(super) fn legible<'a>(&self, book: &'a Book, key: &SpellKey) -> Option<&'a Spell> {
        book.page(key).filter(|page| self.reads_page(book, page)).map(|page| &page.spell)
    }

    pub(super) fn has_left(&self, book: &Book) -> bool {
        self.state.left_behind.contains(&book.id)
    }

    /// The books that are to hand and readable.
    pub(super) fn usable_books(&self) -> impl Iterator<Item = &CarriedBook> {
        self.books.iter().filter(|carried| !self.has_left(&carried.book) && self.reads(&carried.book))
    }

    /// Ruling: any readable book to hand serves, whoever wrote it.
    pub(super) fn spell_to_hand(&self, key: &SpellKey) -> Option<&Spell> {
        self.usable_books().find_map(|carried| self.legible(&carried.book, key))
    }

    pub(super) fn carried(&self, uuid: &str) -> Result<&CarriedBook, Refusal> {
        self.books.iter().find(|carried| carried.uuid == uuid).ok_or(Refusal::MissingBook)
    }
}

impl Book {
    /// The spells that can be read in it by someone who speaks these languages, and has no help from the GM.
    pub fn legible_to(&self, languages: Vec<String>) -> Vec<SpellKey> {
        let reader = Character { languages, ..Character::default() };
        self.pages
            .iter()
            .filter(|page| reader.reads_page(self, page))
            .map(|page| page.spell.key.clone())
            .collect()
    }
}

/// Requires that a carried book be to hand and readable.
pub(super) fn ensure_usable(
    action: &mut Action<'_>,
    CarriedBook { name, book, .. }: &CarriedBook,
) -> RuleResult {
    action.ensure_or_waive(
        !action.character().has_left(book),
        Refusal::BookLeftBehind { book: name.clone() },
    )?;
    action.ensure_or_waive(action.character().reads(book), Refusal::BookUnreadable { book: name.clone() })
}

pub(super) fn leave(action: &mut Action<'_>, uuid: &str, left: bool) -> RuleResult {
    let id = action.character().carried(uuid)?.book.id.clone();
    let marks = &mut action.character_mut().state.left_behind;
    marks.retain(|other| *other != id);
    marks.extend(left.then_some(id));
    Ok(())
}

pub(super) fn understand(action: &mut Action<'_>, uuid: &str, by: Option<Means>) -> RuleResult {
    action.ensure_gm()?;
    let CarriedBook { name, book, .. } = action.character().carried(uuid)?.clone();
    let marks = &mut action.character_mut().state.understood;
    marks.retain(|mark| mark.book != book.id);
    if let Some(by) = by {
        marks.push(Understanding { book: book.id, by });
        action.emit(Event::Understood { book: name, by });
    }
    Ok(())
}
