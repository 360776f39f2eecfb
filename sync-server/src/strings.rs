//! The words of the server's own pages, from `lang/en.json`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct File {
    scriptorium: Groups,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Groups {
    server: HashMap<String, String>,
}

static ENGLISH: LazyLock<File> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../lang/en.json")).expect("lang/en.json is valid")
});

/// The string under `SCRIPTORIUM.Server`, or else its key.
pub(crate) fn say(key: &'static str) -> &'static str {
    ENGLISH.scriptorium.server.get(key).map_or(key, String::as_str)
}
