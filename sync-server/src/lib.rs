//! Shares a campaign's spell library between Foundry worlds.
//!
//! The server keeps one log of revisions for each library, and accepts a change only if it starts
//! from its entry's head. Merging is the worlds' job, so a document passes through as the text that
//! arrived. A process holds no state of its own: all of it is in the [`store`].

pub mod api;
mod backups;
pub mod cli;
pub mod commands;
mod document;
mod files;
pub mod limits;
pub mod log;
pub mod membership;
mod reading_room;
pub mod secrets;
pub mod server;
pub mod store;
mod strings;
mod tls;
mod transport;
