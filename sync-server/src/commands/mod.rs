//! What each command does. Results go to standard output, and remarks to standard error.

mod export;
mod import;
mod serve;
mod worlds;

use anyhow::{Result, bail};

use crate::cli::{Cli, Command};
use crate::membership::{Name, Named};
use crate::store::{Location, Store};

/// Carries out a command line.
pub async fn run(cli: Cli) -> Result<()> {
    let location = cli.database.as_deref().map_or_else(Location::usual, Location::parse)?;
    let store = match cli.command {
        Some(
            Command::Worlds { .. } | Command::Revoke { .. } | Command::Backup { .. } | Command::Export { .. },
        ) => Store::open_existing(&location).await?,
        _ => Store::open(&location).await?,
    };
    let result = match cli.command {
        None => serve::serve_and_welcome(&store, &location, &cli.serve).await,
        Some(Command::Serve(options)) => serve::serve(&store, &location, &options).await,
        Some(Command::Invite { library, role }) => worlds::invite(&store, &library, role).await,
        Some(Command::Worlds { library }) => worlds::list(&store, library.as_ref()).await,
        Some(Command::Revoke { library, world }) => worlds::revoke(&store, &library, &world).await,
        Some(Command::Backup { file }) => store.back_up(&file).await,
        Some(Command::Export { library, file }) => export::export(&store, &library, file.as_deref()).await,
        Some(Command::Import { library, file, replace }) => {
            import::import(&store, &library, &file, replace).await
        }
    };
    store.close().await;
    result
}

async fn find_library(store: &Store, name: &Name) -> Result<Named> {
    let (libraries, name) = (store.libraries().await?, name.as_str());
    if let Some(library) = libraries.iter().find(|library| library.name == name) {
        return Ok(library.clone());
    }
    let names: Vec<_> = libraries.iter().map(|library| &library.name).collect();
    bail!("there is no library named {name:?}; the database has {names:?}")
}
