//! What a user may know, and who is told of an action.

use rules_core::newera::*;
use rules_core::{Audience, Prospect, RollMode, Ruleset};

use crate::support::*;

const BLIND: Audience = Audience::Whisper { gms: true, users: Vec::new(), blind: true };

/// The player's own table, after they have meditated with this face in this mode.
fn meditated(mode: RollMode, face: u8) -> (Scene, Record) {
    let mut scene = mage().seen_by("pat");
    scene.table.chosen_mode = Some(mode);
    let record = scene.play(meditate(), &[&[face]]);
    scene.table.chosen_mode = None;
    (scene, record)
}

fn as_gm(scene: &Scene) -> Scene {
    scene.seen_by("gm").run_by_gm()
}

#[test]
fn after_a_blind_success_a_player_is_shown_the_same_whatever_the_die() {
    let shown = |face| {
        let (mut scene, record) = meditated(RollMode::Blind, face);
        let (view, prospect) = (scene.view(), NewEra::prospect(&scene, &learn()));
        let later = scene.play(pass(minutes(10)), &[]);
        (view, prospect, NewEra::redacted(record, &scene.table), NewEra::redacted(later, &scene.table))
    };
    for face in 14..=20 {
        assert_eq!(shown(face), shown(13));
    }
    let (view, prospect, ..) = shown(13);
    assert!(matches!(view.mind, Mind::SemiConscious { level: None, .. }) && view.scripts[0].at_least);
    assert_eq!(prospect, Prospect::Open { odds: None });
}

#[test]
fn a_meditation_level_is_shown_to_those_who_saw_its_roll_and_to_the_gm() {
    let (scene, _) = meditated(RollMode::Gm, 17);
    let told = |scene: Scene| matches!(scene.view().mind, Mind::SemiConscious { level: Some(17), .. });
    assert_eq!([scene.clone(), as_gm(&scene), scene.seen_by("observer")].map(told), [true, true, false]);
}

#[test]
fn learning_in_a_blind_trance_is_blind_whatever_the_player_chooses() {
    for mode in [None, Some(RollMode::Public), Some(RollMode::Own)] {
        let (mut scene, _) = meditated(RollMode::Blind, 17);
        scene.table.chosen_mode = mode;
        assert_eq!(scene.play(learn(), &[&[10]]).audience, BLIND);
    }
}

#[test]
fn a_card_that_follows_from_a_private_action_has_its_audience() {
    let interrupt = Command::Interrupt { record: RECORD.into(), after: None };
    for command in [UNDO, interrupt, pass(minutes(10)), Command::Wake] {
        for (mode, users) in [(RollMode::Blind, &["gm"][..]), (RollMode::Gm, &["gm", "pat"])] {
            assert_eq!(as_gm(&meditated(mode, 17).0).play(command.clone(), &[]).audience, gms_and(users));
        }
    }
}

#[test]
fn a_card_with_no_roll_is_never_blind() {
    let mut scene = mage().seen_by("pat");
    scene.table.roll_mode = RollMode::Blind;
    assert_eq!(scene.play(pass(minutes(10)), &[]).audience, gms_and(&["pat"]));
}

#[test]
fn the_cards_of_a_hidden_actor_go_to_the_gms_unless_a_mode_is_chosen_for_the_action() {
    let mut scene = as_gm(&mage());
    scene.table.hidden = true;
    assert_eq!(scene.clone().play(meditate(), &[&[15]]).audience, gms_and(&["gm"]));
    scene.table.chosen_mode = Some(RollMode::Public);
    assert_eq!(scene.play(meditate(), &[&[15]]).audience, Audience::Everyone);
}

#[test]
fn each_level_of_secrecy_hides_more_and_an_illegible_script_hides_all() {
    let told = |secrecy, legible| {
        let mut scene = mage();
        (scene.script().secrecy, scene.script().legible) = (Some(secrecy), legible);
        assert_eq!(as_gm(&scene).view().scripts[0].sight.hidden, Secrecy::Nothing);
        let ScriptView { sight, chance, .. } = scene.view().scripts.remove(0);
        let named = [
            sight.title.is_some(),
            sight.spell.name.is_some(),
            sight.spell.key.is_some(),
            sight.difficulty.is_some(),
            chance.is_some(),
        ];
        (named.contains(&true), sight.spell.level.is_some(), sight.spell.form.is_some())
    };
    assert_eq!(told(Secrecy::Nothing, true), (true, true, true));
    assert_eq!(told(Secrecy::Name, true), (false, true, true));
    assert_eq!(told(Secrecy::Level, true), (false, false, true));
    assert_eq!(told(Secrecy::Form, true), (false, false, false));
    assert_eq!(told(Secrecy::Nothing, false), (false, false, false));
}

#[test]
fn a_secret_script_is_read_blind_and_is_no_secret_once_learned() {
    let mut scene = mage().entranced(15).seen_by("pat");
    scene.script().secrecy = Some(Secrecy::Form);
    let broken = scene.play(learn_with(broken_after(minutes(1))), &[]);
    assert_eq!(broken.events, [Event::Interrupted { reading: true, spell: None, seconds: minutes(1) }]);
    assert_eq!(scene.play(learn(), &[&[15]]).audience, BLIND);
    assert_eq!(scene.view().scripts[0].sight.spell.name.as_deref(), Some("Moth Whisper"));
}

#[test]
fn an_illegible_script_does_not_let_slip_that_its_spell_is_known() {
    let mut scene = mage();
    scene.character.known = vec![known(&scene.script().spell)];
    scene.script().legible = false;
    assert_eq!(
        (scene.refusal(learn()), scene.view().scripts[0].known),
        (Some(Refusal::ScriptIllegible), false)
    );
}

#[test]
fn a_script_shown_in_private_is_unknown_to_everyone_else() {
    let mut scene = mage().entranced(15);
    let seen = &mut scene.character.scripts[0];
    (seen.place, seen.audience) = (Place::Shown, gms_and(&["pat"]));
    let other = scene.seen_by("sam");
    assert_eq!((other.view().scripts, other.refusal(learn())), (vec![], Some(Refusal::MissingScript)));
    assert_eq!(scene.seen_by("pat").play(learn(), &[&[15]]).audience, gms_and(&["pat"]));
}

#[test]
fn a_script_that_is_carried_and_shown_has_one_row() {
    let mut scene = mage();
    let shown = SeenScript { uuid: "card".into(), place: Place::Shown, ..scene.character.scripts[0].clone() };
    scene.character.scripts.insert(0, shown);
    assert_eq!(scene.view().scripts.iter().map(|row| row.place).collect::<Vec<_>>(), [Place::Carried]);
}
