mod client;
mod database;
mod program;
mod raw;
mod server;
#[cfg(unix)]
mod shell;

pub use client::{Client, Reply, bulky, change, entries, http, spell};
pub use database::{Database, on_each_database, on_postgres};
pub use program::{Process, outcome, program, run};
pub use raw::Raw;
pub use server::TestServer;
#[cfg(unix)]
pub use shell::{disk_of, follow_hint, program_after};
