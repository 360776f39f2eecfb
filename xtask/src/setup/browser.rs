//! A Chromium for the tests, the benchmarks and the pictures.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use xshell::cmd;

use crate::project::Project;

const CHROMIUM_NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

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
