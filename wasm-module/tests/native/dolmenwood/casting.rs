use serde_json::{Value, json};

use super::play::*;
use crate::support::Edit;

fn declare() -> Value {
    json!({ "type": "declare", "spell": "moss" })
}

#[test]
fn memorising_names_what_is_gained_and_what_is_forgotten() {
    let situation = magician()
        .with("/character/known", [spell("moss", "Mossy Step"), spell("owl", "Owl Light")])
        .with("/character/slots/0/held", ["moss"])
        .with("/table/clockKept", true);
    assert_eq!(
        Play::new(situation).act(json!({ "type": "memorise", "spells": ["owl"] })).lines(),
        [
            "Memorised: Owl Light.",
            "Forgotten to make room: Mossy Step.",
            "1 hour ahead of the world's clock."
        ]
    );
}

#[test]
fn only_the_card_that_moved_the_clock_says_that_it_is_ahead() {
    let mut play = Play::new(magician().with("/table/clockKept", true));
    let memorised = play.act(json!({ "type": "memorise", "spells": ["moss"] }));
    assert_eq!(memorised.texts("button"), ["Advance the world to here", "Undo"]);
    let cast = play.act(json!({ "type": "cast", "spell": "moss" }));
    assert_eq!(cast.lines(), ["Mossy Step is cast, and one copy leaves memory."]);
    assert_eq!(cast.texts("button"), ["Undo"]);
}

#[test]
fn a_declaration_offers_the_cast_before_its_initiative_has_come() {
    let mut play = Play::new(fighting());
    let declared = play.act(declare());
    assert_eq!(declared.title(), "Mossy Step");
    assert_eq!(declared.lines(), ["Mossy Step is declared for this round."]);
    assert_eq!(declared.buttons(), ["Cast", "Failed a save"]);

    play.situation.character.fight.as_mut().unwrap().initiative = Some(4.0);
    assert_eq!(
        play.act(declared.value_of("Cast")).lines(),
        ["Mossy Step is cast, and one copy leaves memory."]
    );
}

#[test]
fn a_declaration_that_comes_to_nothing_says_what_became_of_the_spell() {
    let failed_save = Play::new(fighting()).act(declare()).value_of("Failed a save");
    for (command, line) in [
        (json!({ "type": "withdraw" }), "Mossy Step is no longer declared, and stays memorised."),
        (
            json!({ "type": "disrupt", "cause": "harm" }),
            "Harm disrupts Mossy Step. It has no effect, and is lost from memory.",
        ),
        (failed_save, "A failed save disrupts Mossy Step. It has no effect, and is lost from memory."),
    ] {
        let mut play = Play::new(fighting());
        play.act(declare());
        assert_eq!(play.act(command).lines(), [line]);
    }
}

#[test]
fn a_bonus_gives_its_statistic_sign_targets_and_length() {
    for (targets, amount, line) in [
        (json!(["a"]), 2, "Armour Class +2 on 1 target, for 10 minutes."),
        (json!(["a", "b"]), -1, "Armour Class -1 on 2 targets, for 10 minutes."),
    ] {
        let bonus =
            json!({ "targets": targets, "statistic": "armour-class", "amount": amount, "seconds": 600 });
        let mut play = Play::new(fighting().with("/character/fight", Value::Null));
        assert_eq!(play.act(json!({ "type": "cast", "spell": "moss", "bonus": bonus })).lines()[1], line);
    }
}
