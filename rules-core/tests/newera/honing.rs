use rules_core::dice::Keep;
use rules_core::newera::*;

use crate::support::*;

/// A Learn Spell roll that succeeds.
const LEARNED: &[u8] = &[10];

/// Psionic 2, about to learn a level 3 spell, and knowing this many other such spells.
fn knowing(others: usize) -> Scene {
    let mut scene = mage().entranced(13);
    scene.script().spell = spell("Glass Thought", 3);
    scene.character.known = (0..others).map(|n| known(&spell(&format!("Other {n}"), 3))).collect();
    scene
}

fn difficulty(scene: &Scene) -> i32 {
    scene.check(learn(), &[LEARNED]).difficulty
}

fn is_honed(record: &Record) -> bool {
    record.events.iter().any(|event| matches!(event, Event::Honed { .. }))
}

#[test]
fn the_published_example_goes_from_20_to_15_after_a_failure() {
    let mut scene = knowing(0);
    assert_eq!(difficulty(&scene), 20);
    scene.play(learn(), &[LEARNED, &[17]]);
    assert_eq!(scene.psionic().level.get(), 2);

    scene.script().spell = spell("Second Glance", 4);
    assert_eq!(difficulty(&scene), 15);
    scene.play(learn(), &[LEARNED, &[13]]);
    assert_eq!(scene.psionic().level.get(), 3);
}

#[test]
fn each_other_spell_above_the_skill_takes_off_5() {
    assert_eq!([0, 1, 2, 3].map(|others| difficulty(&knowing(others))), [20, 15, 10, 5]);
}

#[test]
fn with_four_or_more_it_succeeds_with_no_roll() {
    for others in [4, 5, 300] {
        let record = knowing(others).play(learn(), &[LEARNED]);
        let honed = Event::Honed { form: Form::Psionic, roll: None, level: Some(SkillLevel::clamped(3)) };
        assert_eq!(record.events.last(), Some(&honed), "with {others}");
    }
}

#[test]
fn a_tie_or_a_critical_success_raises_that_one_skill_by_1() {
    for face in [18, 20] {
        let mut scene = knowing(0);
        scene.play(learn(), &[LEARNED, &[face]]);
        let levels: Vec<_> = scene.character.skills.iter().map(|skill| skill.level.get()).collect();
        assert_eq!(levels, [3, 2], "on a {face}");
    }
}

#[test]
fn a_critical_failure_to_hone_costs_nothing() {
    let mut scene = knowing(0);
    scene.play(learn(), &[LEARNED, &[1]]);
    assert_eq!((scene.psionic().level.get(), scene.character.known.len()), (2, 1));
    assert!(matches!(scene.view().mind, Mind::SemiConscious { .. }));
}

#[test]
fn spells_of_other_forms_or_no_higher_than_the_skill_do_not_help() {
    let mut scene = knowing(0);
    scene.character.known = vec![
        known(&spell("Equal", 2)),
        KnownSpell { form: Some(Form::Divine), ..known(&spell("Prayer", 5)) },
        KnownSpell { form: None, ..known(&spell("Formless", 5)) },
    ];
    assert_eq!(difficulty(&scene), 20);
}

#[test]
fn copies_of_one_spell_count_once() {
    let mut scene = knowing(1);
    scene.character.known.extend_from_within(..);
    assert_eq!(difficulty(&scene), 15);
}

#[test]
fn an_enchantment_hones_and_counts_as_a_spell() {
    let mut scene = knowing(0);
    scene.script().spell.kind = Kind::Enchantment;
    assert!(is_honed(&scene.play(learn(), &[LEARNED, &[2]])));

    scene.script().spell = spell("Second Glance", 3);
    assert_eq!(difficulty(&scene.entranced(13)), 15);
}

#[test]
fn only_the_caster_level_is_added_with_no_advantage_and_no_floor() {
    let mut scene = knowing(0);
    scene.character.feats.gifted_student = true;
    scene.play(meditate(), &[&[20]]);
    let check = scene.check(learn_with(Circumstances { advantage: true, ..modified(4) }), &[&[10, 10]]);
    assert_eq!((check.modifier(), check.dice.keep, check.floor), (2, Keep::Only, None));
}

#[test]
fn unlocking_comes_first_and_lends_its_caster_level() {
    let mut scene = apprentice().entranced(13);
    scene.character.classes = vec![class(Class::Scholar, 9)];
    scene.script().spell.level = 3;
    assert_eq!(scene.check(learn(), &[LEARNED]).modifier(), 4);
}

#[test]
fn a_spell_no_higher_than_the_skill_does_not_hone() {
    let mut scene = knowing(4);
    scene.script().spell.level = 2;
    assert!(!is_honed(&scene.play(learn(), &[LEARNED])));
}

#[test]
fn a_spell_with_no_form_does_not_hone() {
    let mut scene = knowing(4);
    scene.script().spell.form = None;
    assert!(!is_honed(&scene.play(learn(), &[LEARNED])));
}

#[test]
fn a_spell_that_was_not_learned_does_not_hone() {
    assert!(!is_honed(&knowing(4).play(learn(), &[&[1]])));
}

#[test]
fn the_skill_stops_at_10() {
    let mut scene = knowing(0);
    scene.psionic().level = SkillLevel::clamped(9);
    scene.script().spell = spell("Summit", 11);
    scene.play(learn(), &[LEARNED, &[19]]);
    assert_eq!(scene.psionic().level.get(), 10);

    scene.script().spell = spell("Beyond", 12);
    assert!(!is_honed(&scene.play(learn(), &[LEARNED])));
}
