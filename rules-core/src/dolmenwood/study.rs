//! Studying a spell book.

use super::writing::{self, Place};
use super::{
    Action, Bar, Character, Event, Rank, Refusal, RuleResult, Spell, Terms, Work, learning, reading,
};
use crate::check::{Check, Criticals};
use crate::key::SpellKey;

pub(super) fn terms(rank: Rank) -> Terms {
    Terms::per_rank(rank, 1, 0)
}

/// The Intelligence Check.
pub(super) fn check(character: &Character) -> Check {
    Check::new(6, 4, Criticals::Decisive).plus("intelligence", character.intelligence)
}

pub(super) fn plan(action: &mut Action<'_>, key: &SpellKey, book: Option<&str>) -> RuleResult<Work> {
    let spell = match book {
        Some(uuid) => look_up(action, key, uuid)?,
        None => action.character().spell_to_hand(key).ok_or(Refusal::NoBookHolds)?.clone(),
    };
    learning::ensure_may_begin(action, &spell)?;
    action.expected_odds = check(action.character()).odds();

    Ok(Work::Study { spell })
}

/// Readability is judged first, so that a refusal gives away nothing of an unreadable book.
fn look_up(action: &mut Action<'_>, key: &SpellKey, uuid: &str) -> RuleResult<Spell> {
    let carried = action.character().carried(uuid)?.clone();
    reading::ensure_usable(action, &carried)?;
    let absent = Refusal::NotInBook { book: carried.name.clone() };
    let page = carried.book.page(key).ok_or(absent.clone())?;
    let plain = !page.ciphered || action.character().reads_page(&carried.book, page);
    action.ensure(plain || action.table.gm, absent)?;
    action.ensure_or_waive(plain, Refusal::SpellCiphered { book: carried.name.clone() })?;
    Ok(page.spell.clone())
}

pub(super) fn finish(action: &mut Action<'_>, spell: &Spell) -> RuleResult {
    if action.character().knows(&spell.key) {
        return Ok(());
    }

    let to_hand = action.character().spell_to_hand(&spell.key).is_some();
    action.ensure_or_waive(to_hand, Refusal::NotToHand { spell: spell.name.clone() })?;

    let roll = action.roll(check(action.character()))?;
    let passed = roll.degree.succeeded();
    action.emit(Event::Checked { roll });
    if !passed {
        // A bar that the GM waived is not shortened by failing again at a lower level.
        let character = action.character();
        let level = character.bar(&spell.key).map_or(character.level, |old| old.level);
        let bar = Bar { spell: spell.clone(), level };
        let bars = &mut action.character_mut().state.bars;
        bars.retain(|old| old.spell.key != spell.key);
        bars.push(bar.clone());
        action.emit(Event::Barred { bar });
        return Ok(());
    }

    let own = action.character().own_book().filter(|own| own.book.page(&spell.key).is_none());
    let copy_to = own.filter(|_| action.house.simple_books).map(|own| own.book.id.clone());
    learning::learn(action, spell);
    copy_to.map_or(Ok(()), |id| writing::write_and_report(action, spell, Place::Id(&id)))
}
