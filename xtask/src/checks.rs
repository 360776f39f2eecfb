//! Formatting, and everything that a change must pass.

use std::path::PathBuf;
use std::process::Command;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::project::{MODULE_ID, Project};
use crate::release::Hosting;
use crate::server::{self, Profile};
use crate::{archive, module, setup, table};

/// The URL of a PostgreSQL in which the server's tests may create databases. They inherit it.
const POSTGRES: &str = "SCRIPTORIUM_TEST_POSTGRES";

const HOW_TO_GET_FIREFOX: &str = "Install Firefox, and put it on PATH or name its program in FIREFOX.";

pub(crate) fn format(project: &Project) -> Result<()> {
    setup::rust_linters(project)?;
    setup::npm_packages(project)?;
    cmd!(project.sh, "cargo fmt --all").run()?;
    Ok(project.npx("biome")?.args(["check", "--write", "--linter-enabled=false"]).run()?)
}

/// Without `all`, the browser tests that `playwright.config.ts` lists as long are left out.
pub(crate) fn test(project: &Project, all: bool) -> Result<()> {
    let sh = &project.sh;
    setup::rust_linters(project)?;
    setup::npm_packages(project)?;
    setup::chromium(project)?;
    let has_firefox = setup::firefox(project)?;
    ensure!(has_firefox || env::var_os("CI").is_none(), "CI must test in Firefox too. {HOW_TO_GET_FIREFOX}");

    cmd!(sh, "cargo fmt --all --check").run().context("run `cargo xtask fmt`")?;
    project.npx("biome")?.args(["check", "--error-on-warnings"]).run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;

    // Most of the module's build and checks use one core, so the Rust tests are built beside them.
    // If that fails, running them says why.
    let mut rust_build = Command::from(cmd!(sh, "cargo test --workspace --no-run"));
    let zip = thread::scope(|scope| {
        scope.spawn(|| rust_build.output());
        build_and_check_module(project)
    })?;

    let has_postgres = env::var_os(POSTGRES).is_some_and(|url| !url.is_empty());
    let rust_tests = cmd!(sh, "cargo test --workspace");
    if has_postgres { rust_tests } else { rust_tests.env_remove(POSTGRES) }.run()?;

    // The browser gets what a user would download, so a file left out of the zip fails a test.
    let unpacked = project.scratch(MODULE_ID);
    archive::unpack(&zip, &unpacked)?;
    table::build(project)?;
    server::provide(project, Profile::Test)?;
    let browser_tests = project.npx("playwright")?.arg("test").env("MODULE_DIR", unpacked);
    if all { browser_tests.env_remove("SKIP_LONG") } else { browser_tests.env("SKIP_LONG", "1") }.run()?;

    if !all {
        println!("The long browser tests were left out. To run them too, add --all.");
    }
    if !has_firefox {
        println!(
            "There was no Firefox to use, so the module was tested in Chromium only. {HOW_TO_GET_FIREFOX}"
        );
    }
    if !has_postgres {
        println!(
            "There was no PostgreSQL to use, so the server was tested on SQLite only. \
             Set {POSTGRES} to a postgres:// URL, or run .ci/run, which starts a throwaway one."
        );
    }
    Ok(())
}

/// Gives the module's zip. The type check needs the declarations that its build generates.
fn build_and_check_module(project: &Project) -> Result<PathBuf> {
    let zip = module::pack(project, &Hosting::default())?;
    for folder in ["scripts", "practice-table", "practice-table/systems"] {
        project.npx("tsc")?.args(["--noEmit", "--project", folder]).run()?;
    }
    project.npx("depcruise")?.arg("scripts").run()?;
    // Projects skip declarations, in which a name that tsify could not resolve would silently be `any`.
    let declarations = "--noEmit --lib esnext,dom --typeRoots none scripts/generated/library.d.ts";
    project.npx("tsc")?.args(declarations.split(' ')).run()?;
    project.npx("vitest")?.args(["run", "--dir", "scripts"]).run()?;
    Ok(zip)
}
