//! Books, as one character sees them.

use serde::Serialize;

use crate::dolmenwood::{CarriedBook, Character, Means, Situation, Spell, Terms, Writing, rewriting, spell};

/// How a character stands with a spell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Learned,
    Queued,
    UnderWay,
    Barred,
    New,
}

/// A spell that the character can read about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PageView {
    pub spell: Spell,
    pub standing: Standing,
}

impl PageView {
    pub(super) fn of(character: &Character, spell: &Spell) -> Self {
        let standing = match &spell.key {
            key if character.knows(key) => Standing::Learned,
            key if character.state.queue.iter().any(|project| project.concerns(key)) => Standing::Queued,
            key if character.state.is_working_on(key) => Standing::UnderWay,
            key if character.bar(key).is_some() => Standing::Barred,
            _ => Standing::New,
        };
        Self { spell: spell.clone(), standing }
    }
}

/// A carried book. Ruling: one who cannot read it is not shown its spells.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct BookView {
    pub uuid: String,
    pub name: String,
    pub language: String,
    pub writing: Writing,
    pub readable: bool,
    pub understood: Option<Means>,
    pub left_behind: bool,
    /// How many more spells fit, where there is a limit and the book can be read.
    pub room: Option<usize>,
    /// Whether a spell could be written in it now.
    pub writable: bool,
    pub pages: Vec<PageView>,
    /// How many further spells of a readable book are ciphered.
    pub ciphered: usize,
}

impl BookView {
    pub(super) fn of(situation: &Situation, CarriedBook { uuid, name, book }: &CarriedBook) -> Self {
        let character = &situation.character;
        let readable = character.reads(book);
        let pages: Vec<_> = (book.pages.iter())
            .filter(|page| character.reads_page(book, page))
            .map(|page| PageView::of(character, &page.spell))
            .collect();
        Self {
            uuid: uuid.clone(),
            name: name.clone(),
            language: book.language.clone(),
            writing: book.writing,
            readable,
            understood: character.understands(book),
            left_behind: character.has_left(book),
            room: book.room(&situation.house).filter(|_| readable),
            writable: readable && !character.has_left(book) && book.room(&situation.house) != Some(0),
            ciphered: if readable { book.pages.len() - pages.len() } else { 0 },
            pages,
        }
    }
}

/// A spell that could be rewritten.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rewritable {
    pub spell: Spell,
    pub terms: Terms,
    /// Whether it is in no carried book. If it is in one, rewriting makes a spare copy.
    pub lost: bool,
}

impl Rewritable {
    /// Leaves out the spells that are being rewritten, and those for which books are free.
    pub(super) fn all(character: &Character) -> Vec<Self> {
        let (unwritten, free) = (character.unwritten(), character.adoptable());
        (spell::distinct(&character.known).into_iter())
            .filter(|spell| !free.contains(spell) && !character.state.is_working_on(&spell.key))
            .map(|spell| Self {
                terms: rewriting::rewriting_terms([spell.rank]),
                lost: unwritten.contains(&spell),
                spell,
            })
            .collect()
    }
}

/// Whether a blank book is on offer. It always is to one who has a project, which may need it to be finished.
pub(super) fn may_need_book(character: &Character) -> bool {
    let awaits_adoption = !character.keeps_books() && !character.known.is_empty();
    !character.state.projects.is_empty() || (character.unfit().is_none() && !awaits_adoption)
}
