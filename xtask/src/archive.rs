//! The module's zip, with module.json at its top level as Foundry's installer expects.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use crate::files;

pub(crate) fn pack(dir: &Path, zip: &Path) -> Result<()> {
    // With a fixed date and mode, the same files always give the same bytes.
    let options =
        SimpleFileOptions::default().last_modified_time(DateTime::default()).unix_permissions(0o644);
    let file = File::create(zip).with_context(|| format!("cannot write {}", zip.display()))?;
    let mut writer = ZipWriter::new(file);
    for path in files::list(dir)? {
        writer.start_file_from_path(&path, options)?;
        io::copy(&mut File::open(dir.join(path))?, &mut writer)?;
    }
    writer.finish()?;
    Ok(())
}

/// Leaves `dir` holding the zip's files and nothing else.
pub(crate) fn unpack(zip: &Path, dir: &Path) -> Result<()> {
    files::remove(dir)?;
    let file = File::open(zip).with_context(|| format!("cannot read {}", zip.display()))?;
    ZipArchive::new(file)?.extract(dir).with_context(|| format!("cannot unpack into {}", dir.display()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_folder_comes_back_as_it_was_packed() {
        let module = files::tree(&["module.json", "scripts/main.js"]);
        let out = files::tree(&["unpacked/stale.js"]);
        let (zip, unpacked) = (out.path().join("module.zip"), out.path().join("unpacked"));

        pack(module.path(), &zip).unwrap();
        unpack(&zip, &unpacked).unwrap();

        let archive = ZipArchive::new(File::open(&zip).unwrap()).unwrap();
        assert!(archive.index_for_name("scripts/main.js").is_some(), "names use forward slashes");
        assert_eq!(files::list(&unpacked).unwrap(), files::list(module.path()).unwrap());
        assert_eq!(fs::read_to_string(unpacked.join("scripts/main.js")).unwrap(), "scripts/main.js");
    }
}
