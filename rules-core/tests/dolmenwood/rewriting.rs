use rules_core::Refusal;
use rules_core::dolmenwood::*;

use crate::support::*;

#[test]
fn three_spells_of_rank_1_and_one_of_rank_2_take_5_weeks_5000gp_and_two_books() {
    let all = [GLOW, HUSH, MOSS, THORN];
    let scene = magician().with(|it| (it.known, it.books) = (spells(&all), vec![]));
    let lost: Vec<_> = scene.view().lost.iter().map(|lost| lost.terms).collect();
    assert_eq!(lost, [terms(1, 1_000), terms(1, 1_000), terms(1, 1_000), terms(2, 2_000)]);

    let scene = scene.then(Command::BuyBook);
    assert_eq!(scene.refusal(rewrite(&all)), Some(Refusal::NoRoom));
    assert!(scene.view().buy_book.is_some());
    let scene = scene.then(Command::BuyBook);
    assert_eq!(scene.view().buy_book, None);

    let scene = scene.worked_on(rewrite(&all));
    assert_eq!((scene.project().terms, scene.view().lost), (terms(5, 5_000), vec![]));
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
    assert_eq!(magician().then(Command::BuyBook).worked_on(rewrite(&[GLOW])).then(FINISH).pages(2), [GLOW]);
}
