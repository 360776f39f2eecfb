//! The frame of an entry.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Refusal, limits};
use crate::format::{DataRefusal, Stored, Unreadable, Version};

/// What an entry is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EntryKind {
    Spell,
    Script,
    Book,
}

/// A spell inside a script or a book.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeldSpell {
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "{ name: string; type: string; [field: string]: unknown }")
    )]
    pub item: Map<String, Value>,
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, unknown>"))]
    pub facts: Map<String, Value>,
}

/// A spell, script or book, complete in itself. It may have further fields, which are kept.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "LibraryEntry", missing_as_null))]
pub struct Entry {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    pub kind: EntryKind,
    /// The id of the game system whose item this is.
    pub system: String,
    pub ruleset: String,
    /// The system's item data, less our own flags.
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "{ name: string; type: string; [field: string]: unknown }")
    )]
    pub item: Map<String, Value>,
    /// What the rules need to know about it.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, unknown>"))]
    pub facts: Map<String, Value>,
    /// By key, so that two worlds' additions to one book merge.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, HeldSpell>"))]
    pub spells: BTreeMap<String, HeldSpell>,
    /// How many spells it is meant to hold. A merge does not take it past that.
    #[serde(default)]
    pub capacity: Option<usize>,
    /// The GM's own labels. Each is a field, so that two worlds' additions merge.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, boolean>"))]
    pub tags: BTreeMap<String, Value>,
}

impl Stored for Entry {
    const VERSION: u32 = 1;
}

impl Entry {
    /// Reads an entry's frame.
    ///
    /// # Errors
    /// If it passes a limit, comes from a later release, or lacks something.
    pub fn of(content: &Value) -> Result<Self, Refusal> {
        // Serde would also read the fields from an array.
        if !content.is_object() {
            return Err(Refusal::InvalidEntry { detail: "it is not an object".to_owned() });
        }
        let json = content.to_string();
        limits::check_entry(&json)?;
        let entry = Self::read(&json).map_err(|refusal| match refusal {
            DataRefusal::DamagedData { field, detail } => Refusal::from(Unreadable { field, detail }),
            newer @ DataRefusal::NewerData { .. } => newer.into(),
        })?;
        let items = entry.spells.values().map(|spell| &spell.item).chain([&entry.item]);
        for (item, field) in items.flat_map(|item| [(item, "name"), (item, "type")]) {
            if item.get(field).and_then(Value::as_str).is_none_or(|text| text.trim().is_empty()) {
                return Err(Refusal::InvalidEntry { detail: format!("an item has no {field}") });
            }
        }
        Ok(entry)
    }
}
