//! The parts of Rust that a default toolchain may lack.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::project::Project;

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub(crate) fn wasm_target(Project { sh, .. }: &Project) -> Result<()> {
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

pub(crate) fn rust_linters(Project { sh, .. }: &Project) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {subcommand} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}")
                .run()
                .with_context(|| format!("{component} is missing: run `rustup component add {component}`"))?;
        }
    }
    Ok(())
}
