#![no_main]

#[path = "../../../wasm-module/tests/fuzzed/library.rs"]
mod library;
#[path = "../../../wasm-module/tests/fuzzed/reading.rs"]
mod reading;

fuzz::target!(library::run);
