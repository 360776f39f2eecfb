//! Creating files. Only their owner can read them.
//!
//! On Windows a file takes the permissions of its folder, which in a user's profile are as strict.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

const DRAFT: &str = ".scriptorium-";

/// Makes a new file that is there whole or not at all: `fill` writes a draft, which then takes its name.
pub(crate) async fn create_whole(
    path: &Path,
    fill: impl AsyncFnOnce(&NamedTempFile) -> Result<()>,
) -> Result<()> {
    let create = async {
        let path = path::absolute(path)?;
        ensure!(!path.exists(), "it exists already; choose another name, or move it away");
        let folder = path.parent().context("it is not the name of a file")?;
        let draft = tempfile::Builder::new().prefix(DRAFT).suffix(".partial").tempfile_in(folder)?;
        fill(&draft).await?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(&path).map_err(io::Error::from)?;
        // This makes the name outlast a power cut. Not every system can sync a folder.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    create.await.with_context(|| format!("cannot create {}", path.display()))
}

/// Makes an empty file, and the folders above it, unless it exists.
pub(crate) fn create_if_missing(path: &Path) -> io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        create_folder(folder)?;
    }
    let mut file = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.create(true).append(true).open(path).map(drop)
}

/// Makes a folder, and those above it, unless it exists.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(path)
}

/// The files of a folder whose names pass a test.
pub(crate) fn named(folder: &Path, test: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
    let files = fs::read_dir(folder)?.flatten();
    Ok(files.filter(|file| file.file_name().to_str().is_some_and(&test)).map(|file| file.path()).collect())
}

/// Removes what a process left of [`create_whole`]'s work when it was killed.
pub(crate) fn remove_drafts(folder: &Path) -> io::Result<()> {
    named(folder, |name| name.starts_with(DRAFT))?.iter().try_for_each(fs::remove_file)
}

/// Whether a file's mode lets every user of the computer read it.
#[cfg(unix)]
pub(crate) fn is_public(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o004 != 0)
}

#[cfg(not(unix))]
pub(crate) fn is_public(_: &Path) -> bool {
    false
}
