//! What the GM gives a character outright: a starting book, or all that a magician of some level would have.

use super::{
    Action, Book, Event, Means, Memorising, Rank, Refusal, RuleResult, Spell, Understanding, learning, spell,
    writing,
};
use crate::bounded::bounded;
use crate::key::SpellKey;

bounded!(
    /// A level on the magician's table.
    MagicianLevel(u8), "a magician's level", 1..=15
);

/// For each rank, the levels at which a magician gains a slot.
const SLOT_LEVELS: [&[u8]; 6] =
    [&[1, 2, 6, 10, 14], &[3, 4, 8, 12], &[5, 6, 10, 14], &[7, 8, 12], &[9, 10, 13], &[11, 12, 15]];

impl MagicianLevel {
    fn slots(self, rank: Rank) -> usize {
        SLOT_LEVELS[usize::from(rank.get() - 1)].iter().filter(|&&level| level <= self.get()).count()
    }

    /// How many spells of each rank such a magician knows. Ruling: one more than they have slots for.
    pub fn repertoire(self) -> Vec<(Rank, usize)> {
        let ranks = (Rank::MIN.get()..=Rank::MAX.get()).map(Rank::clamped);
        ranks.filter(|&rank| self.slots(rank) > 0).map(|rank| (rank, self.slots(rank) + 1)).collect()
    }
}

/// `sources` are the UUIDs of the spells. They are learned, put into new books, and memorised in the empty slots.
pub(super) fn stock(action: &mut Action<'_>, level: MagicianLevel, sources: &[String]) -> RuleResult {
    action.ensure_gm()?;
    let character = action.character();
    let spells: Option<Vec<_>> = sources.iter().map(|uuid| Some(&character.source(uuid)?.spell)).collect();
    let spells = spell::distinct(spells.ok_or(Refusal::MissingSpell)?);
    action.ensure(!spells.is_empty(), Refusal::NoSpells)?;
    action.ensure_or_waive(character.has_class, Refusal::NoClass)?;

    let volumes = Book::volumes(&spells, action.house);
    volumes.iter().try_for_each(|volume| writing::new_book(action, volume))?;
    for spell in &spells {
        learning::commit_to_memory(action.character_mut(), spell);
    }

    let character = action.character_mut();
    let was_level = std::mem::replace(&mut character.level, level.get()) == level.get();
    for slots in &mut character.slots {
        // The sheet's own count is that of the old level.
        let count = if was_level { slots.max.into() } else { level.slots(slots.rank) };
        let mut choices =
            spells.iter().filter(|spell| spell.rank == slots.rank).map(|spell| spell.key.clone()).cycle();
        slots.held.resize(slots.held.len().max(count), None::<SpellKey>);
        for slot in slots.held.iter_mut().take(count).filter(|slot| slot.is_none()) {
            *slot = choices.next();
        }
    }
    // They are the day's spells, which a morning repeats.
    let at = action.now();
    let character = action.character_mut();
    let held: Vec<_> = character.slots.iter().flat_map(|slots| &slots.held).flatten().cloned().collect();
    if !held.is_empty() {
        character.state.memorising = Some(Memorising { at, spells: held, rested_since: true });
    }
    action.emit(Event::Stocked { level: level.get(), spells: names(&spells), books: volumes.len() });
    Ok(())
}

/// Ruling: the character can read their starting book, and has learned all that is in it, whatever its rank.
pub(super) fn give_starting_book(action: &mut Action<'_>, uuid: &str) -> RuleResult {
    action.ensure_gm()?;
    let character = action.character();
    let is_carried = character.carried(uuid).is_ok();
    let given = character.offered_book.as_ref().filter(|offered| offered.uuid == uuid);
    let mut carried = character.carried(uuid).ok().or(given).ok_or(Refusal::MissingBook)?.clone();
    let spells = spell::distinct(carried.book.pages.iter().map(|page| &page.spell));
    action.ensure(!spells.is_empty(), Refusal::NoSpells)?;

    if !is_carried {
        carried.book.id = crate::key::derived_id(&[action.id, "book"]);
        action.character_mut().books.push(carried.clone());
    }
    let (character, book) = (action.character_mut(), &carried.book);
    if !book.pages.iter().all(|page| character.reads_page(book, page)) {
        character.state.understood.retain(|mark| mark.book != book.id);
        character.state.understood.push(Understanding { book: book.id.clone(), by: Means::Magic });
    }
    for spell in &spells {
        learning::commit_to_memory(character, spell);
    }
    action.emit(Event::StartingBook { book: carried.name, spells: names(&spells) });
    Ok(())
}

fn names(spells: &[Spell]) -> Vec<String> {
    spells.iter().map(|spell| spell.name.clone()).collect()
}
