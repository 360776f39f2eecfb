//! A sample character in JSON, as `scripts/` sends it, and ways to read a card.

use std::sync::LazyLock;

use rules_core::newera::NewEra;
use scraper::{ElementRef, Html, Selector};
use serde::Serialize;
use serde_json::{Value, json};
use wasm_module::bindings::Refused;
use wasm_module::game;
use wasm_module::strings::Strings;

static ENGLISH: LazyLock<Value> = LazyLock::new(|| parsed(include_str!("../../../lang/en.json")));

/// Panics on a key that `lang/en.json` lacks.
pub(crate) fn english() -> Strings {
    Strings::new(|key| {
        let text = key.split('.').fold(&*ENGLISH, |group, name| &group[name]).as_str();
        Some(text.unwrap_or_else(|| panic!("lang/en.json has no {key}")).to_owned())
    })
}

pub(crate) fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A function's result as JSON text: `{"Ok": value}` or `{"Err": refusal}`.
pub(crate) fn reply(result: Result<impl Serialize, Refused>) -> String {
    serde_json::to_string(&result.map_err(|refused| refused.0)).unwrap()
}

pub(crate) fn view<G: game::Game>(situation: &str) -> String {
    reply(wasm_module::bindings::facts(situation).map(|situation| G::view(&situation)))
}

pub(crate) fn read<T: rules_core::format::Stored + Serialize>(text: &str) -> String {
    reply(T::read(text).map_err(Refused::from))
}

/// An uncommon, standard, psionic spell of level 1: difficulty 15 and 20 minutes.
pub(crate) fn script(name: &str) -> Value {
    json!({
        "version": 1, "id": "script", "complete": true, "legible": true, "difficulty": null, "minutes": null,
        "spell": { "key": name, "name": name, "level": 1, "rarity": 2, "form": "psionic", "kind": "standard" },
    })
}

pub(crate) fn carried(uuid: &str, name: &str) -> Value {
    json!({ "uuid": uuid, "place": "carried", "script": script(name) })
}

/// A Scholar 3 at caster level 2 with Intelligence +2, Psionic 1 at +4, and one script.
pub(crate) fn mage() -> Value {
    json!({
        "character": {
            "intelligence": 2, "wisdom": 0, "casterLevel": 2, "energy": { "value": 30, "max": 30 },
            "skills": [{ "form": "psionic", "level": 1, "modifier": 4 }],
            "classes": [{ "class": "scholar", "level": 3 }],
            "feats": { "giftedStudent": false, "mindfulness": 0, "levelHeaded": false, "fastReader": false },
            "known": [], "scripts": [carried("Item.script", "Moth Whisper")], "inCombat": false,
        },
        "house": { "criticals": "stepped", "replacedOneCounts": true, "unlockOn": "learning", "playOutFirstSpell": true },
        "table": { "worldTime": 0, "clockKept": false, "gm": false, "overriding": false },
    })
}

/// The mage at the start of a trance.
pub(crate) fn entranced(level: i32) -> Value {
    let trance = json!({ "until": 3600, "level": level, "advantage": false });
    let mut situation = mage();
    situation["character"]["state"] = json!({ "version": 1, "trance": trance, "awaitsFirstCast": false });
    situation
}

pub(crate) trait Edit {
    /// A copy with another value at a JSON pointer.
    #[must_use]
    fn with(&self, pointer: &str, value: impl Into<Value>) -> Self;
}

impl Edit for Value {
    fn with(&self, pointer: &str, value: impl Into<Value>) -> Self {
        let mut copy = self.clone();
        *copy.pointer_mut(pointer).expect("the sample has this field") = value.into();
        copy
    }
}

pub(crate) fn overriding(situation: &Value) -> Value {
    situation.with("/table/gm", true).with("/table/overriding", true)
}

pub(crate) fn meditate() -> Value {
    json!({ "type": "meditate", "ability": "intelligence" })
}

pub(crate) fn learn() -> Value {
    json!({ "type": "learn", "script": "Item.script" })
}

pub(crate) fn resolve(situation: &Value, command: &Value, rolls: &[&[u8]]) -> Value {
    let [situation, command, faces] = [situation, command, &json!(rolls)].map(Value::to_string);
    parsed(&reply(game::resolve::<NewEra, str>(
        &english(),
        &situation,
        &command,
        "record",
        &faces,
        rules_core::time::Seconds::ZERO,
    )))
}

/// A card, parsed as a browser would parse it.
pub(crate) struct Card(pub Html);

impl Card {
    #[track_caller]
    pub(crate) fn of(situation: &Value, command: &Value, rolls: &[&[u8]]) -> Self {
        let reply = resolve(situation, command, rolls);
        let Some(html) = reply["Ok"]["card"].as_str() else { panic!("there is no card in {reply}") };
        Self::parse(html)
    }

    #[track_caller]
    pub(crate) fn parse(html: &str) -> Self {
        let fragment = Html::parse_fragment(html);
        assert!(fragment.errors.is_empty(), "{:?} in {html}", fragment.errors);
        Self(fragment)
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.0.select(&Selector::parse(selector).unwrap()).collect()
    }

    /// The text of each element that matches.
    pub(crate) fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|element| element.text().collect()).collect()
    }

    pub(crate) fn title(&self) -> String {
        self.texts(".scriptorium-card-title").concat()
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        self.texts(".scriptorium-line")
    }

    /// What each roll was for, and its difficulty.
    pub(crate) fn captions(&self) -> Vec<String> {
        self.texts(".scriptorium-name, .scriptorium-caption > span")
            .chunks(2)
            .map(|pair| pair.join(" "))
            .collect()
    }

    pub(crate) fn verdicts(&self) -> Vec<String> {
        let whys = self.texts(".scriptorium-why");
        self.texts(".scriptorium-verdict")
            .iter()
            .zip(whys)
            .map(|(verdict, why)| format!("{verdict} {why}"))
            .collect()
    }

    /// The labels of the buttons that players see.
    pub(crate) fn buttons(&self) -> Vec<String> {
        self.texts("button:not([data-audience=gm])")
    }

    /// What the button with this label hands to its handler.
    #[track_caller]
    pub(crate) fn value_of(&self, label: &str) -> Value {
        let button = self.all("button").into_iter().find(|button| button.text().collect::<String>() == label);
        parsed(button.expect("the card has this button").attr("data-value").unwrap())
    }
}
