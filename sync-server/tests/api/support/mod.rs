mod client;
mod database;
mod program;
mod raw;
mod server;
#[cfg(unix)]
mod shell;

pub(crate) use client::{Client, Reply, bulky, change, entries, gif, http, page, spell};
pub(crate) use database::{Database, on_each_database, on_postgres};
pub(crate) use program::{Process, outcome, program, run};
pub(crate) use raw::Raw;
pub(crate) use server::TestServer;
#[cfg(unix)]
pub(crate) use shell::{disk_of, follow_hint, program_after};
