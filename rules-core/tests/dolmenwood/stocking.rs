//! Stocking a magician, and starting books.

use rules_core::CommonRefusal;
use rules_core::dolmenwood::{Command, MagicianLevel};

use crate::support::*;

#[test]
fn a_magician_knows_one_spell_more_of_each_rank_than_the_class_table_gives_slots() {
    let counts =
        |level| MagicianLevel::clamped(level).repertoire().iter().map(|lot| lot.1).collect::<Vec<_>>();
    assert_eq!([counts(1), counts(9), counts(15)], [vec![2], vec![4, 4, 3, 3, 2], vec![6, 5, 5, 4, 4, 4]]);
}

#[test]
fn stocking_gives_the_level_the_spells_their_books_and_full_slots_and_is_undone_whole() {
    let mut scene = magician().with(|it| (it.known, it.books) = (vec![], vec![]));
    let before = scene.view();
    let sources = [GLOW, HUSH, THORN, STORM].map(String::from).into();
    let stock = Command::Stock { level: MagicianLevel::clamped(5), sources };
    assert_eq!(scene.refusal(stock.clone()), Some(CommonRefusal::GmOnly.into()));

    scene.gm(stock);
    assert_eq!((scene.character.level, scene.character.known.len()), (5, 4));
    assert_eq!([scene.pages(0), scene.pages(1)], [vec![GLOW, HUSH, THORN], vec![STORM]]);
    assert_eq!([scene.held(2), scene.held(3)], [vec![Some(THORN); 2], vec![Some(STORM)]]);
    let morning = scene.clone().then(cast(THORN)).then(Command::Morning);
    assert_eq!(morning.held(2), scene.held(2));
    scene.gm(Command::Undo { record: None });
    assert_eq!((scene.character.level, scene.view()), (3, before));
}

#[test]
fn a_starting_book_is_given_read_and_learned() {
    let mut scene = magician().with(|it| it.languages.clear());
    scene.character.offered_book = Some(scene.lose(LOOT));
    scene.gm(Command::StartingBook { book: LOOT.into() });
    assert!([MOSS, THORN, STORM].iter().all(|name| scene.knows(name)));
    assert_eq!(scene.view().books[1].pages.len(), 3);
}
