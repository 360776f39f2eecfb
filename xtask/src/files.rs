//! Work on whole folders, with errors that name the path.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Every file under `dir`, relative to it, in the same order on every machine.
pub(crate) fn list(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(dir).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(dir)?.to_owned());
        }
    }
    Ok(files)
}

/// Copies a file or a folder, making the folders that lead to `to`.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return list(from)?.iter().try_for_each(|file| copy(&from.join(file), &to.join(file)));
    }
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::copy(from, to))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))?;
    Ok(())
}

/// Removes a folder if it exists. Of a link, only the link is removed.
pub(crate) fn remove(dir: &Path) -> Result<()> {
    match fs::remove_dir_all(dir) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", dir.display())),
    }
}

/// A temporary folder holding `paths`: folders where they end in a slash, else files that contain their path.
#[cfg(test)]
pub(crate) fn tree(paths: &[&str]) -> tempfile::TempDir {
    let dir = tempfile::tempdir().unwrap();
    for path in paths {
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
        fs::create_dir_all(dir.path().join(folder)).unwrap();
        if !file.is_empty() {
            fs::write(dir.path().join(path), path).unwrap();
        }
    }
    dir
}
