//! Who is told of an action, and what a refusal lets slip.

use rules_core::dolmenwood::*;
use rules_core::{Audience, RollMode};

use crate::support::*;

fn as_player(mode: RollMode) -> Scene {
    let mut scene = magician().seen_by("pat");
    (scene.table.roll_mode, scene.table.owners) = (mode, vec!["pat".into()]);
    scene
}

fn as_gm(mut scene: Scene, mode: RollMode) -> Scene {
    (scene.table.user, scene.table.roll_mode) = ("gm".into(), mode);
    scene.run_by_gm()
}

#[test]
fn a_request_reaches_the_gm_and_its_answer_the_owners_whatever_the_roll_mode() {
    let mut scene = as_player(RollMode::Own);
    let asked = scene.play(propose("Bee Song"), &[]);
    assert_eq!(asked.audience, gms_and(&["pat"]));
    let approved = as_gm(scene, RollMode::Own).play(approve(&asked.id, 1, 1), &[]);
    assert!(matches!(approved.audience, Audience::Whisper { users, .. } if users == ["gm", "pat"]));
}

#[test]
fn the_work_on_a_project_that_was_begun_in_private_stays_private() {
    let scene = as_player(RollMode::Gm).then(study(THORN));
    assert_eq!(as_gm(scene, RollMode::Public).play(downtime(days(1)), &[]).audience, gms_and(&["gm", "pat"]));
}

#[test]
fn no_refusal_tells_a_player_what_a_ciphered_page_holds() {
    let scene = magician().with(|it| {
        it.books[1].book.pages.truncate(1);
        it.books[1].book.pages[0].ciphered = true;
    });
    let study_in_loot = |name| Command::Study { spell: key(name), book: Some(LOOT.into()) };
    assert_eq!(scene.refusal(study_in_loot(MOSS)), scene.refusal(study_in_loot(DEW)));
    let write_in_loot =
        Command::Lesson { spell: key(MOSS), mentor: None, book: Some(LOOT.into()), service: String::new() };
    assert_eq!(scene.refusal(write_in_loot), Some(Refusal::NoRoom { books: 1 }));
}

#[test]
fn a_book_that_nobody_carries_shows_what_a_speaker_of_its_language_would_read() {
    let mut book = book(LOOT, &[MOSS, THORN]).book;
    book.pages[1].ciphered = true;
    assert_eq!(book.legible_to(vec!["woldish".into()]), [key(MOSS)]);
    assert_eq!(book.legible_to(vec!["sylvan".into()]), []);
    book.writing = Writing::Cipher;
    assert_eq!(book.legible_to(vec!["woldish".into()]), []);
}
