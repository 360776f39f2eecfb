//! The checkout: where things are, and how to run its tools.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::{Cmd, Shell, cmd};

pub(crate) const MODULE_ID: &str = "scriptorium";
pub(crate) const MANIFEST: &str = "module.json";

pub(crate) struct Project {
    /// Runs commands in the checkout's root.
    pub sh: Shell,
    pub root: PathBuf,
    /// Cargo's build folder, which a user may have moved.
    pub target: PathBuf,
}

impl Project {
    pub(crate) fn open() -> Result<Self> {
        #[derive(Deserialize)]
        struct Metadata {
            workspace_root: PathBuf,
            target_directory: PathBuf,
        }

        let sh = Shell::new()?;
        let json = cmd!(sh, "cargo metadata --format-version 1 --no-deps").read()?;
        let metadata: Metadata = serde_json::from_str(&json).context("cannot read Cargo's metadata")?;
        sh.change_dir(&metadata.workspace_root);
        Ok(Self { sh, root: metadata.workspace_root, target: metadata.target_directory })
    }

    /// The built module, as Foundry loads it.
    pub(crate) fn module_dir(&self) -> PathBuf {
        self.root.join("dist").join(MODULE_ID)
    }

    /// A place for intermediate files, which `cargo clean` removes.
    pub(crate) fn scratch(&self, name: impl AsRef<Path>) -> PathBuf {
        self.target.join("xtask").join(name)
    }

    pub(crate) fn npm(&self) -> Result<Cmd<'_>> {
        // On Windows it is npm.cmd, which only a search of PATH finds.
        let npm = which::which("npm").context("npm is missing: install Node.js from https://nodejs.org")?;
        Ok(self.sh.cmd(npm))
    }

    /// A program from node_modules. One that is not installed there is never downloaded.
    pub(crate) fn npx(&self, program: &str) -> Result<Cmd<'_>> {
        Ok(self.npm()?.args(["exec", "--no", "--", program]))
    }
}
