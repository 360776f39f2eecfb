mod client;
mod database;
mod program;
mod server;

pub use client::{Client, Reply, change, entries, http, spell};
pub use database::{Database, on_each_database, on_postgres};
pub use program::{Process, program, run};
pub use server::TestServer;
