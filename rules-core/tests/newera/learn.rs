use rules_core::CommonRefusal;
use rules_core::check::Degree::*;
use rules_core::check::{Criticals, Modifier};
use rules_core::newera::*;
use rules_core::time::Seconds;

use crate::support::*;

fn at_difficulty(difficulty: u8, meditation_level: i32) -> Scene {
    let mut scene = mage().entranced(meditation_level);
    scene.script().difficulty = Some(Difficulty::clamped(difficulty));
    scene
}

#[test]
fn rarity_sets_the_difficulty() {
    for (rarity, difficulty) in (0..).zip([15, 10, 15, 20, 25, 25, 25, 25, 25]) {
        let mut scene = mage().entranced(13);
        scene.script().spell.rarity = Rarity::clamped(rarity);
        assert_eq!(scene.check(learn(), &[]).difficulty, difficulty, "at rarity {rarity}");
    }
}

#[test]
fn the_kind_of_spell_sets_the_time() {
    for (kind, time) in [
        (Kind::Cantrip, 10),
        (Kind::Standard, 20),
        (Kind::Concentrated, 20),
        (Kind::Ritual, 30),
        (Kind::Enchantment, 60),
        (Kind::Quick, 10),
        (Kind::Channeled, 30),
        (Kind::Long, 30),
    ] {
        let mut scene = mage().entranced(13);
        scene.script().spell.kind = kind;
        scene.play(learn(), &[&[10]]);
        assert_eq!(scene.view().now, at(minutes(time)), "for {kind:?}");
    }
}

#[test]
fn the_gm_can_set_another_difficulty_and_time() {
    let mut scene = at_difficulty(17, 13);
    scene.script().minutes = Some(Minutes::clamped(45));
    let record = scene.play(learn(), &[&[10]]);
    assert_eq!(main_roll(&record).unwrap().check.difficulty, 17);
    assert_eq!(scene.view().now, at(minutes(45)));
}

#[test]
fn the_check_is_of_the_skill_in_the_spells_form() {
    let mut scene = mage().entranced(13);
    assert_eq!(scene.check(learn(), &[]).modifiers, [Modifier { source: "psionic", value: 5 }]);
    scene.script().spell.form = Some(Form::Divine);
    assert_eq!(scene.check(learn(), &[]).modifiers, [Modifier { source: "divine", value: 1 }]);
}

#[test]
fn a_spell_with_no_form_is_read_with_the_caster_level() {
    let mut scene = mage().entranced(13);
    scene.script().spell.form = None;
    assert_eq!(scene.check(learn(), &[]).modifiers, [Modifier { source: "caster-level", value: 2 }]);
}

#[test]
fn the_meditation_level_replaces_only_a_lower_total() {
    let check = mage().entranced(15).check(learn(), &[]);
    assert_eq!([2, 9, 10, 11].map(|face| check.grade(&[face]).unwrap().total), [15, 15, 15, 16]);
}

#[test]
fn a_replaced_natural_1_still_lowers_the_result() {
    assert_eq!(at_difficulty(15, 15).degree(learn(), 1), Failure);
    assert_eq!(at_difficulty(16, 15).degree(learn(), 1), CriticalFailure);
}

#[test]
fn a_setting_ignores_a_replaced_natural_1_under_either_rule_for_criticals() {
    for criticals in [Criticals::Stepped, Criticals::Natural] {
        let mut scene = at_difficulty(15, 15);
        scene.house = HouseRules { criticals, replaced_one_counts: false, ..scene.house };
        assert_eq!(scene.degree(learn(), 1), Success, "{criticals:?}");
    }
}

#[test]
fn a_natural_1_that_is_not_replaced_counts_whatever_the_setting() {
    let mut scene = at_difficulty(15, 15);
    scene.house.replaced_one_counts = false;
    assert_eq!(scene.degree(learn_with(modified(9)), 1), Failure);
}

