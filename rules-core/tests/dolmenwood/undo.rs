//! Undo. That it restores the character after any action is among the properties.

use rules_core::dolmenwood::*;

use crate::support::*;

fn changed(scene: Scene, change: impl FnOnce(&mut Character)) -> Option<Refusal> {
    scene.with(change).overridden().refusal(UNDO)
}

fn since(what: Value) -> Option<Refusal> {
    Some(Refusal::ChangedSince { what })
}

#[test]
fn a_purchase_stands_once_the_purse_or_the_book_has_changed() {
    let bought = || magician().then(Command::BuyBook);
    assert_eq!(changed(bought(), |it| it.purse.copper += 1), since(Value::Purse));
    assert_eq!(changed(bought(), |it| drop(it.books.pop())), since(Value::Book));
    assert_eq!(changed(bought(), |it| it.books[2].book.language = "Drunic".into()), since(Value::Book));
}

#[test]
fn a_book_that_has_only_changed_hands_and_come_back_is_still_taken_away() {
    let mut scene = magician().then(Command::BuyBook).with(|it| it.books[2].uuid = "moved".into());
    scene.gm(UNDO);
    assert_eq!((scene.character.books, scene.character.purse.gold), (magician().character.books, 10_000));
}

#[test]
fn a_lesson_stands_once_its_spell_is_gone() {
    let taught = magician().worked_on(lesson(DEW)).then(FINISH);
    assert_eq!(changed(taught, |it| drop(it.known.pop())), since(Value::Spell));
}

#[test]
fn a_cast_stands_once_the_slots_have_changed_but_not_for_padding() {
    let cast = || caster().then(cast(GLOW));
    assert_eq!(changed(cast(), |it| it.slots[0].held[1] = None), since(Value::Slots));
    assert_eq!(changed(cast(), |it| it.slots[0].held.push(None)), None);
}

#[test]
fn a_toggle_neither_blocks_an_undo_nor_is_undone_with_it() {
    let mut scene = magician().worked_on(study(MOSS));
    scene.play(FINISH, &[&[6]]);
    assert!(scene.play(Command::SetFreedom { can_speak: Some(false), hand_free: None }, &[]).toggle);
    scene.gm(Command::Undo { record: None });
    assert_eq!((scene.knows(MOSS), scene.view().can_speak), (false, false));
}

#[test]
fn an_undo_names_what_it_puts_back() {
    let mut scene = magician().then(study(MOSS));
    scene.gm(downtime(weeks(2)));
    let undo = scene.gm(Command::Undo { record: None });
    let values: Vec<_> = undo.changes.iter().flat_map(Change::values).collect();
    assert_eq!(values, [rules_core::dolmenwood::Value::Progress, rules_core::dolmenwood::Value::Downtime]);
}
