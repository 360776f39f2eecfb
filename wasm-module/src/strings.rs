//! Sentences, from the strings in `lang/`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use rules_core::time::Seconds;
use serde_json::Value;

/// The values for a string's `{placeholders}`.
pub type Facts<'a> = &'a [(&'a str, &'a dyn Display)];

type Lookup = dyn Fn(&str) -> Option<String>;

/// The user's language. Everything that it returns is plain text.
pub struct Strings {
    lookup: Box<Lookup>,
    /// A card needs some thirty strings, and each lookup is a call out to JavaScript.
    found: RefCell<BTreeMap<String, String>>,
}

impl Strings {
    /// `lookup` takes a whole key, such as `SCRIPTORIUM.Card.TryAgain`.
    pub fn new(lookup: impl Fn(&str) -> Option<String> + 'static) -> Self {
        Self { lookup: Box::new(lookup), found: RefCell::default() }
    }

    /// The string for a key under `SCRIPTORIUM`.
    pub fn text(&self, key: &str) -> String {
        if let Some(text) = self.found.borrow().get(key) {
            return text.clone();
        }
        let whole = format!("SCRIPTORIUM.{key}");
        // Until Foundry has loaded the language, it answers with the key.
        let Some(text) = (self.lookup)(&whole).filter(|text| *text != whole) else { return whole };
        self.found.borrow_mut().insert(key.to_owned(), text.clone());
        text
    }

    /// The string for one member of a group, such as a form of magic.
    pub fn name(&self, group: &str, member: impl Into<&'static str>) -> String {
        self.text(&format!("{group}.{}", member.into()))
    }

    /// Fills the placeholders in one pass, so that a fact which looks like one stays as it is.
    pub fn format(&self, key: &str, facts: Facts<'_>) -> String {
        let template = self.text(key);
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                facts.iter().find(|(fact, _)| *fact == name).map(|(_, value)| (value, rest))
            });
            // Writing to a String cannot fail.
            let _ = match filled {
                Some((value, rest)) => write!(text, "{value}{rest}"),
                None => write!(text, "{{{piece}"),
            };
        }
        text
    }

    /// A whole number, in groups of three digits: "12,000".
    pub fn number(&self, value: impl Into<u64>) -> String {
        match value.into() {
            small @ ..1_000 => small.to_string(),
            large => format!("{}{}{:03}", self.number(large / 1_000), self.text("Thousands"), large % 1_000),
        }
    }

    /// A length of time, exactly: "1 hour 20 minutes".
    pub fn duration(&self, length: Seconds) -> String {
        self.long_duration(length.0.into())
    }

    /// The same for any number of seconds.
    pub fn long_duration(&self, seconds: u64) -> String {
        let units = [
            ("week", Seconds::WEEK),
            ("day", Seconds::DAY),
            ("hour", Seconds::HOUR),
            ("minute", Seconds::MINUTE),
            ("second", Seconds(1)),
        ];
        let mut left = seconds;
        let mut parts = Vec::new();
        for (unit, size) in units {
            let count = left / u64::from(size.0);
            left %= u64::from(size.0);
            if count > 0 || (seconds == 0 && size == Seconds::MINUTE) {
                let plural = if count == 1 { "one" } else { "other" };
                parts.push(self.format(&format!("Duration.{unit}.{plural}"), &[("count", &count)]));
            }
        }
        parts.join(" ")
    }

    /// The sentence for a refusal in JSON. A fact whose name ends in `Seconds` is worded as a duration,
    /// `what` names a value of the character, and a `detail` is told with the `field` that it is about.
    pub fn refusal(&self, json: &str) -> String {
        let refusal: Value = serde_json::from_str(json).unwrap_or_default();
        let word =
            |name: &str, value: &Value| match (value, value.as_u64().and_then(|n| u32::try_from(n).ok())) {
                (_, Some(seconds)) if name.ends_with("Seconds") => self.duration(Seconds(seconds)),
                (Value::String(value), _) if name == "what" => self.text(&format!("Value.{value}")),
                (Value::String(detail), _) if name == "detail" => match refusal["field"].as_str() {
                    Some(field) => self.format("Data.InField", &[("field", &field), ("detail", detail)]),
                    None => detail.clone(),
                },
                (Value::String(text), _) => text.clone(),
                (other, _) => self.number(other.as_u64().unwrap_or_default()),
            };
        let worded: Vec<_> = refusal
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, value)| (name.as_str(), word(name, value)))
            .collect();
        let facts: Vec<_> = worded.iter().map(|(name, text)| (*name, text as &dyn Display)).collect();
        let code = refusal["code"].as_str().unwrap_or_default();
        match refusal["knownAs"] {
            Value::String(_) => self.format("Spell.KnownAs", &facts),
            _ => self.format(&format!("Refusal.{code}"), &facts),
        }
    }
}
