use rules_core::CommonRefusal;
use rules_core::newera::*;
use rules_core::time::Seconds;

use crate::support::*;

fn interrupt(after: Option<Seconds>) -> Command {
    Command::Interrupt { record: RECORD.to_owned(), after }
}

/// An apprentice who has just learned a spell, unlocked and honed.
fn after_a_triumph() -> Scene {
    let mut scene = apprentice().entranced(13).run_by_gm();
    scene.script().spell.level = 3;
    scene.play(learn(), &[&[15], &[19]]);
    scene
}

#[test]
fn an_interrupted_meditate_spends_the_time_given_and_may_be_tried_again_at_once() {
    for time in [Seconds::ZERO, minutes(25), hours(1)] {
        let mut scene = mage();
        let record = scene.play(meditate_with(broken_after(time)), &[]);
        assert_eq!(record.events, [Event::Interrupted { reading: false, spell: None, seconds: time }]);
        assert_eq!((scene.view().now, scene.view().mind), (at(time), Mind::Awake));
    }
}

#[test]
fn an_interrupted_meditate_still_ends_the_earlier_trance() {
    let mut scene = mage().entranced(19);
    scene.play(meditate_with(broken_after(minutes(1))), &[]);
    assert_eq!(scene.view().mind, Mind::Awake);
}

#[test]
fn an_interrupted_reading_teaches_nothing_and_keeps_the_trance() {
    let mut scene = mage().entranced(19);
    scene.play(learn_with(broken_after(minutes(5))), &[]);
    assert_eq!(scene.character.known, []);
    assert_eq!(scene.view().now, at(minutes(5)));
    assert_eq!(scene.refusal(learn()), None);
}

#[test]
fn an_interruption_cannot_come_after_the_end() {
    let scene = mage().entranced(13);
    let late = |limit_seconds| Some(Refusal::LateInterruption { limit_seconds });
    assert_eq!(scene.refusal(meditate_with(broken_after(Seconds(3601)))), late(hours(1)));
    assert_eq!(scene.refusal(learn_with(broken_after(Seconds(1201)))), late(minutes(20)));
    assert_eq!(after_a_triumph().refusal(interrupt(Some(Seconds(1201)))), late(minutes(20)));
}

#[test]
fn a_declared_interruption_replaces_any_result_of_meditating_and_spends_the_whole_hour() {
    for face in [1, 12, 13, 20] {
        let mut scene = mage().run_by_gm();
        scene.play(meditate(), &[&[face]]);
        let record = scene.play(interrupt(None), &[]);
        assert_eq!(record.events[0], Event::Replaced { record: RECORD.to_owned() });
        assert_eq!((scene.view().now, scene.view().mind), (at(hours(1)), Mind::Awake), "on a {face}");
    }
}

#[test]
fn it_takes_back_the_spell_the_unlocking_and_the_honing() {
    let mut scene = after_a_triumph();
    let record = scene.play(interrupt(None), &[]);

    let (now, before) = (&scene.character, apprentice().character);
    assert_eq!((now.caster_level, now.energy), (before.caster_level, before.energy));
    assert_eq!((&now.skills, &now.known), (&before.skills, &before.known));
    assert!(matches!(record.changes.last(), Some(Change::Spell { before: true, after: false, .. })));
    assert_eq!(scene.view().now, at(minutes(20)));
}

#[test]
fn it_leaves_a_spell_that_was_on_the_list_before() {
    let mut scene = apprentice().entranced(13).run_by_gm();
    scene.character.known = vec![known(&scene.script().spell)];
    scene.play(learn(), &[&[15]]);
    scene.play(interrupt(None), &[]);
    assert_eq!((scene.character.is_locked(), scene.character.known.len()), (true, 1));
}

#[test]
fn it_gives_back_unspent_time_and_a_trance_that_the_roll_ended() {
    let mut scene = mage().entranced(13).run_by_gm();
    scene.script().difficulty = Some(Difficulty::clamped(20));
    scene.play(learn(), &[&[1]]);
    assert_eq!(scene.view().mind, Mind::Awake);

    scene.play(interrupt(Some(minutes(5))), &[]);
    assert!(
        matches!(scene.view().mind, Mind::SemiConscious { left_seconds, .. } if left_seconds == minutes(55))
    );
}

#[test]
fn it_happens_when_the_action_did_though_the_world_has_moved_on() {
    let mut scene = after_a_triumph();
    scene.table.world_time = at(hours(5));
    scene.play(interrupt(Some(minutes(5))), &[]);
    assert_eq!(scene.character.state.clock, Some(at(minutes(5))));
}

#[test]
fn only_the_gm_declares_one() {
    let mut scene = after_a_triumph();
    scene.table.gm = false;
    assert_eq!(scene.refusal(interrupt(None)), Some(CommonRefusal::GmOnly.into()));
}

#[test]
fn only_the_last_action_can_be_interrupted() {
    let earlier = Command::Interrupt { record: "earlier".to_owned(), after: None };
    assert_eq!(after_a_triumph().refusal(earlier), Some(CommonRefusal::NotLastAction.into()));
}

#[test]
fn only_a_rolled_action_can_be_interrupted() {
    for command in [
        pass(minutes(1)),
        meditate_with(broken_after(minutes(1))),
        learn_with(broken_after(minutes(1))),
        interrupt(None),
    ] {
        let mut scene = after_a_triumph();
        scene.script().spell = spell("Second Glance", 1);
        scene.play(command, &[]);
        assert_eq!(scene.refusal(interrupt(None)), Some(Refusal::NotInterruptible));
    }
}

#[test]
fn a_result_stands_once_any_of_its_values_has_changed_again() {
    let refused = |what, change: fn(&mut Character)| {
        let mut scene = after_a_triumph().overridden();
        change(&mut scene.character);
        assert_eq!(scene.refusal(interrupt(None)), Some(Refusal::ChangedSince { what }));
    };
    refused(Value::Trance, |character| character.state.trance = None);
    refused(Value::CasterLevel, |character| character.caster_level = CasterLevel::MAX);
    refused(Value::Energy, |character| character.energy.value -= 1);
    refused(Value::Skill, |character| character.skills[0].level = SkillLevel::MAX);
    refused(Value::Spell, |character| character.known.clear());
}

#[test]
fn a_reading_can_be_interrupted_after_its_script_has_been_given_away() {
    let mut scene = after_a_triumph().run_by_gm();
    scene.character.scripts.clear();
    scene.play(interrupt(None), &[]);
    assert_eq!(scene.character.known, []);
}

#[test]
fn the_gm_can_break_a_trance_at_any_time() {
    let mut scene = mage().entranced(15);
    scene.play(pass(minutes(10)), &[]);
    assert_eq!(scene.view().break_trance, None);
    let mut scene = scene.run_by_gm();
    let record = scene.play(scene.view().break_trance.unwrap().command, &[]);
    assert_eq!(record.events, [Event::TranceEnded { cause: TranceEnd::Broken }]);
}
