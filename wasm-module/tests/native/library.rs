use rules_core::library::Refusal;
use serde_json::{Value, json};
use wasm_module::library::{amend, change, check, details};

use crate::game::NOT_JSON_OBJECTS;
use crate::support::parsed;

fn spell(name: &str) -> Value {
    json!({
        "version": 1, "kind": "spell", "system": "example", "ruleset": "example", "facts": {},
        "item": { "name": name, "type": "Spell" },
    })
}

const EDITOR: &str = r#"{ "world": "North", "at": 1700000000000 }"#;

fn link() -> Value {
    json!({ "library": "campaign", "member": { "id": "n", "name": "North" }, "reader": false, "epoch": "1" })
}

fn amended(stored: Option<&str>, amendment: Value) -> Result<String, wasm_module::bindings::Refused> {
    amend("glow", stored, &amendment.to_string(), EDITOR)
}

/// With the `at` that the server adds.
fn receive(entry: &str) -> Value {
    let revision = json!({
        "entry": entry, "id": "first", "position": 1, "mark": "1-a", "at": 5,
        "author": { "id": "s", "name": "South" }, "document": { "content": spell("Gleam"), "rivals": [] },
    });
    json!({ "receive": { "revision": revision, "link": link() } })
}

#[test]
fn a_holding_is_edited_merged_settled_and_rejoined_as_text() {
    let waiting =
        |stored: &str| change(stored, link().to_string().as_str()).unwrap().map(|change| change.document);
    let sources = json!([{ "id": "file", "name": "spells.json" }]);
    let edit = json!({ "edit": { "edit": { "content": spell("Glow"), "reach": "everywhere" }, "sources": sources } });
    let stored = amended(None, edit).unwrap();
    assert_eq!(json!(waiting(&stored).unwrap().sources), sources);

    let stored = amended(Some(&stored), receive("glow")).unwrap();
    assert_eq!(
        json!(waiting(&stored).unwrap().rivals),
        json!([{ "world": "North", "content": spell("Glow"), "against": "South" }])
    );
    let dispute = json!(details(&stored).unwrap())["disputes"][0]["id"].clone();
    let settle = json!({ "settle": { "dispute": dispute, "taken": [], "reach": "everywhere" } });
    let stored = amended(Some(&stored), settle).unwrap();
    assert_eq!(json!(details(&stored).unwrap())["earlier"][0]["content"], spell("Glow"));
    assert_eq!(waiting(&stored), None);

    let removed =
        amended(Some(&stored), json!({ "edit": { "edit": { "shown": spell("Gleam"), "reach": "here" } } }))
            .unwrap();
    assert_eq!(parsed(&removed)["own"], json!({ "content": null, "rivals": [] }));
    let rejoined = amended(Some(&removed), json!("rejoin")).unwrap();
    assert_eq!((&parsed(&rejoined)["own"], waiting(&rejoined)), (&Value::Null, None));
}

#[test]
fn another_entrys_revision_is_refused() {
    assert_eq!(amended(None, receive("hush")), Err(Refusal::InvalidId.into()));
}

#[test]
fn malformed_text_is_refused_wherever_it_is_given() {
    let stored = amended(None, receive("glow")).unwrap();
    for text in NOT_JSON_OBJECTS {
        assert!(amended(Some(text), json!("rejoin")).unwrap_err().0["code"] == "damaged-data", "{text}");
        assert!(
            amend("glow", None, text, EDITOR).is_err()
                && details(text).is_err()
                && check("glow", text).is_err(),
            "{text}"
        );
        assert!(
            change(text, link().to_string().as_str()).is_err() && change(&stored, text).is_err(),
            "{text}"
        );
    }
}

#[test]
fn an_entry_is_checked_against_the_limits_before_it_is_parsed() {
    assert_eq!(check("glow", &spell("Glow").to_string()), Ok(()));
    assert_eq!(check("a b", &spell("Glow").to_string()), Err(Refusal::InvalidId.into()));
    assert_eq!(check("glow", &"[".repeat(10_000)), Err(Refusal::TooDeep { limit: 64 }.into()));
}
