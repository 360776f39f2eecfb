use rules_core::dolmenwood::*;

use crate::support::*;

fn purse([pellucidium, gold, silver, copper]: [u32; 4]) -> Purse {
    Purse { copper, silver, gold, pellucidium, banked: None }
}

#[test]
fn gold_goes_first_then_pellucidium_with_change_then_silver_and_copper() {
    for (before, after) in [
        ([5, 120, 7, 3], [5, 20, 7, 3]),
        ([2, 95, 7, 3], [1, 5, 7, 3]),
        ([10, 0, 0, 0], [0, 0, 0, 0]),
        ([4, 50, 95, 60], [0, 0, 0, 10]),
        ([0, 0, 0, 10_000], [0, 0, 0, 0]),
        ([u32::MAX, 1, u32::MAX, u32::MAX], [u32::MAX - 10, 1, u32::MAX, u32::MAX]),
    ] {
        let scene = magician().with(|it| it.purse = purse(before)).then(Command::BuyBook);
        assert_eq!(scene.character.purse, purse(after), "{before:?}");
    }
}

#[test]
fn one_copper_too_few_is_too_few() {
    let scene = magician().with(|it| it.purse = purse([9, 9, 9, 9]));
    assert_eq!(scene.refusal(Command::BuyBook), Some(Refusal::TooPoor { cost: 100, held: 99 }));
}

#[test]
fn banked_gold_falls_by_what_is_paid_and_stops_at_nothing() {
    for (before, after) in [(Some(25_050), Some(15_050)), (Some(4_000), Some(0)), (None, None)] {
        assert_eq!(
            magician().with(|it| it.purse.banked = before).then(Command::BuyBook).character.purse.banked,
            after
        );
    }
}
