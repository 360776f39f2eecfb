//! The pictures in a library file.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use rules_core::library::{LibraryFile, picture};

use crate::limits;
use crate::store::Store;

/// Adds those that the file's entries name, and that the library has.
pub(super) async fn pack(store: &Store, library: &str, file: &mut LibraryFile) -> Result<()> {
    if !store.keeps_pictures().await? {
        return Ok(());
    }
    let entries = serde_json::to_string(&file.entries)?;
    for name in picture::names_in(&entries).collect::<BTreeSet<_>>() {
        if let Some(bytes) = store.picture(library, name).await? {
            file.pictures.insert(name.to_owned(), BASE64_STANDARD.encode(bytes));
        }
    }
    Ok(())
}

/// Stores one under the name that its bytes give it, whatever the file calls it.
pub(super) async fn unpack(store: &Store, library: &str, base64: &str) -> Result<()> {
    let bytes = BASE64_STANDARD.decode(base64)?;
    let fits = store.add_picture(library, &picture::name_of(&bytes)?, &bytes).await?;
    ensure!(fits, "the library holds {} MB of pictures already", limits::LIBRARY_PICTURE_BYTES >> 20);
    Ok(())
}
