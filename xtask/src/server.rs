//! Builds the sync server.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;
use xshell::cmd;

use crate::files;
use crate::project::Project;

const NAME: &str = "scriptorium-server";

#[derive(Clone, Copy)]
pub(crate) enum Profile {
    Debug,
    /// A debug build with the features that the workspace's tests turn on, so that after them it is free.
    Test,
    Release,
}

/// Returns the program's path.
pub(crate) fn build(project: &Project, profile: Profile) -> Result<PathBuf> {
    let (flags, folder): (&[&str], _) = match profile {
        Profile::Debug => (&["--package", NAME], "debug"),
        Profile::Test => (&["--workspace", "--tests"], "debug"),
        Profile::Release => (&["--package", NAME, "--release"], "release"),
    };
    cmd!(project.sh, "cargo build {flags...}").run()?;
    Ok(project.target.join(folder).join(file_name()))
}

/// Builds it, and names it in `SERVER_BIN` for all later commands.
pub(crate) fn provide(project: &Project, profile: Profile) -> Result<()> {
    project.sh.set_var("SERVER_BIN", build(project, profile)?);
    Ok(())
}

/// Puts a release build beside the module, and returns its path.
pub(crate) fn ship(project: &Project) -> Result<PathBuf> {
    let shipped = project.module_dir().with_file_name(file_name());
    files::copy(&build(project, Profile::Release)?, &shipped)?;
    Ok(shipped)
}

fn file_name() -> String {
    format!("{NAME}{EXE_SUFFIX}")
}
