//! Assembles the module as Foundry loads it.

use std::path::PathBuf;

use anyhow::Result;

use crate::project::Project;
use crate::{archive, files, manifest, wasm};

const SHIPPED_AS_THEY_ARE: [&str; 5] = ["module.json", "lang", "templates", "LICENSE", "README.md"];

/// Builds the module's folder, and returns its path.
pub fn build(project: &Project) -> Result<PathBuf> {
    wasm::build(project)?;

    let module = project.module_dir();
    files::remove(&module)?;
    project.npx("tsx")?.arg("scripts/build.ts").arg(&module).run()?;
    files::copy(&project.root.join(wasm::BINARY), &module.join("scripts/scriptorium.wasm"))?;
    for path in SHIPPED_AS_THEY_ARE {
        files::copy(&project.root.join(path), &module.join(path))?;
    }
    manifest::check(&module, env!("CARGO_PKG_VERSION"))?;
    Ok(module)
}

/// Builds the module's folder and the zip beside it, and returns the zip's path.
pub fn pack(project: &Project) -> Result<PathBuf> {
    let module = build(project)?;
    let zip = module.with_extension("zip");
    archive::pack(&module, &zip)?;
    Ok(zip)
}
