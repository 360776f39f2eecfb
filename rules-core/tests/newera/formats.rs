//! The fixtures are what worlds already hold. A new version gets a new file, and these stay as they are.

use rules_core::format::{DataRefusal, Stored};
use rules_core::newera::*;
use rules_core::time::Moment;
use serde_json::{json, to_value};

use crate::common::formats::*;
use crate::support::*;

const MEDITATION: &str = include_str!("fixtures/meditation-v1.json");
const SCRIPT_FLAG: &str = include_str!("fixtures/script-v1.json");
const LAST_ACTION: &str = include_str!("fixtures/last-action-v1.json");

#[test]
fn version_1_of_a_characters_state_is_read_and_written() {
    let state = Meditation {
        clock: Some(Moment(3600)),
        trance: Some(Trance { until: Moment(7200), level: 21, advantage: true }),
        wait_until: Some(Moment(-60)),
        awaits_first_cast: true,
        ..Meditation::default()
    };
    assert_eq!(to_value(&state).unwrap(), parsed(MEDITATION));
    assert_eq!(Meditation::read(MEDITATION), Ok(state));
}

#[test]
fn version_1_of_a_script_is_read_and_written() {
    let script = Script {
        legible: false,
        difficulty: Some(Difficulty::clamped(18)),
        minutes: Some(Minutes::clamped(45)),
        ..Script::new("k3Vq8ZtYw1LmN0pA".to_owned(), spell("Moth Whisper", 1))
    };
    assert_eq!(to_value(&script).unwrap(), parsed(SCRIPT_FLAG));
    assert_eq!(Script::read(SCRIPT_FLAG), Ok(script));
}

#[test]
fn version_1_of_a_last_action_is_read() {
    let mut scene = apprentice().entranced(13);
    scene.psionic().level = SkillLevel::MIN;
    // That version kept no name with a known spell.
    scene.script().spell.name.clear();
    let record = scene.play(learn(), &[&[15], &[19]]);
    assert_eq!(scene.character.last_action, Some(serde_json::from_str(LAST_ACTION).unwrap()));
    assert_eq!(to_value(record).unwrap()["changes"], parsed(LAST_ACTION)["changes"]);
}

#[test]
fn a_newer_version_is_refused_as_newer_whatever_its_shape() {
    let newer = Some(DataRefusal::NewerData { version: 2, supported: 1 });
    assert_eq!(Meditation::read(&edited(MEDITATION, "/version", json!(2))).err(), newer);
    assert_eq!(Script::read(&edited(SCRIPT_FLAG, "/version", json!(2))).err(), newer);
    assert_eq!(Script::read(r#"{"spell": [], "version": 2}"#).err(), newer);
}

#[test]
fn text_that_is_not_the_format_is_damaged() {
    for text in ["", "null", "7", "[]", "[2]", "{}", r#"{"version": 1}"#, "<p>", &"[".repeat(10_000)] {
        assert_damaged::<Meditation>(text);
        assert_damaged::<Script>(text);
    }
}

#[test]
fn a_flag_cut_short_anywhere_is_damaged() {
    for end in 0..SCRIPT_FLAG.trim_end().len() {
        assert_damaged::<Script>(&SCRIPT_FLAG[..end]);
    }
}

#[test]
fn a_version_that_no_release_writes_is_damaged() {
    for version in [json!(0), json!(-1), json!(1.5), json!("1"), json!(null)] {
        assert_damaged::<Meditation>(&edited(MEDITATION, "/version", version));
    }
}

#[test]
fn one_bad_field_makes_a_flag_damaged() {
    for (pointer, value) in [("/clock", json!("3600")), ("/trance/level", json!(null))] {
        assert_damaged::<Meditation>(&edited(MEDITATION, pointer, value));
    }
    for (pointer, value) in [
        ("/minutes", json!(61)),
        ("/difficulty", json!(0)),
        ("/complete", json!("yes")),
        ("/spell/rarity", json!(9)),
        ("/spell/form", json!("culinary")),
    ] {
        assert_damaged::<Script>(&edited(SCRIPT_FLAG, pointer, value));
    }
}
