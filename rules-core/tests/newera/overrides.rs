use rules_core::newera::*;
use rules_core::time::Seconds;
use rules_core::{CommonRefusal, Prospect, Ruleset};

use crate::support::*;

fn reader(change: impl FnOnce(&mut Scene)) -> Scene {
    let mut scene = mage().entranced(13);
    change(&mut scene);
    scene
}

/// Each game rule, with a scene and a command that break it alone.
fn game_rules() -> Vec<(Scene, Command, Refusal)> {
    let short = Refusal::TranceTooShort { needed_seconds: minutes(20), left_seconds: minutes(5) };
    let waiting = reader(|scene| drop(scene.play(meditate(), &[&[5]])));
    vec![
        (reader(|scene| scene.character.in_combat = true), meditate(), Refusal::InCombat),
        (waiting, meditate(), Refusal::MustWait { left_seconds: hours(1) }),
        (mage(), learn(), Refusal::NotInTrance),
        (reader(|scene| scene.table.world_time = at(minutes(55))), learn(), short),
        (reader(|scene| scene.character.in_combat = true), learn(), Refusal::InCombat),
        (reader(|scene| scene.script().complete = false), learn(), Refusal::ScriptIncomplete),
        (reader(|scene| scene.script().legible = false), learn(), Refusal::ScriptIllegible),
        (reader(|scene| scene.character.scripts[0].place = Place::Stored), learn(), Refusal::ScriptStored),
        (
            reader(|scene| scene.character.scripts[0].place = Place::Elsewhere),
            learn(),
            Refusal::ScriptOutOfView,
        ),
        (classless().entranced(13), learn(), Refusal::NoSpellcasting),
    ]
}

fn classless() -> Scene {
    let mut scene = apprentice();
    scene.character.classes.clear();
    scene
}

#[test]
fn the_gm_can_waive_each_game_rule_and_the_record_says_which() {
    for (scene, command, refusal) in game_rules() {
        assert_eq!(scene.overridden().play(command, &[&[15]]).waived, [refusal]);
    }
}

#[test]
fn a_rule_holds_for_a_gm_who_does_not_override_it() {
    for (scene, command, refusal) in game_rules() {
        assert_eq!(
            NewEra::prospect(&scene.run_by_gm(), &command),
            Prospect::Closed { refusal, waivable: true }
        );
    }
}

#[test]
fn a_player_cannot_override() {
    for (mut scene, command, refusal) in game_rules() {
        scene.table.overriding = true;
        assert_eq!(scene.refusal(command.clone()), Some(refusal.clone()));
        assert_eq!(NewEra::prospect(&scene, &command), Prospect::Closed { refusal, waivable: false });
    }
}

#[test]
fn what_would_make_no_sense_cannot_be_waived() {
    let learned = reader(|scene| drop(scene.play(learn(), &[&[10]])));
    for (scene, command, refusal) in [
        (
            learned,
            learn(),
            CommonRefusal::AlreadyKnown { spell: "Moth Whisper".to_owned(), known_as: None }.into(),
        ),
        (reader(|scene| scene.character.scripts.clear()), learn(), Refusal::MissingScript),
        (mage(), Command::Unlock, Refusal::AlreadyUnlocked),
        (mage(), Command::RaiseCasterLevel, Refusal::NothingToRaise),
        (apprentice(), Command::FirstCast, Refusal::NoFirstSpell),
        (mage(), Command::Wake, Refusal::NotInTrance),
        (mage(), pass(Seconds::ZERO), CommonRefusal::NoTime.into()),
        (
            mage(),
            meditate_with(broken_after(hours(2))),
            Refusal::LateInterruption { limit_seconds: hours(1) },
        ),
        (
            mage(),
            Command::Interrupt { record: RECORD.to_owned(), after: None },
            CommonRefusal::NotLastAction.into(),
        ),
    ] {
        assert_eq!(
            NewEra::prospect(&scene.overridden(), &command),
            Prospect::Closed { refusal, waivable: false }
        );
    }
}

#[test]
fn every_rule_that_was_waived_is_listed_and_no_other() {
    let mut scene = mage().overridden();
    assert_eq!(scene.clone().play(meditate(), &[&[15]]).waived, []);
    scene.script().legible = false;
    assert_eq!(scene.play(learn(), &[&[15]]).waived, [Refusal::ScriptIllegible, Refusal::NotInTrance]);
}

#[test]
fn learning_with_no_trance_has_no_meditation_level_to_fall_back_on() {
    assert_eq!(mage().overridden().check(learn(), &[]).floor, None);
}

#[test]
fn meditating_through_a_wait_puts_the_new_result_in_its_place() {
    let mut scene = mage().overridden();
    scene.play(meditate(), &[&[1]]);
    scene.play(meditate(), &[&[15]]);
    scene.play(Command::Wake, &[]);
    assert_eq!(scene.view().mind, Mind::Awake);
}

#[test]
fn learning_despite_a_table_of_0_leaves_the_character_locked() {
    let mut scene = classless().entranced(13).overridden();
    scene.play(learn(), &[&[15]]);
    assert_eq!(scene.character.known.len(), 1);
    assert!(scene.character.is_locked());
}

#[test]
fn unlocking_despite_a_table_of_0_gives_caster_level_1() {
    let record = classless().overridden().play(Command::Unlock, &[]);
    assert_eq!(record.events, [Event::Unlocked { caster_level: CasterLevel::clamped(1), energy: 20 }]);
    assert_eq!(record.waived, [Refusal::NoSpellcasting]);
}
