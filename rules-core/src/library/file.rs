//! The file in which a library is exported, by a world or by the server.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entry, limits};
use crate::Refusal;
use crate::format::{Stored, Version};

/// One entry of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FiledEntry {
    pub id: String,
    #[cfg_attr(feature = "typescript", tsify(type = "LibraryEntry"))]
    pub content: Value,
}

impl FiledEntry {
    /// Each entry is checked by itself, so that one bad entry does not spoil its file.
    ///
    /// # Errors
    /// Why it cannot be imported.
    pub fn check(&self) -> Result<(), Refusal> {
        limits::check_id(&self.id)?;
        Entry::of(&self.content).map(drop)
    }
}

/// An exported library.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LibraryFile {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    pub entries: Vec<FiledEntry>,
}

impl Stored for LibraryFile {
    const VERSION: u32 = 1;
}
