//! The server as its users meet it. Each story runs on SQLite and, if `SCRIPTORIUM_TEST_POSTGRES`
//! holds a URL, on a fresh database there too.

mod access;
mod backups;
mod browsers;
mod commands;
mod durability;
mod files;
mod limits;
mod load;
mod pairing;
mod pictures;
mod reading_room;
mod recovery;
mod remarks;
mod support;
mod sync;
mod waiting;
mod worlds;
mod written_files;
