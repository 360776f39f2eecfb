#![no_main]

#[path = "../../../sync-server/tests/fuzzed/requests.rs"]
mod requests;

fuzz::target!(requests::run);
