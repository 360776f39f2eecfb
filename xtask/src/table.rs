//! Runs the module on the practice table.

use std::path::{self, Path};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::project::Project;
use crate::server::{self, Profile};
use crate::{module, setup};

pub(crate) fn build(project: &Project) -> Result<()> {
    Ok(project.npx("tsx")?.arg("practice-table/build.ts").run()?)
}

pub(crate) fn demo(
    project: &Project,
    system: Option<&Path>,
    port: Option<u16>,
    generation: Option<u8>,
) -> Result<()> {
    let mut server = cmd!(project.sh, "node practice-table/build/server.mjs");
    if let Some(system) = system {
        ensure!(
            system.join("system.json").is_file(),
            "{} is not a game system's folder: it has no system.json",
            system.display()
        );
        // The server starts in the checkout's root, which need not be where the user is.
        server = server.arg("--system").arg(path::absolute(system)?);
    }
    if let Some(port) = port {
        server = server.arg("--port").arg(port.to_string());
    }
    if let Some(generation) = generation {
        server = server.arg("--generation").arg(generation.to_string());
    }
    let module = module::build(project)?;
    build(project)?;
    let server =
        server.arg("--module").arg(module).arg("--sync").arg(server::build(project, Profile::Debug)?);
    hand_over(server.into()).context("cannot run the practice table")
}

/// Runs one of the programs that drive the table in Chromium.
pub(crate) fn drive(project: &Project, program: &str) -> Result<()> {
    let module = module::build(project)?;
    build(project)?;
    setup::chromium(project)?;
    let main = format!("tests/{program}/main.ts");
    Ok(project.npx("tsx")?.arg(main).env("MODULE_DIR", module).run()?)
}

/// Becomes the server, so that whatever stops this process stops the server too.
#[cfg(unix)]
fn hand_over(mut server: Command) -> Result<()> {
    use std::os::unix::process::CommandExt;
    Err(server.exec().into())
}

#[cfg(not(unix))]
fn hand_over(mut server: Command) -> Result<()> {
    let status = server.status()?;
    ensure!(status.success(), "the server stopped with {status}");
    Ok(())
}
