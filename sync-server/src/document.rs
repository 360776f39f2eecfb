//! Checking a document in little memory.
//!
//! Parsed, JSON can take a hundred times the room of its text, and a document may have nine sides of
//! 512 KB. So the sides are read one at a time, and nothing of them is kept.

use std::fmt;

use rules_core::format::from_json;
use rules_core::library::{Document, Refusal, limits};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// More than every side at its largest, and all that goes around them.
const DOCUMENT_BYTES: usize = (limits::RIVALS + 2) * limits::ENTRY_BYTES;

/// Every world will pull it, so it must pass their reader, which is stricter than `serde_json`.
pub(crate) fn check(text: &str) -> Result<(), Refusal> {
    if text.len() > DOCUMENT_BYTES {
        return Err(Refusal::EntryTooLarge { limit_kb: limits::ENTRY_BYTES / 1024 });
    }
    limits::check_document(text)?;
    read_in_parts(text)
}

fn read_in_parts(text: &str) -> Result<(), Refusal> {
    // The document, with null for each side.
    let (mut frame, mut copied) = (String::new(), 0);
    for side in sides(text).map_err(|error| Refusal::InvalidEntry { detail: error.to_string() })? {
        from_json::<Unkept>(side)?;
        let start = side.as_ptr().addr() - text.as_ptr().addr();
        frame.extend([&text[copied..start], "null"]);
        copied = start + side.len();
    }
    from_json::<Document>(&(frame + &text[copied..]))?;
    Ok(())
}

/// Slices of the text, in its order.
fn sides(text: &str) -> serde_json::Result<Vec<&str>> {
    #[derive(Deserialize)]
    struct Edition<'a> {
        #[serde(borrow)]
        content: Option<&'a RawValue>,
        rivals: Vec<Rival<'a>>,
    }
    #[derive(Deserialize)]
    struct Rival<'a> {
        #[serde(borrow)]
        content: Option<&'a RawValue>,
    }

    let Edition { content, rivals } = serde_json::from_str(text)?;
    let mut sides: Vec<_> =
        rivals.iter().filter_map(|rival| rival.content).chain(content).map(RawValue::get).collect();
    sides.sort_by_key(|side| side.as_ptr());
    Ok(sides)
}

/// Any JSON. Unlike serde's `IgnoredAny`, it makes the reader look at every value.
struct Unkept;

impl<'de> Deserialize<'de> for Unkept {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

impl<'de> Visitor<'de> for Unkept {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E>(self, _: &str) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        while fields.next_entry::<Self, Self>()?.is_some() {}
        Ok(self)
    }
}
