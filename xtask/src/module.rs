//! Assembles the module as Foundry loads it.

use std::path::PathBuf;

use anyhow::Result;

use crate::project::{MANIFEST, Project};
use crate::release::{self, Hosting};
use crate::{archive, files, manifest, wasm};

const SHIPPED_AS_THEY_ARE: [&str; 4] = ["lang", "templates", "LICENSE", "README.md"];

/// Builds the module's folder, and returns its path.
pub(crate) fn build(project: &Project) -> Result<PathBuf> {
    assemble(project, &Hosting::default())
}

fn assemble(project: &Project, hosting: &Hosting) -> Result<PathBuf> {
    let stamped = release::stamp(&project.sh.read_file(MANIFEST)?, hosting)?;
    wasm::build(project)?;

    let module = project.module_dir();
    files::remove(&module)?;
    project.npx("tsx")?.arg("xtask/bundle.ts").arg(&module).run()?;
    for path in SHIPPED_AS_THEY_ARE {
        files::copy(&project.root.join(path), &module.join(path))?;
    }
    project.sh.write_file(module.join(MANIFEST), stamped)?;
    manifest::check(&module)?;
    Ok(module)
}

/// Builds the module's folder and, beside it, the two files that Foundry installs from: the zip and a copy
/// of its manifest. Returns the zip's path.
pub(crate) fn pack(project: &Project, hosting: &Hosting) -> Result<PathBuf> {
    let module = assemble(project, hosting)?;
    files::copy(&module.join(MANIFEST), &module.with_file_name(MANIFEST))?;
    let zip = module.with_extension("zip");
    archive::pack(&module, &zip)?;
    Ok(zip)
}
