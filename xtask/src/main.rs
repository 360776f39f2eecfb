//! Builds, tests, packs and demonstrates Scriptorium. Run `cargo xtask --help`.

mod archive;
mod checks;
mod files;
mod install;
mod manifest;
mod module;
mod project;
mod release;
mod server;
mod setup;
mod table;
mod wasm;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::install::DataFolder;
use crate::project::{MANIFEST, Project};
use crate::release::Hosting;
use crate::server::Profile;

/// Builds, tests, packs and demonstrates Scriptorium.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build everything and serve the practice table and a sync server on this machine
    Demo {
        /// Load the game system in this folder instead of the sample one
        #[arg(long, value_name = "FOLDER")]
        system: Option<PathBuf>,
        /// Listen on this port
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        /// Imitate this version of Foundry, where the game system runs on it
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(12..=14))]
        generation: Option<u8>,
    },
    /// Check format, lints and types, then run the Rust tests and the browser tests
    Test {
        /// Run the long browser tests too
        #[arg(long)]
        all: bool,
    },
    /// Write the module's folder, its zip, its manifest and the sync server to dist/
    Dist(Hosting),
    /// Build the module and put it into a Foundry installation
    Install {
        /// Foundry's user data folder, or the Data folder inside it
        folder: PathBuf,
    },
    /// Measure the module in Chromium, and the sync server beside the CouchDB at COUCHDB_URL
    Bench,
    /// Take the manual's pictures on the sample worlds
    Screenshots,
    /// Format all source files
    Fmt,
    /// Build only the WASM and its TypeScript declarations, into scripts/generated/
    Wasm,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Returning the error would bury its advice under a backtrace wherever RUST_BACKTRACE is set.
            eprintln!("error: {error}");
            error.chain().skip(1).for_each(|cause| eprintln!("  cause: {cause}"));
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let project = Project::open()?;
    match task {
        Task::Demo { system, port, generation } => table::demo(&project, system.as_deref(), port, generation),
        Task::Test { all } => checks::test(&project, all),
        Task::Dist(hosting) => {
            let zip = module::pack(&project, &hosting)?;
            let server = server::ship(&project)?;
            for path in [project.module_dir(), zip.with_file_name(MANIFEST), zip, server] {
                println!("Wrote {}", path.display());
            }
            Ok(())
        }
        Task::Install { folder } => {
            // A wrong folder is reported before the build, which can take minutes.
            let data = DataFolder::find(&folder)?;
            let installed = data.install(&module::build(&project)?)?;
            println!("Installed in {}", installed.display());
            println!("Restart Foundry, then enable Scriptorium under Manage Modules in your world.");
            Ok(())
        }
        Task::Bench => {
            server::provide(&project, Profile::Release)?;
            table::drive(&project, "bench")
        }
        Task::Screenshots => table::drive(&project, "screenshots"),
        Task::Fmt => checks::format(&project),
        Task::Wasm => wasm::build(&project),
    }
}
