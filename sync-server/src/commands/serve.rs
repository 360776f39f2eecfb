//! Serving until the process is told to stop.

use std::io;

use anyhow::Result;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::cli::{LogFormat, ServeOptions};
use crate::limits;
use crate::membership::Role;
use crate::server::Server;
use crate::store::{Location, Store};

/// The library that a first start creates.
const FIRST_LIBRARY: &str = "campaign";

pub async fn serve(store: &Store, location: &Location, options: &ServeOptions) -> Result<()> {
    let stop = stop_signal()?;
    start(store, location, options).await?.run_until(stop).await
}

/// For a person at a terminal. `serve` prints no code, since a service's output ends up in logs.
pub async fn serve_and_welcome(store: &Store, location: &Location, options: &ServeOptions) -> Result<()> {
    let stop = stop_signal()?;
    let server = start(store, location, options).await?;
    let unused = store.worlds().await?.is_empty()
        && store.libraries().await?.iter().all(|library| library.name == FIRST_LIBRARY);
    if unused {
        let library = store.ensure_library(&FIRST_LIBRARY.parse()?).await?;
        let (code, minutes) = (store.invite(&library, Role::Editor).await?, limits::CODE_LIFE.as_secs() / 60);
        println!("Pairing code: {}", code.reveal());
        println!("Enter the address and the code in a world's Library window within {minutes} minutes.");
        println!("For each further world, run: scriptorium-server invite {FIRST_LIBRARY}");
    }
    server.run_until(stop).await
}

async fn start(store: &Store, location: &Location, options: &ServeOptions) -> Result<Server> {
    start_logging(options);
    let server = Server::bind(store.clone(), options)?;
    tracing::info!(url = server.url(), database = %location, version = env!("CARGO_PKG_VERSION"), "serving");
    if !store.syncs_commits().await? {
        tracing::warn!("the database does not sync its commits, so a power cut can lose them");
    }
    println!("Listening on {}", server.url());
    Ok(server)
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
