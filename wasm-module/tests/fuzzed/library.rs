//! Each line is a holding, a library file, an entry or an amendment, and acts on what the earlier lines left.

use rules_core::library::{Holding, LibraryFile};
use serde_json::json;
use wasm_module::library::{amend, change, check, details};

use crate::reading::read;

const EDITOR: &str = r#"{"world":"North","at":5}"#;
const LINK: &str =
    r#"{"library":"campaign","member":{"id":"north","name":"North"},"reader":false,"epoch":"0"}"#;

/// Gives the number of lines that were of some use.
pub(crate) fn run(text: &str) -> usize {
    let mut stored = None;
    text.lines().filter(|line| take(&mut stored, line)).count()
}

fn take(stored: &mut Option<String>, line: &str) -> bool {
    if read::<Holding>(line).is_some() {
        *stored = Some(line.to_owned());
        return true;
    }
    let Some(file) = read::<LibraryFile>(line) else {
        return apply(stored, line) || check("glow", line).is_ok();
    };
    for entry in file.entries {
        let edit = json!({ "edit": { "edit": { "content": entry.content, "reach": "everywhere", "rivals": entry.rivals } } });
        assert!(apply(stored, &edit.to_string()) || entry.check().is_err(), "a valid entry is refused");
    }
    true
}

/// Whether the amendment was taken.
fn apply(stored: &mut Option<String>, amendment: &str) -> bool {
    let Ok(text) = amend("glow", stored.as_deref(), amendment, EDITOR) else { return false };
    change(&text, LINK).expect("an amended holding can be read");
    let shown = serde_json::json!(details(&text).expect("an amended holding can be shown"));
    // An input cannot know the id of a dispute, so each is settled here. A refusal is fine, and a panic is not.
    for dispute in shown["disputes"].as_array().into_iter().flatten() {
        let settlement = serde_json::json!({ "dispute": dispute["id"], "taken": dispute["fields"], "reach": "everywhere" });
        let _ = amend("glow", Some(&text), &serde_json::json!({ "settle": settlement }).to_string(), EDITOR);
    }
    *stored = Some(text);
    true
}
