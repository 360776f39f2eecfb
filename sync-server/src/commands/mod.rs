//! What each command does. Results go to standard output, and remarks to standard error.

mod export;
mod hints;
mod import;
mod libraries;
mod library_file;
mod pictures;
mod serve;
mod worlds;

use anyhow::{Result, bail};
use hints::Hints;
use serve::Greeting;

use crate::cli::{Cli, Command};
use crate::limits::Deadlines;
use crate::store::{Location, Opened, Store};

/// Carries out a command line.
pub async fn run(cli: Cli) -> Result<()> {
    let location = &cli.database.as_deref().map_or_else(Location::usual, Location::parse)?;
    let hints = &Hints::new(cli.database.is_some().then_some(location))?;
    match cli.command {
        None => serve::serve(location, hints, &cli.serve, Greeting::Welcome).await,
        Some(Command::Serve(options)) => serve::serve(location, hints, &options, Greeting::AddressOnly).await,
        Some(Command::Invite { library, role }) => {
            creating(location, async |store| worlds::invite(store, &library, role).await).await
        }
        Some(Command::Worlds { library }) => {
            existing(location, async |store| worlds::list(store, library.as_ref()).await).await
        }
        Some(Command::Revoke { library, world }) => {
            existing(location, async |store| worlds::revoke(store, hints, &library, &world).await).await
        }
        Some(Command::Backup { file }) if location.path().is_none() => {
            bail!("PostgreSQL has its own tool for backups. To make one, {}", hints::pg_dump(&file))
        }
        Some(Command::Backup { file }) => existing(location, async |store| store.back_up(&file).await).await,
        Some(Command::Export { library, file, pictures }) => {
            existing(location, async |store| export::export(store, &library, file.as_deref(), pictures).await)
                .await
        }
        Some(Command::Import { library, file: path, replace }) => {
            // First, so that a wrong file creates nothing.
            let file = library_file::read(&path)?;
            creating(location, async |store| import::import(store, &library, file, &path, replace).await)
                .await
        }
    }
}

/// Runs a command on a database that is created if need be.
async fn creating(location: &Location, command: impl AsyncFnOnce(&Store) -> Result<()>) -> Result<()> {
    let Opened { value: store, created } = Store::open(location, Deadlines::default().database).await?;
    if created {
        eprintln!("Created a new database at {location}.");
    }
    closing(store, command).await
}

/// Runs a command on a database that must exist.
async fn existing(location: &Location, command: impl AsyncFnOnce(&Store) -> Result<()>) -> Result<()> {
    closing(Store::open_existing(location, Deadlines::default().database).await?, command).await
}

async fn closing(store: Store, command: impl AsyncFnOnce(&Store) -> Result<()>) -> Result<()> {
    let result = command(&store).await;
    store.close().await;
    result
}
