//! Finding the library that a command names.

use anyhow::{Result, bail};

use crate::membership::{Name, Named};
use crate::store::{Opened, Store};

/// How alike two names must be, from 0 to 1, for one to pass for a slip of the other.
const SIMILAR: f64 = 0.8;

pub(super) async fn find(store: &Store, name: &Name) -> Result<Named> {
    let (libraries, name) = (store.libraries().await?, name.as_str());
    if let Some(library) = libraries.iter().find(|library| library.name == name) {
        return Ok(library.clone());
    }
    let names: Vec<_> = libraries.iter().map(|library| &library.name).collect();
    bail!("there is no library named {name:?}; the database has {names:?}")
}

/// Says so if it creates one, since the name may be a slip.
pub(super) async fn find_or_create(store: &Store, name: &Name) -> Result<Named> {
    let Opened { value: library, created } = store.ensure_library(name).await?;
    if created {
        eprintln!("Created a new library named {:?}.", library.name);
        for other in store.libraries().await? {
            if other != library && are_similar(&other.name, &library.name) {
                eprintln!("There is also a library named {:?}. If you meant it, use that name.", other.name);
            }
        }
    }
    Ok(library)
}

fn are_similar(one: &str, other: &str) -> bool {
    strsim::jaro_winkler(&one.to_lowercase(), &other.to_lowercase()) >= SIMILAR
}
