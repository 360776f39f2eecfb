//! Replays the fuzzer's seeds, and every input with which it has found a fault. See `docs/fuzzing.md`.

mod requests;

use std::fs;

#[test]
fn no_request_makes_the_server_panic_or_accept_what_a_world_cannot_hold() {
    for file in fs::read_dir("tests/fuzzed/inputs/requests").unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        println!("{name}");
        let accepted = requests::run(&String::from_utf8_lossy(&fs::read(file.path()).unwrap()));
        assert!(name.starts_with("found-") || accepted, "the seed {name} is out of date");
    }
}
