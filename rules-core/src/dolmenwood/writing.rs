//! Finding room in books, and writing in them.

use std::cmp::Reverse;

use super::{Action, Book, CarriedBook, Character, Entry, Event, Gold, Refusal, RuleResult, Spell, Writing};
use super::{fitting, purse, reading, spell};
use crate::key::derived_id;

pub(super) const BLANK_BOOK: Gold = Gold(100);

impl Character {
    /// With simple spell books, the caster's one book: the usable one that holds most of their spells.
    pub(super) fn own_book(&self) -> Option<&CarriedBook> {
        self.usable_books().min_by_key(|carried| Reverse(self.learned_in(&carried.book)))
    }

    fn learned_in(&self, book: &Book) -> usize {
        book.pages.iter().filter(|page| self.knows(&page.spell.key)).count()
    }

    /// The learned spells of which the character carries no legible copy. One that cannot be read is as
    /// good as lost, and must not be given away by being counted.
    pub(super) fn unwritten(&self) -> Vec<Spell> {
        let written = |key| self.books.iter().any(|carried| self.legible(&carried.book, key).is_some());
        spell::distinct(self.known.iter().filter(|spell| !written(&spell.key)))
    }

    fn own_language(&self) -> String {
        self.spoken_languages().next().cloned().unwrap_or_default()
    }
}

/// Which book a spell is to be written in.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Anywhere,
    Uuid(&'a str),
    Id(&'a str),
    /// The book with this id if it will do, and else any.
    Preferably(&'a str),
}

impl<'a> From<Option<&'a str>> for Place<'a> {
    fn from(uuid: Option<&'a str>) -> Self {
        uuid.map_or(Self::Anywhere, Self::Uuid)
    }
}

/// Writes a spell in a book that is named, and gives the book as it then is.
fn write(action: &mut Action<'_>, spell: &Spell, place: Place<'_>) -> RuleResult<CarriedBook> {
    let character = action.character();
    let mut carried = match place {
        Place::Anywhere | Place::Preferably(_) => Err(Refusal::MissingBook),
        Place::Uuid(uuid) => character.carried(uuid),
        // Duplicates of an item share one id.
        Place::Id(id) => (character.books.iter().filter(|carried| carried.book.id == id))
            .min_by_key(|carried| {
                !(character.reads(&carried.book) && carried.book.takes(spell, action.house))
            })
            .ok_or_else(|| Refusal::BookGone { spell: spell.name.clone() }),
    }?
    .clone();
    reading::ensure_usable(action, &carried)?;

    let CarriedBook { name, book, .. } = &mut carried;
    // Ruling: the first spell in a blank book sets its language, so no one writes what they cannot read.
    if book.pages.is_empty() && !action.character().knows_writing_of(book) {
        (book.language, book.writing) = (action.character().own_language(), Writing::Plain);
    }
    // To say that the book holds the spell already would give a ciphered page away.
    let ciphered = book.page(&spell.key).is_some_and(|page| !action.character().reads_page(book, page));
    action.ensure(!ciphered || action.table.gm, Refusal::NoRoom { books: 1 })?;
    book.write(name, spell.clone(), action.house)?;
    let same = |held: &&mut CarriedBook| held.uuid == carried.uuid && held.book.id == carried.book.id;
    if let Some(held) = action.character_mut().books.iter_mut().find(same) {
        held.clone_from(&carried);
    }
    Ok(carried)
}

/// Checks that the spells would fit, by writing them and putting the books back as they were.
pub(super) fn find_room(action: &mut Action<'_>, wanted: &[(Spell, Place<'_>)]) -> RuleResult<Vec<Entry>> {
    let books = action.character().books.clone();
    let entries = write_all(action, wanted);
    action.character_mut().books = books;
    entries
}

