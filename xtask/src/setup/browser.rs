//! The browsers: a Chromium for the tests, the benchmarks and the pictures, and a Firefox for the main jobs.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use xshell::cmd;

use crate::project::Project;

struct Browser {
    /// The environment variable that names its program.
    variable: &'static str,
    /// Its names on PATH.
    programs: &'static [&'static str],
    debian_package: &'static str,
}

/// The headless shell comes first, since it opens a page in half the time.
const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    programs: &[
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    ],
    debian_package: "chromium-headless-shell",
};

const FIREFOX: Browser =
    Browser { variable: "FIREFOX", programs: &["firefox-esr", "firefox"], debian_package: "firefox-esr" };

/// Makes sure that Playwright has a browser, and names it in `CHROMIUM` for all later commands.
pub(crate) fn chromium(project: &Project) -> Result<()> {
    if !CHROMIUM.provide(project)? {
        project.npx("playwright")?.args(["install", "chromium"]).run().context(
            "cannot download Chromium: install Chromium or Chrome, and put it on PATH or name it in CHROMIUM",
        )?;
    }
    Ok(())
}

/// Names a Firefox in `FIREFOX` for all later commands, and tells whether there is one.
pub(crate) fn firefox(project: &Project) -> Result<bool> {
    FIREFOX.provide(project)
}

impl Browser {
    /// Finds the browser, or installs it where that can be done, and names it in its variable.
    /// Tells whether there is one.
    fn provide(&self, project: &Project) -> Result<bool> {
        let mut found = self.find()?;
        if found.is_none() && is_root_on_debian(project) {
            self.install(project)?;
            found = self.find()?;
        }
        Ok(found.inspect(|program| project.sh.set_var(self.variable, program)).is_some())
    }

    fn find(&self) -> Result<Option<PathBuf>> {
        let Some(named) = env::var_os(self.variable).filter(|name| !name.is_empty()) else {
            return Ok(self.programs.iter().find_map(|name| which::which(name).ok()));
        };
        which::which(&named)
            .map(Some)
            .with_context(|| format!("{} names {}, which is not a program", self.variable, named.display()))
    }

    fn install(&self, Project { sh, .. }: &Project) -> Result<()> {
        let package = self.debian_package;
        cmd!(sh, "apt-get update")
            .run()
            .and_then(|()| {
                cmd!(sh, "apt-get install --yes {package}").env("DEBIAN_FRONTEND", "noninteractive").run()
            })
            .with_context(|| format!("cannot install {package}: run `apt-get install {package}`"))
    }
}

/// Ubuntu does not count: its packages only point to snaps.
fn is_root_on_debian(Project { sh, .. }: &Project) -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
        && cmd!(sh, "id -u").read().is_ok_and(|id| id == "0")
}
