//! Creating files. Only their owner can read them.
//!
//! On Windows a file takes the permissions of its folder, which in a user's profile are as strict.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Makes a new file that is there whole or not at all: `fill` writes a draft, which then takes its name.
pub(crate) async fn create_whole(
    path: &Path,
    fill: impl AsyncFnOnce(&NamedTempFile) -> Result<()>,
) -> Result<()> {
    let create = async {
        let path = path::absolute(path)?;
        ensure!(!path.exists(), "it exists already; choose another name, or move it away");
        let folder = path.parent().context("it is not the name of a file")?;
        let draft =
            tempfile::Builder::new().prefix(".scriptorium-").suffix(".partial").tempfile_in(folder)?;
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
    let (mut folders, mut file) = (DirBuilder::new(), fs::OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folders.mode(0o700);
        file.mode(0o600);
    }
    if let Some(folder) = path.parent() {
        folders.recursive(true).create(folder)?;
    }
    file.create(true).append(true).open(path).map(drop)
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