/// The spells that name their book are written first, and the others are fitted around them.
fn write_all(action: &mut Action<'_>, wanted: &[(Spell, Place<'_>)]) -> RuleResult<Vec<Entry>> {
    let mut ids = vec![String::new(); wanted.len()];
    let (mut positions, mut loose) = (Vec::new(), Vec::new());
    for (at, (spell, place)) in wanted.iter().enumerate() {
        match place {
            Place::Uuid(_) | Place::Id(_) => {
                ids[at] = write(action, spell, *place)?.book.id;
                continue;
            }
            Place::Anywhere => loose.push((spell, None)),
            Place::Preferably(id) => loose.push((spell, Some(*id))),
        }
        positions.push(at);
    }

    let character = action.character();
    let mut books: Vec<_> = character.usable_books().map(|carried| &carried.book).collect();
    books.sort_by_key(|book| Reverse(character.learned_in(book)));
    let fitted = fitting::fit(&loose, &books, action.house);
    let unplaced = fitted.iter().filter(|book| book.is_none()).count();
    let lacking = if action.house.simple_books { 1 } else { unplaced.div_ceil(Book::CAPACITY) };
    action.ensure(unplaced == 0, Refusal::NoRoom { books: lacking })?;

    for (&at, book) in positions.iter().zip(fitted.into_iter().flatten()) {
        ids[at].clone_from(&books[book].id);
    }
    for at in positions {
        write(action, &wanted[at].0, Place::Id(&ids[at]))?;
    }
    Ok(wanted.iter().zip(ids).map(|((spell, _), book)| Entry { spell: spell.clone(), book }).collect())
}

/// Adds a book in the character's own language.
pub(super) fn new_book(action: &mut Action<'_>, spells: &[Spell]) -> RuleResult {
    let id = derived_id(&[action.id, "book", &action.character().books.len().to_string()]);
    let mut book = Book { id, language: action.character().own_language(), ..Book::default() };
    for spell in spells {
        book.write("", spell.clone(), action.house)?;
    }
    action.character_mut().books.push(CarriedBook { uuid: String::new(), name: String::new(), book });
    Ok(())
}

pub(super) fn buy_book(action: &mut Action<'_>) -> RuleResult {
    purse::pay(action, BLANK_BOOK)?;
    action.emit(Event::BoughtBook { gold: BLANK_BOOK });
    new_book(action, &[])
}

/// Simple spell books: copies into the caster's one book what they have learned and have to hand. A
/// spell whose book was lost is not to hand, so changing the setting brings nothing back.
pub(super) fn gather(action: &mut Action<'_>) -> RuleResult {
    let character = action.character();
    let own = character.own_book().filter(|_| action.house.simple_books).ok_or(Refusal::NothingToGather)?;
    let loose = spell::distinct(character.known.iter().filter(|spell| {
        own.book.page(&spell.key).is_none() && character.spell_to_hand(&spell.key).is_some()
    }));
    let id = own.book.id.clone();
    action.ensure(!loose.is_empty(), Refusal::NothingToGather)?;
    loose.iter().try_for_each(|spell| write_and_report(action, spell, Place::Id(&id)))
}

/// Writes a spell, and tells of it.
pub(super) fn write_and_report(action: &mut Action<'_>, spell: &Spell, place: Place<'_>) -> RuleResult {
    let book = write(action, spell, place)?.name;
    action.emit(Event::Wrote { spell: spell.name.clone(), book });
    Ok(())
}

/// [`find_room`] for one spell, in the book with this UUID or else in any. Ruling: where there is no room
/// for another copy, one that is to hand will do.
pub(super) fn find_room_for(action: &mut Action<'_>, spell: &Spell, book: Option<&str>) -> RuleResult<Entry> {
    let character = action.character();
    let existing = (character.usable_books())
        .filter(|carried| book.is_none_or(|uuid| uuid == carried.uuid))
        .find(|carried| character.legible(&carried.book, &spell.key).is_some())
        .map(|carried| Entry { spell: spell.clone(), book: carried.book.id.clone() });
    match find_room(action, &[(spell.clone(), book.into())]) {
        Ok(mut entries) => Ok(entries.remove(0)),
        Err(stop) => existing.ok_or(stop),
    }
}

/// Finds room for spells whose books were chosen some time ago: in those books if they will still do.
pub(super) fn find_room_again(action: &mut Action<'_>, entries: &[Entry]) -> RuleResult<Vec<Entry>> {
    let wanted: Vec<_> =
        entries.iter().map(|entry| (entry.spell.clone(), Place::Preferably(&entry.book))).collect();
    match (find_room(action, &wanted), entries) {
        (Err(_), [Entry { spell, .. }]) => Ok(vec![find_room_for(action, spell, None)?]),
        (found, _) => found,
    }
}
