//! The `scriptorium-server` program.

use std::process::ExitCode;

use clap::Parser;
use scriptorium_server::cli::Cli;
use scriptorium_server::commands;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match commands::run(Cli::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
