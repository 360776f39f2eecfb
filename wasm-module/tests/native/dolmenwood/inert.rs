//! Whatever a spell, book, mentor or service is called, a card shows it as typed.

use serde_json::json;

use super::play::*;
use crate::inert::{NAMES, markup};
use crate::support::{Card, Edit};

/// A run of play in which everything has this name, and every card shows it.
fn cards(name: &str) -> Vec<Card> {
    let named = |situation: serde_json::Value| {
        [
            "known/0/name",
            "books/0/name",
            "books/0/book/pages/0/spell/name",
            "books/0/book/pages/1/spell/name",
            "state/mentors/0/teacher/name",
            "state/mentors/0/teacher/spells/0/name",
        ]
        .into_iter()
        .fold(situation, |situation, at| situation.with(&format!("/character/{at}"), name))
    };
    let (mut play, mut fight) = (Play::new(named(magician())), Play::new(named(fighting())));
    vec![
        play.act(json!({ "type": "propose", "draft": { "name": name, "description": name } })),
        play.act(json!({ "type": "lesson", "spell": "thorn" })),
        play.gm(json!({ "type": "agree", "project": "2", "service": name })),
        play.act(json!({ "type": "study", "spell": "owl" })),
        play.days(14),
        play.finish(1),
        play.act(json!({ "type": "resume", "project": "2" })),
        play.act(json!({ "type": "finish" })),
        play.act(json!({ "type": "memorise", "spells": ["moss"] })),
        play.act(json!({ "type": "cast", "spell": "moss" })),
        play.gm(json!({ "type": "understand", "book": "Folio", "by": "magic" })),
        fight.act(json!({ "type": "declare", "spell": "moss" })),
        fight.act(json!({ "type": "disrupt", "cause": "harm" })),
    ]
}

#[test]
fn a_name_shows_as_typed_and_adds_no_markup() {
    const PLAIN: &str = "Quillwort";
    let plain = cards(PLAIN);
    for name in NAMES {
        for (card, plain) in cards(name).iter().zip(&plain) {
            let text = plain.texts(".scriptorium-card").concat();
            assert!(text.contains(PLAIN), "{text}");
            assert_eq!(card.texts(".scriptorium-card").concat(), text.replace(PLAIN, name));
            assert_eq!(markup(card), markup(plain), "{name}");
        }
    }
}

#[test]
fn no_text_node_holds_anything_that_foundry_would_enrich() {
    for card in NAMES.into_iter().flat_map(cards) {
        for node in card.0.root_element().text() {
            assert!(!["[[", "@UUID", "://"].iter().any(|start| node.contains(start)), "{node}");
        }
    }
}
