//! Whatever a spell is called, a card shows the name as typed and does nothing with it.

use serde_json::json;
use wasm_module::newera::script::card;

use crate::support::*;

pub(crate) const NAMES: [&str; 10] = [
    "<img src=x onerror=alert(1)>",
    "</span></div><script>alert(1)</script>",
    r#"" onclick="alert(1)" '"#,
    "&lt;b&gt; &amp; <!--",
    "[[1d6]]",
    "[[/r 1d6]]{Ouch}",
    "@UUID[Actor.abc]{Click}",
    "https://example.invalid/x",
    "{spell} {time} {level} {rule}",
    "火/é[🔥]@",
];

/// Each card that shows the name, with a text that must be on it.
fn cards(name: &str) -> Vec<(Card, String)> {
    let holding = |situation: serde_json::Value| situation.with("/character/scripts/0", carried(name, name));
    let learn = json!({ "type": "learn", "script": name });
    let interrupted = json!({ "type": "learn", "script": name, "interruptedAfter": 60 });
    let relearning = holding(entranced(13))
        .with("/character/casterLevel", 0)
        .with("/character/known", [json!({ "key": name, "level": 1, "form": null })]);
    let script = serde_json::from_value(script(name)).unwrap();
    vec![
        (Card::of(&holding(mage()), &meditate(), &[&[15]]), format!("Learn {name}")),
        (Card::of(&holding(entranced(13)), &learn, &[&[15]]), format!("{name} joins the spell list.")),
        (Card::of(&holding(entranced(13)), &interrupted, &[]), format!("Learn {name}")),
        (
            Card::of(&relearning, &learn, &[&[15]]),
            format!("{name}, already on the spell list, is now truly learned."),
        ),
        (
            Card::parse(
                &card(&english(), &rules_core::newera::Script::sight(&script, name, false), false)
                    .to_string(),
            ),
            name.to_owned(),
        ),
    ]
}

/// Every element's tag and attribute names, but for the bare spans that break up text.
pub(crate) fn markup(card: &Card) -> Vec<(&str, Vec<&str>)> {
    let elements = card.all("*").into_iter().map(|element| element.value());
    elements
        .map(|element| (element.name(), element.attrs().map(|(name, _)| name).collect::<Vec<_>>()))
        .filter(|(tag, attributes)| *tag != "span" || !attributes.is_empty())
        .collect()
}

#[test]
fn a_name_shows_as_typed() {
    for (card, text) in NAMES.into_iter().flat_map(cards) {
        assert!(card.texts("*").contains(&text), "{text} is not in {}", card.0.html());
    }
}

#[test]
fn a_name_adds_no_element_and_no_attribute() {
    let plain = cards("Moth Whisper");
    for name in NAMES {
        for ((card, _), (plain, _)) in cards(name).iter().zip(&plain) {
            assert_eq!(markup(card), markup(plain), "{name}");
        }
    }
}

/// Foundry looks for rolls, links and web addresses in one text node at a time.
#[test]
fn no_text_node_holds_anything_that_foundry_would_enrich() {
    for (card, _) in NAMES.into_iter().flat_map(cards) {
        for node in card.0.root_element().text() {
            assert!(!["[[", "@UUID", "://"].iter().any(|start| node.contains(start)), "{node}");
        }
    }
}

#[test]
fn a_buttons_command_survives_any_uuid() {
    for name in NAMES {
        let (card, label) = &cards(name)[0];
        assert_eq!(card.value_of(label)["script"], name);
    }
}

#[test]
fn a_refusal_gives_the_name_as_plain_text() {
    for name in NAMES {
        let refusal = json!({ "code": "already-known", "spell": name });
        assert_eq!(english().refusal(&refusal.to_string()), format!("{name} is already known."));
    }
}
