//! The library: its entries, their merge, and worlds that sync through a model of the server.

mod conflicts;
mod fields;
#[path = "../common/formats.rs"]
mod fixtures;
mod formats;
mod limits;
mod merge;
mod model;
mod only_here;
mod past;
mod pictures;
mod restoring;
mod simulation;
mod sources;
mod support;
mod syncing;
