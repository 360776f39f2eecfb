use rules_core::dolmenwood::*;

use crate::support::*;

const ALL: [&str; 4] = [GLOW, HUSH, MOSS, THORN];

fn veteran() -> Scene {
    magician().with(|it| (it.known, it.books, it.state) = (spells(&ALL), vec![], Studies::default()))
}

#[test]
fn a_character_with_spells_and_no_books_is_offered_only_the_free_step() {
    let view = veteran().then(REST).view();
    assert!(view.adopt.is_some() && !view.keeps_books);
    assert_eq!((view.rewritable, view.buy_book), (vec![], None));
}

#[test]
fn the_free_step_fills_as_few_books_as_will_do() {
    let mut scene = veteran();
    assert_eq!(scene.play(Command::Adopt, &[]).events, [Event::Adopted { spells: 4, books: 2 }]);
    assert_eq!((scene.pages(0), scene.pages(1)), (vec![GLOW, HUSH, MOSS], vec![THORN]));
    assert_ne!(scene.character.books[0].book.id, scene.character.books[1].book.id);
    assert_eq!((scene.character.purse.gold, scene.refusal(memorise(&[GLOW, THORN]))), (10_000, None));

    let mut scene = veteran();
    scene.house.simple_books = true;
    assert_eq!(scene.then(Command::Adopt).pages(0), ALL);
}

#[test]
fn a_first_book_leaves_it_open_for_the_spells_that_were_known_before_and_for_no_others() {
    let looter = veteran().with(|it| it.books.push(book(LOOT, &[MOSS, DEW])));
    let mut scene = looter.worked_on(study(DEW));
    scene.play(FINISH, &[&[6]]);
    scene.lose(LOOT);
    let lost: Vec<_> = scene.lost().into_iter().map(|it| it.spell).collect();
    assert_eq!(lost, spells(&[MOSS, DEW]));
    assert_eq!(scene.then(Command::Adopt).pages(0), [GLOW, HUSH, THORN]);
}

#[test]
fn a_spell_that_has_been_in_a_book_is_never_free_again() {
    let had_a_book = Command::OwnBook { spells: ALL.map(key).into() };
    for scene in [veteran().then(Command::Adopt), veteran().then(had_a_book)] {
        assert_eq!(scene.with(|it| it.books.clear()).refusal(Command::Adopt), Some(Refusal::NoAdoption));
    }
}

#[test]
fn the_gm_can_offer_it_once_more_for_the_spells_that_have_no_legible_copy() {
    let mut scene = magician().with(|it| {
        it.known.extend(spells(&[MOSS, DEW]));
        it.books[1].book.writing = Writing::Cipher;
    });
    scene.gm(Command::OfferAdoption);
    let scene = scene.then(REST).then(Command::Adopt);
    assert_eq!(scene.pages(2), [MOSS, DEW]);
    assert_eq!(scene.with(|it| it.books.clear()).view().adopt, None);
}
