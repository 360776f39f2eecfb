//! Installs what a machine with only Rust and Node.js lacks, or says what to install.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::cmd;

use crate::project::Project;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;
const CHROMIUM_NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

pub fn wasm_target(Project { sh, .. }: &Project) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(());
    }
    cmd!(sh, "rustup target add {WASM_TARGET}").run().with_context(|| {
        format!(
            "Rust's {WASM_TARGET} target is missing: run `rustup target add {WASM_TARGET}`, \
             or install it from wherever your Rust came from"
        )
    })
}

pub fn rust_linters(Project { sh, .. }: &Project) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {subcommand} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}")
                .run()
                .with_context(|| format!("{component} is missing: run `rustup component add {component}`"))?;
        }
    }
    Ok(())
}

pub fn npm_packages(project: &Project) -> Result<()> {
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

/// Makes sure that Playwright has a browser, and names it in `CHROMIUM` for all later commands.
pub fn chromium(project: &Project) -> Result<()> {
    let sh = &project.sh;
    if let Some(named) = env::var_os("CHROMIUM").filter(|name| !name.is_empty()) {
        let program = which::which(&named)
            .with_context(|| format!("CHROMIUM names {}, which is not a program", named.display()))?;
        sh.set_var("CHROMIUM", program);
        return Ok(());
    }
    if chromium_on_path().is_none() && is_root_on_debian(project) {
        cmd!(sh, "apt-get update")
            .run()
            .and_then(|()| {
                cmd!(sh, "apt-get install --yes chromium").env("DEBIAN_FRONTEND", "noninteractive").run()
            })
            .context("cannot install Chromium: run `apt-get install chromium`")?;
    }
    match chromium_on_path() {
        Some(program) => sh.set_var("CHROMIUM", program),
        None => project.npx("playwright")?.args(["install", "chromium"]).run().context(
            "cannot download Chromium: install Chromium or Chrome, and put it on PATH or name it in CHROMIUM",
        )?,
    }
    Ok(())
}

fn chromium_on_path() -> Option<PathBuf> {
    CHROMIUM_NAMES.iter().find_map(|name| which::which(name).ok())
}

/// Ubuntu does not count: its package only points to a snap.
fn is_root_on_debian(Project { sh, .. }: &Project) -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
        && cmd!(sh, "id -u").read().is_ok_and(|id| id == "0")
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
