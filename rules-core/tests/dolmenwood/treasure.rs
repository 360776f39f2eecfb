use rules_core::dolmenwood::*;

use crate::support::*;

fn roll(ranks: &[u8], seed: u32) -> Result<Vec<Spell>, Refusal> {
    let ranks = ranks.iter().copied().map(Rank::clamped).collect();
    Hoard { spells: spells(&[GLOW, GLOW, HUSH, MOSS, THORN]), ranks, seed }.roll()
}

#[test]
fn a_hoard_holds_a_different_spell_for_each_rank_wanted_and_depends_only_on_its_seed() {
    for seed in 0..50 {
        let found = roll(&[1, 2, 1], seed).unwrap();
        assert_eq!(found.iter().map(|spell| spell.rank.get()).collect::<Vec<_>>(), [1, 2, 1]);
        assert_ne!(found[0], found[2]);
        assert_eq!(roll(&[1, 2, 1], seed), Ok(found));
    }
}

#[test]
fn every_spell_is_about_as_likely_however_many_copies_there_are() {
    for name in [GLOW, HUSH, MOSS] {
        let count = (0..900).filter(|&seed| roll(&[1], seed) == Ok(spells(&[name]))).count();
        assert!((250..350).contains(&count), "{name}: {count}");
    }
}

#[test]
fn too_few_spells_of_a_rank_are_refused() {
    assert_eq!(roll(&[1, 1, 1, 1], 0), Err(Refusal::TooFewSpells { rank: 1 }));
    assert_eq!(roll(&[1, 6], 0), Err(Refusal::TooFewSpells { rank: 6 }));
}
