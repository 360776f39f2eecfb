//! Replays the fuzzer's seeds, and every input with which it has found a fault. See `docs/fuzzing.md`.

mod flags;
mod library;
mod reading;

use std::fs;

fn replay(target: &str, run: fn(&str) -> usize) {
    for file in fs::read_dir(format!("tests/fuzzed/inputs/{target}")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        println!("{name}");
        let text = String::from_utf8_lossy(&fs::read(file.path()).unwrap()).into_owned();
        let read = run(&text);
        assert!(name.starts_with("found-") || read == text.lines().count(), "the seed {name} is out of date");
    }
}

#[test]
fn no_flag_makes_the_rules_panic_or_store_what_they_cannot_read() {
    replay("flags", flags::run);
}

#[test]
fn no_file_or_revision_makes_a_holding_unreadable() {
    replay("library", library::run);
}
