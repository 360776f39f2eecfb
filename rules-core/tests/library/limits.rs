use rules_core::library::limits::*;
use rules_core::library::{Entry, Holding, Reach, Refusal};
use serde_json::{Value, json};

use crate::support::*;

const TOO_LARGE: Result<(), Refusal> = Err(Refusal::EntryTooLarge { limit_kb: 512 });
const TOO_DEEP: Result<(), Refusal> = Err(Refusal::TooDeep { limit: 64 });

fn sized(bytes: usize) -> Value {
    let room = bytes - spell().with("pad", "").to_string().len();
    spell().with("pad", "x".repeat(room))
}

fn nested(depth: usize) -> Value {
    spell().with("pad", (1..depth).fold(json!(0), |inner, _| json!([inner])))
}

/// The verdict, which must be the same in a world and on the server, and for any side of a conflict.
#[track_caller]
fn verdict(content: Value) -> Result<(), Refusal> {
    let verdict = Entry::of(&content).map(drop);
    let rivals = json!([{ "world": "South", "content": content }]);
    for document in [json!({ "content": content, "rivals": [] }), json!({ "rivals": rivals })] {
        assert_eq!(check_document(&document.to_string()), verdict);
    }
    verdict
}

#[test]
fn an_entry_may_have_512_kb_and_64_levels() {
    assert_eq!(verdict(sized(512 * 1024)), Ok(()));
    assert_eq!(verdict(sized(512 * 1024 + 1)), TOO_LARGE);
    assert_eq!(verdict(nested(64)), Ok(()));
    assert_eq!(verdict(nested(65)), TOO_DEEP);
}

#[test]
fn brackets_within_text_are_not_nesting() {
    assert_eq!(verdict(spell().with("pad", format!("\\\"{}", "[".repeat(100)))), Ok(()));
    assert_eq!(verdict(nested(65).with("a", format!("{}\\", "]".repeat(100)))), TOO_DEEP);
}

#[test]
fn the_rest_of_a_document_is_limited_too() {
    let check = |path, value: Value| check_document(&json!({ "rivals": [] }).with(path, value).to_string());
    let rivals = |count| vec![json!({ "world": "South" }); count].into();
    assert_eq!(check("rivals", rivals(8)), Ok(()));
    assert_eq!(check("rivals", rivals(9)), Err(Refusal::TooManyRivals { limit: 8 }));
    assert_eq!(check("unknown", sized(70_000)), TOO_LARGE);
    assert_eq!(check("unknown", nested(100)), TOO_DEEP);
    assert_eq!(check("content", json!({ "version": 2 })), Ok(()));
    for (path, value) in [("rivals", json!([{}])), ("sources", json!([7])), ("ancestry", json!(null))] {
        assert!(matches!(check(path, value), Err(Refusal::InvalidEntry { .. })), "{path}");
    }
}

#[test]
fn an_id_is_short_and_plain() {
    assert!(Holding::new("a-Z_9").is_ok() && Holding::new(&"a".repeat(64)).is_ok());
    for id in ["", "a b", "a.b", "../a", "é", &"a".repeat(65)] {
        assert_eq!(Holding::new(id), Err(Refusal::InvalidId), "{id}");
    }
}

#[test]
fn an_invalid_entry_is_refused_and_changes_nothing() {
    let (_, mut north, _) = sharing(spell());
    for content in [
        json!([1, "spell", "example", "example", { "name": "Glow", "type": "Spell" }, {}]),
        spell().with("kind", "wand"),
        spell().with("item/name", " "),
        spell().without("item/type"),
        book(1, &["a"]).without("spells/a/item/name"),
    ] {
        let refusal = north.holding(ID).edit(Some(content), Reach::Everywhere);
        assert!(matches!(refusal, Err(Refusal::InvalidEntry { .. })), "{refusal:?}");
    }
    assert_eq!(north.sees(), plain(spell()));
}
