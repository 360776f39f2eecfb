use rules_core::dolmenwood::*;

use crate::support::*;

fn simple() -> Scene {
    let mut scene = magician();
    scene.house.simple_books = true;
    scene
}

#[test]
fn every_route_writes_in_the_one_book_which_has_no_limit() {
    let mut scene = simple().worked_on(lesson(DEW)).then(FINISH);
    for command in [research(MIST), study(MOSS)] {
        scene = scene.worked_on(command);
        scene.play(FINISH, &[&[6]]);
    }
    assert_eq!(scene.pages(0), [GLOW, HUSH, DEW, MIST, MOSS]);
    assert_eq!(scene.view().books[0].room, None);
}

#[test]
fn switching_on_gathers_what_is_to_hand_and_brings_no_lost_spell_back() {
    let mut scene = magician().with(|it| it.known.extend(spells(&[MOSS, DEW])));
    assert_eq!(scene.view().gather, None);
    scene.house.simple_books = true;
    let scene = scene.then(Command::Gather);
    assert_eq!((scene.pages(0), scene.pages(1)), (vec![GLOW, HUSH, MOSS], vec![MOSS, THORN, STORM]));
    assert_eq!(scene.lost()[0].spell, spell(DEW));
    assert_eq!(scene.refusal(Command::Gather), Some(Refusal::NothingToGather));
}

#[test]
fn switching_off_leaves_a_thick_book_whole_and_full() {
    let mut scene = simple().worked_on(lesson(DEW)).then(FINISH).worked_on(lesson(MIST)).then(FINISH);
    scene.house.simple_books = false;
    assert_eq!(scene.view().books[0].room, Some(0));
    assert_eq!(scene.refusal(memorise(&[DEW, GLOW, MIST])), None);
    assert_eq!(scene.run_by_gm().refusal(research(SECRET)), Some(Refusal::NoRoom { books: 1 }));
}

#[test]
fn the_one_book_can_be_lost_and_rewritten() {
    let all = [GLOW, HUSH, MOSS, THORN];
    let scene = simple().with(|it| (it.known, it.books) = (spells(&all), vec![]));
    assert!(scene.view().buy_book.is_some());
    assert_eq!(scene.then(Command::BuyBook).worked_on(rewrite(&all)).then(FINISH).pages(0), all);
}
