//! The file in which a library is exported, by a world or by the server.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Edition, Entry, Refusal, Rival, limits};
use crate::format::{Stored, Version};

/// One entry of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FiledEntry {
    pub id: String,

    #[cfg_attr(feature = "typescript", tsify(type = "LibraryEntry"))]
    pub content: Value,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Rival>,
}

impl FiledEntry {
    /// With every side of its conflicts. Where a removal stands, it changes places with the first other side. An entry
    /// that is simply removed is not filed.
    pub fn of(id: &str, Edition { mut content, mut rivals }: Edition) -> Option<Self> {
        if content.is_none() {
            let other = rivals.iter_mut().find(|rival| rival.content.is_some())?;
            let remover = other.against.take().unwrap_or_default();
            other.against = Some(std::mem::replace(&mut other.world, remover));
            other.fields.clear();
            content = other.content.take();
        }
        Some(Self { id: id.to_owned(), content: content?, rivals })
    }

    /// Each entry is checked by itself, so that one bad entry does not spoil its file.
    ///
    /// # Errors
    /// Why it cannot be imported.
    pub fn check(&self) -> Result<(), Refusal> {
        limits::check_id(&self.id)?;
        if self.rivals.len() > limits::RIVALS {
            return Err(Refusal::TooManyRivals { limit: limits::RIVALS });
        }

        let mut sides = self.rivals.iter().filter_map(|rival| rival.content.as_ref()).chain([&self.content]);
        sides.try_for_each(|side| Entry::of(side).map(drop))
    }
}

/// An exported library.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LibraryFile {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    pub entries: Vec<FiledEntry>,
    /// In base 64, by [name](super::picture::name_of).
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub pictures: BTreeMap<String, String>,
}

impl Stored for LibraryFile {
    const VERSION: u32 = 1;
}
