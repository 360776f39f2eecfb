//! A morning with the same spells.

use rules_core::dolmenwood::{Command, Event, Refusal};

use crate::support::*;

fn evening() -> Scene {
    magician().then(memorise(&[GLOW, HUSH])).then(cast(GLOW))
}

#[test]
fn it_rests_and_fills_the_slots_again() {
    assert_eq!(magician().refusal(Command::Morning), Some(Refusal::NeverMemorised));
    let scene = evening().then(Command::Morning);
    assert_eq!((scene.held(1), scene.view().now), (vec![Some(GLOW), Some(HUSH)], at(hours(7))));
}

#[test]
fn a_spell_whose_book_is_gone_is_named_and_a_copy_in_memory_stays() {
    let mut scene = evening();
    scene.lose(OWN);
    let record = scene.play(Command::Morning, &[]);
    assert_eq!(record.events, [Event::Morning { slept: true, missing: vec![GLOW.into()] }]);
    assert_eq!(scene.held(1), [None, Some(HUSH)]);
}

#[test]
fn a_spell_is_offered_with_the_bonus_that_it_last_gave() {
    let blessing = bestow(&["ally"], rules_core::dolmenwood::Statistic::Attack, 2, hours(1));
    let scene = magician().then(memorise(&[GLOW, GLOW])).then(blessing.clone());
    assert_eq!(scene.view().prepared[0].cast.command, blessing);
    let scene = scene.then(cast(GLOW)).then(Command::Morning);
    assert_eq!(scene.view().prepared[0].cast.command, cast(GLOW));
}

#[test]
fn a_morning_with_nothing_to_refill_still_begins_a_day() {
    let scene = magician().then(memorise(&[GLOW, HUSH])).then(Command::Morning).then(cast(GLOW));
    assert_eq!(scene.then(Command::Morning).view().now, at(hours(24 + 7)));
}

#[test]
fn a_spell_whose_rank_was_corrected_keeps_its_slot_and_is_not_doubled() {
    let mut scene = magician().with(|it| it.known.push(spell(THORN))).then(memorise(&[GLOW, THORN]));
    scene.character.known.iter_mut().find(|known| known.name == GLOW).unwrap().rank = spell(THORN).rank;
    let record = scene.play(Command::Morning, &[]);
    assert_eq!(record.events, [Event::Morning { slept: true, missing: vec![] }]);
    assert_eq!((scene.held(1), scene.held(2)), (vec![Some(GLOW)], vec![Some(THORN)]));
}
