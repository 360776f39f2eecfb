//! Drawing treasure.

use rules_core::hoard::{Candidate, Hoard, Lot};
use rules_core::key::SpellKey;

fn key(name: &str) -> SpellKey {
    serde_json::from_value(name.into()).unwrap()
}

/// "a" comes twice. The first three are of level 1, and only "c" and "d" have a form and a rarity.
fn hoard(lots: Vec<Lot>, seed: u32) -> Hoard {
    let spell = |(name, level): (&str, u8)| Candidate {
        key: key(name),
        level,
        form: (name > "b").then(|| "divine".into()),
        rarity: (name > "b").then_some(level),
    };
    let spells = [("a", 1), ("a", 1), ("b", 1), ("c", 1), ("d", 2)].map(spell).into();
    Hoard { spells, lots, seed, ..Hoard::default() }
}

fn of_level(level: u8, count: usize) -> Lot {
    Lot { count, levels: vec![level], ..Lot::default() }
}

#[test]
fn each_line_is_a_different_spell_of_its_lot_and_depends_only_on_the_seed() {
    for seed in 0..50 {
        let hoard = hoard(vec![of_level(1, 2), of_level(2, 1)], seed);
        let drawn = hoard.draw();
        assert!(drawn[0] != drawn[1] && !drawn[..2].contains(&key("d")));
        assert_eq!((&drawn[2], &hoard.draw()), (&key("d"), &drawn));
    }
}

#[test]
fn every_spell_is_about_as_likely_however_many_copies_there_are() {
    for name in ["a", "b", "c"] {
        let count = (0..900).filter(|&seed| hoard(vec![of_level(1, 1)], seed).draw() == [key(name)]).count();
        assert!((250..350).contains(&count), "{name}: {count}");
    }
}

#[test]
fn forms_rarities_and_what_is_known_narrow_the_draw_which_then_comes_short() {
    let divine = Lot { count: 9, forms: vec!["divine".into()], ..Lot::default() };
    assert_eq!(hoard(vec![Lot { rarities: vec![2], ..divine.clone() }], 0).draw(), [key("d")]);
    assert_eq!(Hoard { excluded: vec![key("d")], ..hoard(vec![divine], 0) }.draw(), [key("c")]);
}

#[test]
fn a_reroll_changes_its_own_line_alone_and_comes_round_again() {
    let draw = |rerolls: &[usize]| {
        Hoard { rerolls: rerolls.into(), ..hoard(vec![of_level(1, 2), of_level(2, 1)], 7) }.draw()
    };
    let (first, second) = (draw(&[]), draw(&[0]));
    assert!(!first.contains(&second[0]));
    assert_eq!(first[1..], second[1..]);
    assert_eq!([draw(&[0, 0]), draw(&[2, 99])], [first.clone(), first]);
}
