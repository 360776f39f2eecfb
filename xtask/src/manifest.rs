//! Checks a built module against its module.json, so that a mistake fails the build and not someone's game.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::files;
use crate::project::{MANIFEST, MODULE_ID};

#[derive(Deserialize, Default)]
#[serde(default)]
struct Manifest {
    id: String,
    esmodules: Vec<Entry>,
    scripts: Vec<Entry>,
    styles: Vec<Entry>,
    languages: Vec<Entry>,
    packs: Vec<Entry>,
    license: Option<Entry>,
    readme: Option<Entry>,
    changelog: Option<Entry>,
}

/// The two ways in which a manifest names a file.
#[derive(Deserialize)]
#[serde(untagged)]
enum Entry {
    Bare(String),
    Described {
        #[serde(alias = "src")]
        path: String,
    },
}

impl Manifest {
    fn local_paths(&self) -> impl Iterator<Item = &str> {
        [&self.esmodules, &self.scripts, &self.styles, &self.languages, &self.packs]
            .into_iter()
            .flatten()
            .chain([&self.license, &self.readme, &self.changelog].into_iter().flatten())
            .map(|(Entry::Bare(path) | Entry::Described { path })| path.as_str())
            .filter(|path| !path.contains("://"))
    }
}

pub(crate) fn check(module: &Path) -> Result<()> {
    let json = fs::read(module.join(MANIFEST)).context("cannot read module.json")?;
    let manifest: Manifest = serde_json::from_slice(&json).context("module.json is not a valid manifest")?;
    ensure!(manifest.id == MODULE_ID, "module.json has the id {:?}, not {MODULE_ID:?}", manifest.id);

    // Compared with a listing, as Windows and macOS would overlook a wrong case that breaks on Linux.
    let shipped = files::list(module)?;
    let missing: Vec<_> = manifest
        .local_paths()
        .filter(|path| !shipped.iter().any(|file| file.starts_with(path.trim_start_matches("./"))))
        .collect();
    ensure!(missing.is_empty(), "module.json names files that the module lacks: {}", missing.join(", "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn check_with(field: &str, value: Value) -> Result<(), String> {
        let module = files::tree(&["scripts/main.js", "styles/main.css", "lang/en.json", "LICENSE"]);
        let mut manifest = json!({
            "id": "scriptorium",
            "esmodules": ["scripts/main.js"],
            "styles": [{ "src": "./styles/main.css" }],
            "languages": [{ "lang": "en", "path": "lang/en.json" }],
            "license": "LICENSE",
        });
        manifest[field] = value;
        fs::write(module.path().join("module.json"), manifest.to_string()).unwrap();
        check(module.path()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_web_address_is_not_looked_for_on_disk() {
        assert_eq!(check_with("readme", json!("https://example.org/README.md")), Ok(()));
    }

    #[test]
    fn every_missing_file_is_named() {
        let error = check_with("styles", json!(["styles/a.css", { "src": "styles/b.css" }])).unwrap_err();
        assert!(error.ends_with("styles/a.css, styles/b.css"), "{error}");
    }

    #[test]
    fn a_path_in_the_wrong_case_is_missing() {
        let error = check_with("languages", json!([{ "path": "lang/EN.json" }])).unwrap_err();
        assert!(error.ends_with("lang/EN.json"), "{error}");
    }

    #[test]
    fn the_id_must_be_the_folders_name() {
        assert!(check_with("id", json!("other")).unwrap_err().contains("other"));
    }
}
