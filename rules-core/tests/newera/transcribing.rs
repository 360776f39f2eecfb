//! Writing scripts, and identifying them.

use rules_core::newera::{CasterLevel, Class, Command, Refusal, Script, Secrecy};

use crate::support::*;

/// The mage, in a trance, who knows a spell of this level and is about to write it.
fn scribe(level: u8) -> (Scene, Command) {
    let (mut scene, spell) = (mage().entranced(13).run_by_gm(), spell("Ink Moth", level));
    scene.character.knows_transcribe = true;
    scene.character.known.push(known(&spell));
    let command = Command::Transcribe { spell: spell.key.clone() };
    scene.character.original = Some(Script::new(String::new(), spell));
    (scene, command)
}

#[test]
fn a_script_takes_twenty_minutes_of_the_trance_and_undo_takes_it_away() {
    let (mut scene, write) = scribe(2);
    scene.play(write.clone(), &[]);
    assert_eq!(
        (scene.view().now, &*scene.character.scripts[1].script.spell.name),
        (at(minutes(20)), "Ink Moth")
    );
    scene.play(UNDO, &[]);
    assert_eq!(scene.character.scripts.len(), 1);

    scene.play(pass(minutes(41)), &[]);
    assert_eq!(
        scene.refusal(write),
        Some(Refusal::TranceTooShort { needed_seconds: minutes(20), left_seconds: minutes(19) })
    );
}

#[test]
fn transcribe_spell_stops_at_the_caster_level_and_a_spell_scribe_does_not() {
    let (mut scene, write) = scribe(3);
    assert_eq!(scene.refusal(write.clone()), Some(Refusal::AboveCasterLevel { level: 3, caster_level: 2 }));
    scene.character.knows_transcribe = false;
    scene.character.classes = vec![class(Class::Scholar, 14)];
    assert_eq!(scene.refusal(write.clone()), Some(Refusal::CannotTranscribe));
    scene.character.classes = vec![class(Class::Scholar, 15)];
    scene.character.caster_level = CasterLevel::clamped(1);
    assert_eq!(scene.refusal(write), None);
}

#[test]
fn an_unidentified_script_shows_its_guise_until_it_is_learned() {
    let mut scene = mage().entranced(13).run_by_gm();
    scene.script().guise = Some("A damp scroll".into());
    let sight = scene.seen_by("player").view().scripts.remove(0).sight;
    assert_eq!(
        (sight.title.as_deref(), sight.spell.name, sight.spell.level),
        (Some("A damp scroll"), None, None)
    );

    scene.play(learn(), &[&[1]]);
    assert!(scene.script().guise.is_some());
    scene.play(learn(), &[&[10]]);
    assert_eq!(scene.script().guise, None);
    scene.play(UNDO, &[]);
    assert_eq!(scene.script().guise.as_deref(), Some("A damp scroll"));
}

#[test]
fn a_player_is_told_of_the_reading_that_identifies_a_script_and_of_no_other() {
    let is_told = |secrecy, face| {
        let mut scene = mage().entranced(1);
        (scene.script().guise, scene.script().secrecy) = (Some("A damp scroll".into()), secrecy);
        let rolls: &[&[u8]] = &[&[face]];
        scene.play(learn(), rolls).audience.is_everyone()
    };
    assert_eq!([is_told(None, 19), is_told(None, 2), is_told(Some(Secrecy::Name), 19)], [true, false, false]);
}
