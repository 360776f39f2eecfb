//! Node.js and the npm packages.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::cmd;

use crate::project::Project;

const OLDEST_NODE: u32 = 20;

pub(crate) fn npm_packages(project: &Project) -> Result<()> {
    let advice = format!("install Node.js {OLDEST_NODE} or newer from https://nodejs.org");
    let version =
        cmd!(project.sh, "node --version").read().with_context(|| format!("Node.js is missing: {advice}"))?;
    ensure!(node_is_recent(&version), "Node.js {version} is too old: {advice}");

    let wanted = Lockfile::read(&project.root.join("package-lock.json"))?;
    // npm keeps this record of what it last installed.
    let installed = Lockfile::read(&project.root.join("node_modules/.package-lock.json"));
    if installed.is_ok_and(|installed| installed.satisfies(&wanted)) {
        return Ok(());
    }
    project
        .npm()?
        .args(["ci", "--include=dev", "--no-audit", "--no-fund"])
        .run()
        .context("cannot install the npm packages: check the connection to your registry, then run `npm ci`")
}

fn node_is_recent(version: &str) -> bool {
    let major = version.trim_start_matches('v').split('.').next();
    major.and_then(|major| major.parse::<u32>().ok()).is_some_and(|major| major >= OLDEST_NODE)
}

#[derive(Deserialize)]
struct Lockfile {
    /// By folder. The project itself has the empty key.
    packages: BTreeMap<String, Package>,
}

#[derive(Deserialize)]
struct Package {
    version: Option<String>,
    /// Set on packages for other platforms, among others.
    #[serde(default)]
    optional: bool,
}

impl Lockfile {
    fn read(path: &Path) -> Result<Self> {
        let context = || format!("cannot read {}", path.display());
        serde_json::from_slice(&fs::read(path).with_context(context)?).with_context(context)
    }

    fn satisfies(&self, wanted: &Self) -> bool {
        wanted.packages.iter().all(|(folder, package)| match self.packages.get(folder) {
            Some(installed) => installed.version == package.version,
            None => folder.is_empty() || package.optional,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn lockfile(packages: Value) -> Lockfile {
        serde_json::from_value(json!({ "packages": packages })).unwrap()
    }

    #[test]
    fn node_versions_compare_as_numbers() {
        assert!(node_is_recent("v20.0.0"));
        assert!(node_is_recent("v100.1.0"));
        assert!(!node_is_recent("v8.17.0"));
        assert!(!node_is_recent("unknown"));
    }

    #[test]
    fn packages_are_reinstalled_only_when_one_is_missing_or_differs() {
        let wanted = lockfile(json!({
            "": {},
            "node_modules/ws": { "version": "8.0.0" },
            "node_modules/fsevents": { "version": "2.0.0", "optional": true },
        }));
        assert!(lockfile(json!({ "node_modules/ws": { "version": "8.0.0" } })).satisfies(&wanted));
        assert!(!lockfile(json!({ "node_modules/ws": { "version": "7.0.0" } })).satisfies(&wanted));
        assert!(!lockfile(json!({})).satisfies(&wanted));
    }
}
