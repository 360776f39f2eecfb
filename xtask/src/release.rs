//! What a build adds to module.json: the workspace's version, and where the release will be published.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use clap::Args;
use http::Uri;
use serde_json::{Map, Value};

use crate::project::{MANIFEST, MODULE_ID};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Where the zip and the manifest will be published.
#[derive(Args, Default)]
pub(crate) struct Hosting {
    /// The web folder that will hold module.json and scriptorium.zip. Without it, no address is written
    #[arg(long, value_name = "URL")]
    base_url: Option<Address>,
    /// Where Foundry is to look for updates, if the base URL changes with each release
    #[arg(long, value_name = "URL", requires = "base_url")]
    manifest_url: Option<Address>,
}

/// A web address that is fit to publish, and to have a file's name added.
#[derive(Clone)]
struct Address(String);

impl FromStr for Address {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        const EXPECTED: &str = "give a whole address that starts with https:// or http://";
        let uri: Uri = text.parse().context(EXPECTED)?;
        let (scheme, host) = (uri.scheme_str(), uri.host().unwrap_or_default());
        ensure!(matches!(scheme, Some("http" | "https")) && !host.is_empty(), EXPECTED);
        let authority = uri.authority().context(EXPECTED)?.as_str();
        ensure!(!authority.contains('@'), "a user name or password would be published with the module");
        ensure!(authority == host || uri.port().is_some(), "the port must be a number up to 65535");
        ensure!(!text.contains(['?', '#']), "the address must end with its path, with no ? or #");
        Ok(Self(text.trim_end_matches('/').to_owned()))
    }
}

/// Turns the text of the checkout's module.json into that of the built one.
pub(crate) fn stamp(source: &str, hosting: &Hosting) -> Result<String> {
    let mut manifest: Map<String, Value> =
        serde_json::from_str(source).context("module.json is not a valid manifest")?;
    let hosted = |file: &str| hosting.base_url.as_ref().map(|Address(base)| format!("{base}/{file}"));
    // Foundry keeps asking the address that a copy was installed with, so this one must outlast the release.
    let updates = hosting.manifest_url.clone().map(|Address(url)| url).or_else(|| hosted(MANIFEST));
    let download = hosted(&format!("{MODULE_ID}.zip"));

    for (field, value) in [("version", Some(VERSION.into())), ("manifest", updates), ("download", download)] {
        ensure!(!manifest.contains_key(field), "remove {field:?} from module.json: the build writes it");
        manifest.extend(value.map(|value| (field.into(), value.into())));
    }
    Ok(format!("{:#}\n", Value::Object(manifest)))
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use clap::error::ErrorKind;
    use serde_json::json;

    use super::*;
    use crate::Task;

    const SOURCE: &str = include_str!("../../module.json");

    fn dist(flags: &[&str]) -> Result<Value, ErrorKind> {
        let task = Task::try_parse_from(["xtask", "dist"].iter().chain(flags)).map_err(|error| error.kind());
        let Task::Dist(hosting) = task? else { unreachable!() };
        Ok(serde_json::from_str(&stamp(SOURCE, &hosting).unwrap()).unwrap())
    }

    #[test]
    fn a_plain_build_adds_the_workspaces_version_and_nothing_else() {
        let mut expected: Value = serde_json::from_str(SOURCE).unwrap();
        expected["version"] = json!(env!("CARGO_PKG_VERSION"));
        assert_eq!(dist(&[]), Ok(expected));
    }

    #[test]
    fn both_files_are_under_the_base_url_with_or_without_its_slash() {
        for base in ["https://example.org/a/v1.2", "https://example.org", "http://[::1]:8000/b"] {
            for given in [base, &format!("{base}/")] {
                let manifest = dist(&["--base-url", given]).unwrap();
                assert_eq!(manifest["manifest"], format!("{base}/module.json"));
                assert_eq!(manifest["download"], format!("{base}/scriptorium.zip"));
            }
        }
    }

    #[test]
    fn updates_can_be_looked_for_apart_from_the_download() {
        let latest = "https://example.org/latest/module.json";
        let manifest = dist(&["--base-url", "https://example.org/v1", "--manifest-url", latest]).unwrap();
        assert_eq!(manifest["manifest"], latest);
        assert_eq!(manifest["download"], "https://example.org/v1/scriptorium.zip");
    }

    #[test]
    fn an_address_for_updates_is_of_no_use_without_one_for_the_download() {
        let flags = ["--manifest-url", "https://example.org/module.json"];
        assert_eq!(dist(&flags), Err(ErrorKind::MissingRequiredArgument));
    }

    #[test]
    fn an_address_that_is_unfit_to_publish_is_refused_with_the_command_line() {
        for address in [
            "",
            "example.org",
            "example.org/module",
            "/srv/module",
            "file:///srv/module",
            "ftp://example.org",
            "https://",
            "https://:8000",
            "https://example.org:port",
            "https://example.org/my module",
            "https://example.org/?v=1",
            "https://example.org/#files",
            "https://gm:secret@example.org",
        ] {
            assert_eq!(dist(&["--base-url", address]), Err(ErrorKind::ValueValidation), "{address}");
        }
    }

    #[test]
    fn the_checkouts_manifest_may_not_hold_what_the_build_writes() {
        for field in ["version", "manifest", "download"] {
            let error = stamp(&json!({ field: "1" }).to_string(), &Hosting::default()).unwrap_err();
            assert!(error.to_string().contains(field), "{error}");
        }
    }
}
