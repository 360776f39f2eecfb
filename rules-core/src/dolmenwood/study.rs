//! Studying a spell book.

use super::writing::{self, Place};
use super::{Bar, Character, Event, Rank, Spell, Terms, Turn, Work, learning, project, reading};
use crate::check::{Check, Criticals};
use crate::key::SpellKey;
use crate::{Refusal, Step};

pub(super) fn terms(rank: Rank) -> Terms {
    Terms::per_rank(rank, 1, 0)
}

/// The Intelligence Check.
pub(super) fn check(character: &Character) -> Check {
    Check::new(6, 4, Criticals::Decisive).plus("intelligence", character.intelligence)
}

pub(super) fn begin(turn: &mut Turn<'_>, key: &SpellKey, book: Option<&str>) -> Step {
    let spell = match book {
        Some(uuid) => look_up(turn, key, uuid)?,
        None => turn.character().spell_to_hand(key).ok_or(Refusal::NoBookHolds)?.clone(),
    };
    learning::may_begin(turn, &spell)?;
    turn.outlook = check(turn.character()).odds();
    let terms = terms(spell.rank);
    project::begin(turn, Work::Study { spell }, terms)
}

/// Readability is judged first, so that a refusal gives away nothing of an unreadable book.
fn look_up(turn: &mut Turn<'_>, key: &SpellKey, uuid: &str) -> Step<Spell> {
    let carried = turn.character().carried(uuid)?.clone();
    reading::open(turn, &carried)?;
    let absent = Refusal::NotInBook { book: carried.name.clone() };
    let page = carried.book.page(key).ok_or(absent.clone())?;
    let plain = !page.ciphered || turn.character().reads_page(&carried.book, page);
    turn.insist(plain || turn.table.gm, absent)?;
    turn.require(plain, Refusal::SpellCiphered { book: carried.name.clone() })?;
    Ok(page.spell.clone())
}

pub(super) fn finish(turn: &mut Turn<'_>, spell: &Spell) -> Step {
    if turn.character().knows(&spell.key) {
        return Ok(());
    }
    learning::may_learn(turn, spell)?;
    let to_hand = turn.character().spell_to_hand(&spell.key).is_some();
    turn.require(to_hand, Refusal::NotToHand { spell: spell.name.clone() })?;

    let roll = turn.roll(check(turn.character()))?;
    let passed = roll.degree.succeeded();
    turn.tell(Event::Checked { roll });
    if !passed {
        // A bar that the GM waived is not shortened by failing again at a lower level.
        let character = turn.character();
        let level = character.bar(&spell.key).map_or(character.level, |old| old.level);
        let bar = Bar { spell: spell.clone(), level };
        let bars = &mut turn.edit().state.bars;
        bars.retain(|old| old.spell.key != spell.key);
        bars.push(bar.clone());
        turn.tell(Event::Barred { bar });
        return Ok(());
    }

    let own = turn.character().own_book().filter(|own| own.book.page(&spell.key).is_none());
    let copy_to = own.filter(|_| turn.house.simple_books).map(|own| own.book.id.clone());
    learning::learn(turn, spell);
    copy_to.map_or(Ok(()), |id| writing::record(turn, spell, Place::Id(&id)))
}
