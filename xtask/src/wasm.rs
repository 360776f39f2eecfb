//! Turns each binary of `wasm-module` into scripts/generated/: its JavaScript, its declarations and its WASM.

use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;
use xshell::cmd;

use crate::files;
use crate::project::Project;
use crate::setup::{self, WASM_TARGET};

const OPTIMISER_FLAGS: [&str; 3] = ["-Oz", "--strip-debug", "--strip-producers"];

pub(crate) fn build(project: &Project) -> Result<()> {
    setup::npm_packages(project)?;
    setup::wasm_target(project)?;
    // Panic messages name source files, and the builder's home folder is no business of a player's.
    let remap = env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}=cargo"));
    cmd!(project.sh, "cargo build --package wasm-module --target {WASM_TARGET} --profile wasm")
        .env("CARGO_ENCODED_RUSTFLAGS", remap.unwrap_or_default())
        .run()?;
    parts(project)?.iter().try_for_each(|part| bind(project, part))
}

/// The WASM comes in parts, so that a browser loads only those that it uses. Each folder that has an
/// `exports.rs` is one.
fn parts(project: &Project) -> Result<Vec<String>> {
    let folders = project.sh.read_dir("wasm-module/src")?;
    let parts = folders.iter().filter(|folder| folder.join("exports.rs").exists());
    Ok(parts.filter_map(|folder| Some(folder.file_name()?.to_str()?.to_owned())).collect())
}

fn bind(project: &Project, part: &str) -> Result<()> {
    let bindings = project.scratch("bindings");
    Bindgen::new()
        .input_path(project.target.join(WASM_TARGET).join(format!("wasm/{part}.wasm")))
        .web(true)?
        .typescript(true)
        .generate(&bindings)
        .context("cannot generate the JavaScript bindings")?;
    check_nulls(&project.sh.read_file(bindings.join(format!("{part}.d.ts")))?)?;
    let optimised = optimise(project, part, &bindings.join(format!("{part}_bg.wasm")))?;

    let generated = project.root.join("scripts/generated");
    for name in [format!("{part}.js"), format!("{part}.d.ts")] {
        files::copy(&bindings.join(&name), &generated.join(name))?;
    }
    files::copy(&optimised, &generated.join(format!("{part}.wasm")))
}

/// `None` crosses as `null`, which is how flags store it, but tsify declares it as `undefined` unless told otherwise.
fn check_nulls(declarations: &str) -> Result<()> {
    if let Some(line) =
        declarations.lines().find(|line| line.replace("| null | undefined", "").contains("| undefined"))
    {
        bail!("the Rust type that declares `{}` needs `tsify(missing_as_null)`", line.trim());
    }
    Ok(())
}

/// wasm-opt is the slowest step of a rebuild, so its last result is kept, named after all that went into it.
fn optimise(project: &Project, part: &str, input: &Path) -> Result<PathBuf> {
    let sh = &project.sh;
    let optimiser = sh.read_file("node_modules/binaryen/package.json")?;
    let mut hasher = DefaultHasher::new();
    (sh.read_binary_file(input)?, optimiser, OPTIMISER_FLAGS).hash(&mut hasher);

    let cache = project.scratch("optimised").join(part);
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
