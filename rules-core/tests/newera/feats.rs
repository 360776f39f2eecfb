use rules_core::check::Degree::*;
use rules_core::check::{Criticals, Reason};
use rules_core::newera::{Feats, Kind, Mind, Minutes};

use crate::support::*;

fn with(feats: Feats) -> Scene {
    let mut scene = mage();
    scene.character.feats = feats;
    scene
}

fn level_headed() -> Scene {
    with(Feats { level_headed: true, ..Feats::default() })
}

#[test]
fn gifted_student_adds_5_to_learn_spell_alone() {
    let scene = with(Feats { gifted_student: true, ..Feats::default() }).entranced(13);
    assert_eq!(scene.check(learn(), &[]).modifier(), 10);
    assert_eq!(scene.check(meditate(), &[]).modifier(), 0);
}

#[test]
fn mindfulness_mastery_adds_3_to_meditating_with_wisdom() {
    let scene = with(Feats { mindfulness: 1, ..Feats::default() });
    assert_eq!([9, 10].map(|face| scene.degree(meditate_wisely(), face)), [Failure, Success]);
    assert_eq!(scene.check(meditate(), &[]).modifier(), 0);
}

#[test]
fn its_second_tier_keeps_the_bonus_and_succeeds_automatically_with_wisdom() {
    let scene = with(Feats { mindfulness: 2, ..Feats::default() });
    assert_eq!(scene.check(meditate_wisely(), &[]).modifier(), 3);
    assert_eq!(scene.odds(meditate_wisely()).chance(), 1.0);
    assert_eq!(scene.odds(meditate()), mage().odds(meditate()));
}

#[test]
fn level_headed_is_never_worse_than_a_success() {
    for criticals in [Criticals::Stepped, Criticals::Natural] {
        let mut scene = level_headed();
        scene.house.criticals = criticals;
        for command in [meditate(), meditate_wisely(), meditate_with(modified(-30))] {
            assert_eq!(in_order(scene.odds(command)), [0., 0., 0.95, 0.05], "{criticals:?}");
        }
    }
}

#[test]
fn an_automatic_meditate_still_rolls_and_counts_as_at_least_13() {
    for (face, expected) in [(1, 13), (12, 13), (17, 17)] {
        let mut scene = level_headed();
        scene.play(meditate(), &[&[face]]);
        assert!(
            matches!(scene.view().mind, Mind::SemiConscious { level, .. } if level == Some(expected)),
            "{face}"
        );
    }
}

#[test]
fn the_roll_credits_the_feat_whenever_it_averted_a_failure() {
    for (modifier, face, twist) in
        [(0, 12, Some(Reason::Automatic)), (12, 1, Some(Reason::Automatic)), (0, 13, None)]
    {
        let roll = level_headed().check(meditate_with(modified(modifier)), &[]).grade(&[face]).unwrap();
        assert_eq!(roll.twist, twist, "a {face} at {modifier}");
    }
}

#[test]
fn an_interruption_spoils_even_an_automatic_meditate() {
    assert_eq!(level_headed().odds(meditate_with(broken_after(minutes(30)))).chance(), 0.0);
}

#[test]
fn fast_reader_gives_the_shorter_of_15_minutes_and_the_scripts_time() {
    for (kind, set_by_gm, time) in [
        (Kind::Cantrip, None, 10),
        (Kind::Standard, None, 15),
        (Kind::Enchantment, None, 15),
        (Kind::Cantrip, Some(50), 15),
    ] {
        let mut scene = with(Feats { fast_reader: true, ..Feats::default() }).entranced(13);
        scene.script().spell.kind = kind;
        scene.script().minutes = set_by_gm.map(Minutes::clamped);
        scene.play(learn(), &[&[10]]);
        assert_eq!(scene.view().now, at(minutes(time)), "for {kind:?}");
    }
}
