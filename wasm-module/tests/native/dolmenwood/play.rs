//! A sample caster who keeps the results of their commands, so that a test reads as a run of play.

use rules_core::dolmenwood::Dolmenwood;
use rules_core::{Outcome, Ruleset, SituationOf};
use serde_json::{Value, json};
use wasm_module::game::Game;

use crate::support::{Card, Edit, english, parsed};

pub(super) fn spell(key: &str, name: &str) -> Value {
    json!({ "key": key, "name": name, "rank": 1 })
}

pub(super) fn book(name: &str, spells: &[Value]) -> Value {
    let pages: Vec<_> = spells.iter().map(|spell| json!({ "spell": spell, "ciphered": false })).collect();
    let book = json!({ "version": 1, "id": name, "language": "", "writing": "plain", "pages": pages });
    json!({ "uuid": name, "name": name, "book": book })
}

/// Level 1, Intelligence +1, 5,000gp and one slot. Their folio holds Mossy Step, which they know, and
/// Owl Light. Their mentor knows Thorn Knot, which is also listed.
pub(super) fn magician() -> Value {
    let (moss, thorn) = (spell("moss", "Mossy Step"), spell("thorn", "Thorn Knot"));
    let mut state = json!(rules_core::dolmenwood::Studies::default());
    let teacher = json!({ "id": "mentor", "name": "Old Wren", "level": 9, "spells": [thorn] });
    state["mentors"] = json!([{ "type": "described", "teacher": teacher }]);
    json!({
        "character": {
            "level": 1, "intelligence": 1, "hasClass": true, "languages": ["woldish"],
            "purse": { "copper": 0, "silver": 0, "gold": 5000, "pellucidium": 0 },
            "slots": [{ "rank": 1, "fromClass": 1, "max": 1, "held": [] }],
            "known": [moss], "books": [book("Folio", &[moss, spell("owl", "Owl Light")])],
            "sources": [{ "uuid": "Item.thorn", "spell": thorn, "listed": true }],
            "fight": null, "state": state,
        },
        "house": { "simpleBooks": false, "replaceUncast": true, "playersTakeDowntime": false },
        "table": { "worldTime": 0, "clockKept": false, "gm": false, "overriding": false },
    })
}

/// The magician with Mossy Step memorised, in a round whose initiative is not yet rolled.
pub(super) fn fighting() -> Value {
    let round = json!({ "combat": "fight", "number": 1 });
    let fight = json!({ "round": round, "firstTurn": true, "standingInitiative": false });
    magician().with("/character/slots/0/held", ["moss"]).with("/character/fight", fight)
}

pub(super) struct Play {
    pub situation: SituationOf<Dolmenwood>,
    actions: usize,
}

impl Play {
    pub(super) fn new(situation: Value) -> Self {
        Self { situation: serde_json::from_value(situation).unwrap(), actions: 0 }
    }

    /// The command's card, if it has one.
    #[track_caller]
    pub(super) fn attempt(&mut self, command: Value, faces: &[Vec<u8>]) -> Option<Card> {
        self.actions += 1;
        let (id, command) = (self.actions.to_string(), serde_json::from_value(command).unwrap());
        match Dolmenwood::resolve(&self.situation, &command, &id, faces) {
            Outcome::Done { record, after } => {
                self.situation.character = after;
                let strings = english();
                let card = Dolmenwood::card(&strings, &record, &self.situation)?;
                Some(Card::parse(&card.to_string()))
            }
            Outcome::Refused(refusal) => panic!("{command:?} is refused: {refusal}"),
            Outcome::Needs { .. } => panic!("{command:?} needs dice"),
        }
    }

    #[track_caller]
    pub(super) fn act(&mut self, command: Value) -> Card {
        self.attempt(command, &[]).expect("the action has a card")
    }

    #[track_caller]
    pub(super) fn gm(&mut self, command: Value) -> Card {
        self.situation.table.gm = true;
        let card = self.act(command);
        self.situation.table.gm = false;
        card
    }

    #[track_caller]
    pub(super) fn days(&mut self, days: u32) -> Card {
        self.gm(json!({ "type": "downtime", "seconds": days * 86_400 }))
    }

    #[track_caller]
    pub(super) fn finish(&mut self, face: u8) -> Card {
        self.attempt(json!({ "type": "finish" }), &[vec![face]]).expect("finishing has a card")
    }

    /// The labels of the lasting buttons whose command is open to the GM.
    pub(super) fn lasting(&mut self, card: &Card) -> Vec<String> {
        self.situation.table.gm = true;
        let open = card.all("[data-lasting]").into_iter().filter(|button| {
            let command = serde_json::from_value(parsed(button.attr("data-lasting").unwrap())).unwrap();
            Dolmenwood::prospect(&self.situation, &command).is_open()
        });
        let labels = open.map(|button| button.text().collect()).collect();
        self.situation.table.gm = false;
        labels
    }
}
