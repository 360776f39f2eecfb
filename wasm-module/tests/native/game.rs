use rules_core::newera::{Meditation, NewEra, Script};
use serde_json::{Value, json};
use wasm_module::game;

use crate::support::*;

pub(crate) const NOT_JSON_OBJECTS: [&str; 8] =
    ["", "undefined", "null", "7", "[]", "{}", r#"{"type":"#, "\0"];

#[track_caller]
pub(crate) fn assert_refused(reply: &str, code: &str) {
    assert_eq!(parsed(reply)["Err"]["code"], code, "{reply}");
}

/// The JSON pointer of every value within `value`.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, child)| (format!("{at}/{name}"), child)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(n, child)| (format!("{at}/{n}"), child)).collect()
        }
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(at, child)| pointers(child, &at).into_iter().chain([at])).collect()
}

#[test]
fn with_no_faces_the_bindings_name_the_dice_and_the_modifier() {
    let command = json!({ "type": "meditate", "ability": "intelligence", "modifier": -5, "advantage": true });
    let needs = &resolve(&mage(), &command, &[])["Ok"];
    assert_eq!(needs["type"], "needs");
    assert_eq!(needs["check"]["dice"], json!({ "sides": 20, "keep": "higher" }));
    assert_eq!(needs["modifier"], -3);
}

#[test]
fn with_its_faces_the_bindings_give_the_record() {
    let done = &resolve(&mage(), &meditate(), &[&[14]])["Ok"];
    assert_eq!(done["type"], "done");
    assert_eq!(done["record"]["id"], "record");
    assert_eq!(done["record"]["faces"], json!([[14]]));
    assert_eq!(
        done["record"]["changes"][0]["after"]["trance"],
        json!({ "until": 7200, "level": 16, "advantage": false })
    );
}

#[test]
fn a_refusal_crosses_as_its_code_and_its_facts() {
    assert_eq!(
        resolve(&entranced(13).with("/table/worldTime", 3000), &learn(), &[]),
        json!({ "Err": { "code": "trance-too-short", "neededSeconds": 1200, "leftSeconds": 600 } })
    );
}

#[test]
fn a_prospect_has_the_four_odds_that_the_api_promises() {
    let reply = parsed(&reply(game::prospect::<NewEra, str>(&mage().to_string(), &meditate().to_string())));
    let odds = json!({ "criticalFailure": 0.05, "failure": 0.45, "success": 0.45, "criticalSuccess": 0.05 });
    assert_eq!(reply, json!({ "Ok": { "type": "open", "odds": odds } }));
}

#[test]
fn a_command_from_the_view_can_be_sent_straight_back() {
    let view = &parsed(&view::<NewEra>(&entranced(13).to_string()))["Ok"];
    for offer in [&view["meditate"], &view["scripts"][0]["learn"]] {
        assert_eq!(resolve(&entranced(13), &offer["command"], &[])["Ok"]["type"], "needs");
    }
}

#[test]
fn a_malformed_command_is_a_bad_command() {
    let situation = mage().to_string();
    let malformed = [
        r#"{"type": "fly"}"#,
        r#"{"type": "meditate"}"#,
        r#"{"type": "meditate", "ability": "charisma"}"#,
        r#"{"type": "meditate", "ability": "wisdom", "modifier": 100}"#,
        r#"{"type": "meditate", "ability": "wisdom", "modifier": "2"}"#,
        r#"{"type": "meditate", "ability": "wisdom", "interruptedAfter": -1}"#,
        r#"{"type": "learn", "script": null}"#,
        r#"{"type": "pass-time", "seconds": 1.5}"#,
        r#"{"type": "pass-time", "seconds": 1e30}"#,
    ];
    for command in NOT_JSON_OBJECTS.into_iter().chain(malformed) {
        assert_refused(
            &reply(game::resolve::<NewEra, str>(
                &english(),
                &situation,
                command,
                "id",
                "[]",
                rules_core::time::Seconds::ZERO,
            )),
            "bad-command",
        );
        assert_refused(&reply(game::prospect::<NewEra, str>(&situation, command)), "bad-command");
    }
}

