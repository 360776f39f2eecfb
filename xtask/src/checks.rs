//! Formatting, and everything that a change must pass.

use anyhow::{Context, Result};
use xshell::cmd;

use crate::project::{MODULE_ID, Project};
use crate::{archive, module, setup, table};

pub fn format(project: &Project) -> Result<()> {
    setup::rust_linters(project)?;
    setup::npm_packages(project)?;
    cmd!(project.sh, "cargo fmt --all").run()?;
    Ok(project.npx("biome")?.args(["check", "--write", "--linter-enabled=false"]).run()?)
}

pub fn test(project: &Project) -> Result<()> {
    let sh = &project.sh;
    setup::rust_linters(project)?;
    setup::npm_packages(project)?;
    setup::chromium(project)?;

    cmd!(sh, "cargo fmt --all --check").run().context("run `cargo xtask fmt`")?;
    project.npx("biome")?.args(["check", "--error-on-warnings"]).run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;

    // The type check needs the declarations that the build generates.
    let zip = module::pack(project)?;
    for folder in ["scripts", "practice-table", "practice-table/systems"] {
        project.npx("tsc")?.args(["--noEmit", "--project", folder]).run()?;
    }
    cmd!(sh, "cargo test --workspace").run()?;

    // The browser gets what a user would download, so a file left out of the zip fails a test.
    let unpacked = project.scratch(MODULE_ID);
    archive::unpack(&zip, &unpacked)?;
    table::build(project)?;
    Ok(project.npx("playwright")?.arg("test").env("MODULE_DIR", unpacked).run()?)
}
