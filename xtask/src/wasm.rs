//! Turns `wasm-module` into scripts/generated/: core.js, core.d.ts and core_bg.wasm.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::cmd;

use crate::files;
use crate::project::Project;
use crate::setup::{self, WASM_TARGET};

const OPTIMISER_FLAGS: [&str; 3] = ["-Oz", "--strip-debug", "--strip-producers"];

/// Where the optimised WASM is left, from the checkout's root.
pub const BINARY: &str = "scripts/generated/core_bg.wasm";

pub fn build(project: &Project) -> Result<()> {
    setup::npm_packages(project)?;
    setup::wasm_target(project)?;
    cmd!(project.sh, "cargo build --package wasm-module --target {WASM_TARGET} --profile wasm").run()?;

    let bindings = project.scratch("bindings");
    Bindgen::new()
        .input_path(project.target.join(WASM_TARGET).join("wasm/wasm_module.wasm"))
        .out_name("core")
        .web(true)?
        .typescript(true)
        .generate(&bindings)
        .context("cannot generate the JavaScript bindings")?;
    let optimised = optimise(project, &bindings.join("core_bg.wasm"))?;

    for name in ["core.js", "core.d.ts"] {
        files::copy(&bindings.join(name), &project.root.join("scripts/generated").join(name))?;
    }
    files::copy(&optimised, &project.root.join(BINARY))
}

/// wasm-opt is the slowest step of a rebuild, so its last result is kept, named after all that went into it.
fn optimise(project: &Project, input: &Path) -> Result<PathBuf> {
    let sh = &project.sh;
    let optimiser = sh.read_file("node_modules/binaryen/package.json")?;
    let mut hasher = DefaultHasher::new();
    (sh.read_binary_file(input)?, optimiser, OPTIMISER_FLAGS).hash(&mut hasher);

    let cache = project.scratch("optimised");
    let output = cache.join(format!("{:016x}.wasm", hasher.finish()));
    if !output.exists() {
        files::remove(&cache)?;
        // An interrupted run must not leave half a file under the final name.
        let partial = sh.create_dir(&cache)?.join("partial.wasm");
        project.npx("wasm-opt")?.args(OPTIMISER_FLAGS).arg(input).arg("-o").arg(&partial).run()?;
        std::fs::rename(&partial, &output)?;
    }
    Ok(output)
}