#[test]
fn a_success_adds_the_spell_and_keeps_the_script_and_the_trance() {
    for face in [10, 20] {
        let mut scene = mage().entranced(13);
        let spell = known(&scene.script().spell);
        let record = scene.play(learn(), &[&[face]]);

        assert_eq!(record.changes[1..], [Change::Spell { spell: spell.clone(), before: false, after: true }]);
        assert_eq!(scene.character.known, [spell]);
        assert_eq!(scene.character.scripts, mage().character.scripts);
        assert!(matches!(scene.view().mind, Mind::SemiConscious { left_seconds: Seconds(2400), .. }));
    }
}

#[test]
fn a_failure_spends_the_time_and_may_be_tried_again_at_once() {
    let mut scene = at_difficulty(15, 13);
    scene.play(learn(), &[&[9]]);
    assert_eq!(scene.character.known, []);
    assert_eq!(scene.view().now, at(minutes(20)));
    assert_eq!(scene.refusal(learn()), None);
}

#[test]
fn a_critical_failure_spends_the_time_and_ends_the_trance_with_no_wait() {
    let mut scene = at_difficulty(15, 13);
    let record = scene.play(learn(), &[&[1]]);
    assert_eq!(record.events[1..], [Event::TranceEnded { cause: TranceEnd::Jarred }]);
    assert_eq!(scene.character.known, []);
    assert_eq!(scene.view().now, at(minutes(20)));
    assert_eq!(scene.refusal(learn()), Some(Refusal::NotInTrance));
    assert_eq!(scene.refusal(meditate()), None);
}

#[test]
fn an_attempt_may_end_on_the_last_second_of_the_trance() {
    let mut scene = mage().entranced(13);
    scene.play(pass(minutes(40)), &[]);
    let record = scene.play(learn(), &[&[10]]);
    assert_eq!(scene.character.known.len(), 1);
    assert_eq!(record.events.last(), Some(&Event::TranceEnded { cause: TranceEnd::RanOut }));
}

#[test]
fn an_attempt_one_second_too_long_is_refused() {
    let mut scene = mage().entranced(13);
    scene.play(pass(Seconds(2401)), &[]);
    assert_eq!(
        scene.refusal(learn()),
        Some(Refusal::TranceTooShort { needed_seconds: minutes(20), left_seconds: Seconds(1199) })
    );
}

#[test]
fn an_enchantment_fits_a_fresh_trance() {
    let mut scene = mage();
    scene.script().spell.kind = Kind::Enchantment;
    scene.play(meditate(), &[&[13]]);
    assert_eq!(scene.refusal(learn()), None);
}

#[test]
fn learning_needs_a_trance_and_no_combat() {
    assert_eq!(mage().refusal(learn()), Some(Refusal::NotInTrance));
    let mut scene = mage().entranced(13);
    scene.character.in_combat = true;
    assert_eq!(scene.refusal(learn()), Some(Refusal::InCombat));
}

#[test]
fn the_script_must_be_carried_or_shown() {
    for (place, refusal) in [
        (Place::Carried, None),
        (Place::Shown, None),
        (Place::Stored, Some(Refusal::ScriptStored)),
        (Place::Elsewhere, Some(Refusal::ScriptOutOfView)),
    ] {
        let mut scene = mage().entranced(13);
        scene.character.scripts[0].place = place;
        assert_eq!(scene.refusal(learn()), refusal, "{place:?}");
    }
}

#[test]
fn the_script_must_exist_and_be_complete_and_legible() {
    let mut scene = mage().entranced(13);
    scene.script().legible = false;
    assert_eq!(scene.refusal(learn()), Some(Refusal::ScriptIllegible));
    (scene.script().legible, scene.script().complete) = (true, false);
    assert_eq!(scene.refusal(learn()), Some(Refusal::ScriptIncomplete));
    scene.character.scripts.clear();
    assert_eq!(scene.refusal(learn()), Some(Refusal::MissingScript));
}

#[test]
fn a_known_spell_cannot_be_learned_again_under_another_name() {
    let mut scene = mage().entranced(13);
    scene.play(learn(), &[&[10]]);
    scene.script().spell.name = "Renamed".to_owned();
    assert_eq!(
        scene.refusal(learn()),
        Some(
            CommonRefusal::AlreadyKnown {
                spell: "Renamed".to_owned(),
                known_as: Some("Moth Whisper".into())
            }
            .into()
        )
    );
}
