//! Each line is a holding, a library file, an entry or an amendment, and acts on what the earlier lines left.

use rules_core::library::{Holding, LibraryFile};
use serde_json::json;
use wasm_module::library::{amend, change, check};

use crate::reading::read;

const LINK: &str =
    r#"{"library":"campaign","member":{"id":"north","name":"North"},"reader":false,"epoch":"0"}"#;

/// Gives the number of lines that were of some use.
pub fn run(text: &str) -> usize {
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
        let edit = json!({ "edit": { "content": entry.content, "reach": "everywhere" } });
        assert!(apply(stored, &edit.to_string()) || entry.check().is_err(), "a valid entry is refused");
    }
    true
}

/// Whether the amendment was taken.
fn apply(stored: &mut Option<String>, amendment: &str) -> bool {
    let Ok(text) = amend("glow", stored.as_deref(), amendment) else { return false };
    change(&text, LINK).expect("an amended holding can be read");
    *stored = Some(text);
    true
}
