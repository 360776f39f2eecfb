use rules_core::dolmenwood::*;

use crate::support::*;

#[test]
fn three_spells_of_rank_1_and_one_of_rank_2_take_5_weeks_5000gp_and_two_books() {
    let all = [GLOW, HUSH, MOSS, THORN];
    let scene = magician().with(|it| (it.known, it.books) = (spells(&all), vec![]));
    let lost: Vec<_> = scene.lost().iter().map(|lost| lost.terms).collect();
    assert_eq!(lost, [terms(1, 1_000), terms(1, 1_000), terms(1, 1_000), terms(2, 2_000)]);

    assert_eq!(scene.refusal(rewrite(&all)), Some(Refusal::NoRoom { books: 2 }));
    let scene = scene.then(Command::BuyBook);
    assert_eq!(scene.refusal(rewrite(&all)), Some(Refusal::NoRoom { books: 1 }));
    assert!(scene.view().buy_book.is_some());
    let scene = scene.then(Command::BuyBook);

    let scene = scene.worked_on(rewrite(&all));
    assert_eq!((scene.project().terms, scene.lost()), (terms(5, 5_000), vec![]));
    let scene = scene.then(FINISH);
    assert_eq!((scene.pages(0), scene.pages(1)), (vec![GLOW, HUSH, MOSS], vec![THORN]));
    assert_eq!(scene.character.purse.gold, 4_800);
}

#[test]
fn free_space_in_a_used_book_will_do() {
    let scene = magician().with(|it| it.known.push(spell(DEW))).worked_on(rewrite_in(OWN, DEW));
    assert_eq!(scene.then(FINISH).pages(0), [GLOW, HUSH, DEW]);
}

#[test]
fn a_spare_copy_can_be_made_of_a_spell_that_is_not_lost() {
    let spare = magician().view().rewritable.remove(0);
    assert_eq!((spare.spell, spare.lost), (spell(GLOW), false));
    assert_eq!(magician().then(Command::BuyBook).worked_on(rewrite(&[GLOW])).then(FINISH).pages(2), [GLOW]);
}

fn robbed_of(names: &[&str]) -> Scene {
    magician()
        .with(|it| (it.known, it.books) = (spells(names), vec![book("First", &[]), book("Second", &[])]))
}

#[test]
fn spells_for_any_book_make_way_for_one_that_names_its_book() {
    let anywhere = [GLOW, HUSH, MOSS].map(|name| Rewriting { spell: key(name), book: None });
    let entries =
        anywhere.into_iter().chain([Rewriting { spell: key(THORN), book: Some("First".into()) }]).collect();
    let scene = robbed_of(&[GLOW, HUSH, MOSS, THORN]).worked_on(Command::Rewrite { entries }).then(FINISH);
    assert_eq!((scene.pages(0), scene.pages(1)), (vec![GLOW, HUSH, THORN], vec![MOSS]));
}

#[test]
fn a_spell_moves_aside_for_one_that_only_its_book_can_take() {
    let scene = magician().with(|it| {
        it.known = spells(&[GLOW, HUSH, MOSS, DEW]);
        it.books = vec![book("First", &[GLOW, HUSH]), book("Second", &[MOSS, STORM])];
    });
    let scene = scene.worked_on(rewrite(&[DEW, MOSS])).then(FINISH);
    assert_eq!((scene.pages(0), scene.pages(1)), (vec![GLOW, HUSH, MOSS], vec![MOSS, STORM, DEW]));
}

#[test]
fn a_rewrite_whose_blanks_are_lost_says_how_many_to_buy_and_is_then_finished() {
    let all = [GLOW, HUSH, MOSS, THORN];
    let mut scene = robbed_of(&all).worked_on(rewrite(&all)).with(|it| it.books.clear());
    for books in [2, 1] {
        let view = scene.view();
        let elsewhere = view.projects[0].finish_elsewhere.as_ref().unwrap();
        assert_eq!(elsewhere.prospect.refusal(), Some(&Refusal::NoRoom { books }));
        scene = scene.then(view.buy_book.unwrap().command);
    }
    assert_eq!(scene.then(FINISH_ELSEWHERE).lost(), []);
}