#[test]
fn the_detail_says_what_is_wrong_and_gives_no_position_in_unseen_text() {
    let reply = resolve(&mage().with("/character/casterLevel", 11), &meditate(), &[]);
    assert_eq!(reply["Err"]["detail"], "a caster level must be from 0 to 10, not 11");
}

#[test]
fn the_sentence_names_the_field_at_fault() {
    let reply = resolve(&mage().with("/character/scripts/0/script/minutes", 61), &meditate(), &[]);
    let sentence = english().refusal(&reply["Err"].to_string());
    let fault = "(in character.scripts[0].script.minutes, a time in minutes must be from 1 to 60, not 61)";
    assert!(sentence.ends_with(fault), "{sentence}");
}

#[test]
fn a_bad_command_names_the_field_at_fault() {
    for (command, field) in [
        (json!({ "type": "fly", "ability": "wisdom" }), Some("type")),
        (json!({ "type": "meditate", "ability": "charisma", "modifier": 1 }), Some("ability")),
        (json!({ "type": "meditate", "ability": "wisdom", "modifier": 100 }), Some("modifier")),
        (json!({ "type": "pass-time", "seconds": -1 }), Some("seconds")),
        (json!({ "type": "meditate", "modifier": 1 }), None),
    ] {
        assert_eq!(resolve(&mage(), &command, &[])["Err"]["field"].as_str(), field, "{command}");
    }
}

#[test]
fn a_malformed_situation_is_damaged_data() {
    let command = meditate().to_string();
    for situation in NOT_JSON_OBJECTS {
        assert_refused(
            &reply(game::resolve::<NewEra, str>(
                &english(),
                situation,
                &command,
                "id",
                "[]",
                rules_core::time::Seconds::ZERO,
            )),
            "damaged-data",
        );
        assert_refused(&reply(game::prospect::<NewEra, str>(situation, &command)), "damaged-data");
        assert_refused(&view::<NewEra>(situation), "damaged-data");
    }
}

#[test]
fn malformed_faces_are_the_wrong_dice() {
    let (situation, command) = (mage().to_string(), meditate().to_string());
    for faces in ["", "null", "[7]", "[[null]]", "[[-1]]", "[[7.5]]", "[[21]]", "[[263]]"] {
        assert_refused(
            &reply(game::resolve::<NewEra, str>(
                &english(),
                &situation,
                &command,
                "id",
                faces,
                rules_core::time::Seconds::ZERO,
            )),
            "wrong-dice",
        );
    }
}

#[test]
fn an_odd_value_in_any_field_gets_an_answer_and_never_a_panic() {
    let sample = entranced(13);
    let extremes = [0, -1, 255, i16::MAX.into(), i32::MIN.into(), i32::MAX.into(), i64::MIN, i64::MAX];
    let odd = [json!(null), json!("7"), json!(0.5), json!([]), json!({})]
        .into_iter()
        .chain(extremes.map(Value::from));
    for value in odd {
        for pointer in pointers(&sample, "") {
            let reply = resolve(&sample.with(&pointer, value.clone()), &learn(), &[&[15]]);
            assert!(
                reply["Ok"]["type"].is_string() || reply["Err"]["code"].is_string(),
                "{value} at {pointer}"
            );
        }
    }
}

#[test]
fn a_flag_is_read_or_refused_as_damaged_or_newer() {
    let script = script("Moth Whisper");
    assert_eq!(parsed(&read::<Script>(&script.to_string())), json!({ "Ok": script }));
    assert_refused(&read::<Meditation>(&script.to_string()), "damaged-data");
    assert_eq!(
        parsed(&read::<Script>(&script.with("/version", 3).to_string())),
        json!({ "Err": { "code": "newer-data", "version": 3, "supported": 1 } })
    );
}
