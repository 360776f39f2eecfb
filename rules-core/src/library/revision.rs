//! What passes between a world and the server.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ancestry, Edition, Rival};

/// A paired world or, among an entry's sources, an imported file.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Member {
    pub id: String,
    pub name: String,
}

/// An edition as the server stores it. The server checks its [`limits`](super::limits), and no more.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "LibraryDocument", missing_as_null))]
pub struct Document {
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub content: Option<Value>,
    pub rivals: Vec<Rival>,
    /// Whoever had a hand in it before its author, first to last. Passing these on keeps a trusted
    /// world's edit from vouching for what an untrusted one wrote.
    #[serde(default)]
    pub sources: Vec<Member>,
    #[serde(default)]
    pub ancestry: Ancestry,
    /// The name of the world that wrote it, if its author has only sent it again to a server that lacked it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
}

impl Document {
    pub(super) fn edition(&self) -> Edition {
        Edition { content: self.content.clone(), rivals: self.rivals.clone() }
    }
}

/// What a world pushes. The server accepts it only if `base` is the entry's head.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct EntryChange {
    pub entry: String,
    /// A hash of the entry, the base and the edition, so that a repeat is known for one. It becomes the revision's id.
    pub id: String,
    pub base: Option<String>,
    #[cfg_attr(feature = "typescript", tsify(type = "LibraryDocument"))]
    pub document: Document,
}

/// An accepted change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Revision {
    pub entry: String,
    pub id: String,
    /// Its place in the library's log.
    pub position: u64,
    /// Names that place in this very log, and in no log that a restored backup grows into. It serves as a cursor.
    pub mark: String,
    /// As the server knows them.
    pub author: Member,
    #[cfg_attr(feature = "typescript", tsify(type = "LibraryDocument"))]
    pub document: Document,
}
