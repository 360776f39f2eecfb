use rules_core::dolmenwood::{Book, Dolmenwood, Studies, Subject};
use serde_json::{Value, json};
use wasm_module::bindings::facts;
use wasm_module::{dolmenwood, game};

use super::play::*;
use crate::game::{NOT_JSON_OBJECTS, assert_refused};
use crate::support::{Card, Edit, english, parsed, read, reply};

fn bonuses_of(subject: &str) -> String {
    reply(facts(subject).map(|subject: Subject| subject.bonuses()))
}

#[test]
fn a_route_can_be_sent_straight_back_through_the_bindings() {
    let situation = magician().to_string();
    let routes = &parsed(&reply(dolmenwood::routes::<str>(
        &situation,
        &spell("thorn", "Thorn Knot").to_string(),
        None,
    )))["Ok"];
    assert_eq!(routes["study"]["offer"]["prospect"]["refusal"]["code"], "no-book-holds");
    assert_eq!(routes["mentor"], "Old Wren");

    let command = routes["research"]["offer"]["command"].to_string();
    let done = parsed(&reply(game::resolve::<Dolmenwood, str>(
        &english(),
        &situation,
        &command,
        "id",
        "[]",
        rules_core::time::Seconds::ZERO,
    )));
    assert_eq!(Card::parse(done["Ok"]["card"].as_str().unwrap()).title(), "Research of Thorn Knot");
}

#[test]
fn a_book_takes_a_spell_once_and_only_while_it_has_room() {
    let adding = |keys: &[&str], simple: bool| {
        let spells: Vec<_> = keys.iter().map(|key| spell(key, key)).collect();
        let house = magician()["house"].with("/simpleBooks", simple);
        let [book, spell, house] =
            [&book("Folio", &spells)["book"], &spell("new", "new"), &house].map(Value::to_string);
        parsed(&reply(dolmenwood::book_with::<str>("Folio", &book, &spell, &house)))
    };
    assert_eq!(adding(&[], false)["Ok"], book("Folio", &[spell("new", "new")])["book"]);
    assert_eq!(adding(&["new"], false)["Err"]["code"], "already-in-book");
    assert_eq!(adding(&["a", "b", "c"], false)["Err"], json!({ "code": "book-full", "book": "Folio" }));
    assert_eq!(adding(&["a", "b", "c"], true)["Ok"]["pages"][3]["spell"]["key"], "new");
}

#[test]
fn bonuses_cross_with_their_totals() {
    let bonuses = [1, 3].map(|amount| {
        json!({ "id": "id", "spell": "Ward", "targets": ["me"], "statistic": "attack", "amount": amount, "until": 60 })
    });
    let casters = json!([{ "caster": "you", "bonuses": bonuses }]);
    let subject = json!({ "uuid": "me", "casters": casters, "rounds": [], "table": magician()["table"] });
    assert_eq!(
        parsed(&bonuses_of(&subject.to_string()))["Ok"]["totals"],
        json!([{ "statistic": "attack", "amount": 3 }])
    );
}

#[test]
fn any_malformed_argument_is_damaged_data() {
    let [situation, book, spell, house] =
        [&magician(), &book("Folio", &[])["book"], &spell("a", "a"), &magician()["house"]]
            .map(Value::to_string);
    for bad in NOT_JSON_OBJECTS {
        for reply in [
            reply(dolmenwood::routes::<str>(bad, &spell, None)),
            reply(dolmenwood::routes::<str>(&situation, bad, None)),
            reply(dolmenwood::book_with::<str>("", bad, &spell, &house)),
            reply(dolmenwood::book_with::<str>("", &book, bad, &house)),
            reply(dolmenwood::book_with::<str>("", &book, &spell, bad)),
            bonuses_of(bad),
            read::<Book>(bad),
            read::<Studies>(bad),
        ] {
            assert_refused(&reply, "damaged-data");
        }
    }
}
