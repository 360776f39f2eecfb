//! The fixtures are what worlds already hold. A new version gets a new file, and these stay as they are.

use rules_core::dolmenwood::*;
use rules_core::format::{DataRefusal, Stored};
use serde_json::{from_value, json, to_value};

use crate::common::formats::*;
use crate::support::*;

const STUDIES: &str = include_str!("fixtures/studies-v1.json");
const BOOK: &str = include_str!("fixtures/book-v1.json");

#[test]
fn version_1_of_a_characters_studies_is_read_written_and_played_on() {
    let state = Studies::read(STUDIES).unwrap();
    assert_eq!(to_value(&state).unwrap(), parsed(STUDIES));
    let scene = magician().with(|it| it.state = state);
    let left: Vec<_> = scene.view().projects.iter().map(|project| project.left_seconds).collect();
    assert_eq!(left, [11, 0, 27, 7].map(days));
    assert!(scene.then(FINISH).knows(DEW));
}

#[test]
fn version_1_of_a_book_is_read_and_written() {
    let mut book =
        Book { language: "Old Woldish".into(), writing: Writing::Cipher, ..book(LOOT, &[MOSS, THORN]).book };
    book.pages[1].ciphered = true;
    assert_eq!(to_value(&book).unwrap(), parsed(BOOK));
    assert_eq!(Book::read(BOOK), Ok(book));
}

#[test]
fn a_newer_version_is_refused_as_newer() {
    let newer = Some(DataRefusal::NewerData { version: 2, supported: 1 });
    assert_eq!(Studies::read(&edited(STUDIES, "/version", json!(2))).err(), newer);
    assert_eq!(Book::read(&edited(BOOK, "/version", json!(2))).err(), newer);
}

#[test]
fn one_bad_field_makes_a_flag_damaged() {
    for (pointer, value) in [
        ("/downtime", json!(-1)),
        ("/projects/0/work/type", json!("dreaming")),
        ("/projects/2/work/risk", json!(6)),
        ("/bonuses/0/amount", json!(100)),
        ("/bars", json!(null)),
    ] {
        assert_damaged::<Studies>(&edited(STUDIES, pointer, value));
    }
    for (pointer, value) in
        [("/pages/0/spell/rank", json!(0)), ("/pages/0/spell/rank", json!(7)), ("/writing", json!(""))]
    {
        assert_damaged::<Book>(&edited(BOOK, pointer, value));
    }
}

#[test]
fn the_promised_commands_are_read_with_only_their_promised_fields() {
    for (text, command) in [
        (json!({ "type": "study", "book": LOOT, "spell": MOSS }), study_in(LOOT, MOSS)),
        (json!({ "type": "research", "source": DEW }), research(DEW)),
        (json!({ "type": "research", "proposal": "id" }), research_proposal("id")),
        (json!({ "type": "rewrite", "entries": [{ "spell": GLOW, "book": OWN }] }), rewrite_in(OWN, GLOW)),
        (json!({ "type": "finish" }), FINISH),
        (json!({ "type": "downtime", "seconds": 3_600 }), downtime(hours(1))),
        (json!({ "type": "pass-time", "seconds": 60 }), Command::PassTime { seconds: minutes(1) }),
        (json!({ "type": "rest" }), REST),
        (json!({ "type": "memorise", "spells": [GLOW, GLOW] }), memorise(&[GLOW, GLOW])),
        (json!({ "type": "cast", "spell": GLOW }), cast(GLOW)),
    ] {
        assert_eq!(from_value::<Command>(text).unwrap(), command);
    }
}
