//! What passes between a world and the server.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Edition, Rival};

/// How many earlier editions a document names.
const REMEMBERED: usize = 16;

/// A paired world or, among an entry's sources, an imported file.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Member {
    pub id: String,
    pub name: String,
}

/// The editions that came before one. After a server is restored from a backup, this tells whether
/// what it has is older than what a world holds, or newer.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ancestry {
    /// How many there were.
    pub count: u32,
    /// Of the latest, newest first.
    pub digests: Vec<String>,
}

impl Ancestry {
    /// These, with those of `older` behind them.
    pub(super) fn followed_by(&self, older: &Self) -> Self {
        let mut digests = Vec::new();
        for digest in self.digests.iter().chain(&older.digests) {
            if digests.len() < REMEMBERED && !digests.contains(digest) {
                digests.push(digest.clone());
            }
        }
        Self { count: self.count.max(older.count), digests }
    }

    pub(super) fn with(&self, newest: &Edition) -> Self {
        Self { count: self.count.saturating_add(1), digests: vec![newest.digest()] }.followed_by(self)
    }
}

/// An edition as the server stores it. The server checks its [`limits`](super::limits), and no more.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "LibraryDocument"))]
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
}

impl Document {
    pub(super) fn edition(&self) -> Edition {
        Edition { content: self.content.clone(), rivals: self.rivals.clone() }
    }
}

/// What a world pushes. The server accepts it only if `base` is the entry's head.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EntryChange {
    pub entry: String,
    /// A hash of the rest, so that a repeat is known for one. It becomes the revision's id.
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
