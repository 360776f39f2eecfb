#![no_main]

#[path = "../../../wasm-module/tests/fuzzed/flags.rs"]
mod flags;
#[path = "../../../wasm-module/tests/fuzzed/reading.rs"]
mod reading;

fuzz::target!(flags::run);
