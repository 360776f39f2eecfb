//! Serving until the process is told to stop.

use std::io;

use anyhow::Result;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::hints::{self, Hints};
use crate::cli::{LogFormat, ServeOptions};
use crate::membership::Role;
use crate::server::Server;
use crate::store::{Location, Opened, Store};
use crate::{files, limits};

/// The library that a first start creates.
const FIRST_LIBRARY: &str = "campaign";

/// What a start prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Greeting {
    /// For a service, whose output ends up in logs.
    AddressOnly,
    /// For a person at a terminal: a pairing code too, until a world has paired.
    Welcome,
}

pub(super) async fn serve(
    location: &Location,
    hints: &Hints,
    options: &ServeOptions,
    greeting: Greeting,
) -> Result<()> {
    start_logging(options);
    let store = open(location, options).await?;
    let stop = stop_signal()?;
    let server = Server::bind(store.clone(), options)?;
    tracing::info!(url = server.url(), database = %location, version = env!("CARGO_PKG_VERSION"), "serving");
    println!("Listening on {}", server.url());
    if greeting == Greeting::Welcome {
        welcome(&store, hints).await?;
    }
    server.run_until(stop).await
}

/// Its remarks go through the log, which may have to be JSON.
async fn open(location: &Location, options: &ServeOptions) -> Result<Store> {
    let Opened { value: store, created } = Store::open(location, options.deadlines.database).await?;
    if created {
        tracing::info!(database = %location, "created a new database");
    }
    if let Some(path) = location.path().filter(|path| files::is_public(path)) {
        tracing::warn!(
            "other users may be able to read the database. To stop that, {}",
            hints::make_private(path)
        );
    }
    if !store.syncs_commits().await? {
        tracing::warn!("the database does not sync its commits, so a power cut can lose them");
    }
    Ok(store)
}

async fn welcome(store: &Store, hints: &Hints) -> Result<()> {
    let unused = store.worlds().await?.is_empty()
        && store.libraries().await?.iter().all(|library| library.name == FIRST_LIBRARY);
    if !unused {
        return Ok(());
    }
    let Opened { value: library, created } = store.ensure_library(&FIRST_LIBRARY.parse()?).await?;
    if created {
        tracing::info!(library = library.name, "created a new library");
    }
    let (code, minutes) =
        (store.invite(&library, Role::Owner, None).await?, limits::CODE_LIFE.as_secs() / 60);
    println!("Pairing code: {}", code.reveal());
    println!("Enter the address and the code in a world's Library window within {minutes} minutes.");
    println!(
        "That world will own the library, and can invite others from its window. To do so from here, {}",
        hints.command(&["invite", FIRST_LIBRARY])
    );
    Ok(())
}

fn start_logging(options: &ServeOptions) {
    // At their finer levels, libraries log the text of requests.
    let filter = Targets::new()
        .with_default(options.log_level.min(LevelFilter::WARN))
        .with_target(env!("CARGO_CRATE_NAME"), options.log_level);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = match options.log_format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
}

/// Listens from the moment of the call, and not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
