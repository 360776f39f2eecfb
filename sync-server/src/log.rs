//! What goes into a library's log, and what comes out.

use std::fmt;
use std::str::FromStr;

use rules_core::library::{Refusal, limits};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::document;
use crate::membership::Named;

/// A place in one log. A restored backup reuses positions, but never with the same nonce.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mark {
    pub(crate) position: i64,
    pub(crate) nonce: i64,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:016x}", self.position, self.nonce)
    }
}

impl FromStr for Mark {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (position, nonce) = text.split_once('-').unwrap_or_default();
        Ok(Self { position: position.parse()?, nonce: u64::from_str_radix(nonce, 16)?.cast_signed() })
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A new state for an entry.
#[derive(Debug, Deserialize, ToSchema)]
pub struct Change<'a> {
    pub entry: String,
    /// Becomes the revision's id. A second change of this entry with this id is a repeat.
    pub id: String,
    /// The id of the entry's head, or null for a new entry.
    pub base: Option<String>,
    /// `{ content, rivals, sources, ancestry }`, which is kept byte for byte.
    #[serde(borrow)]
    #[schema(value_type = Object)]
    pub document: &'a RawValue,
}

impl Change<'_> {
    /// Whether it may go into a log, wherever its entry's head is.
    pub fn check(&self) -> Result<(), Refusal> {
        limits::check_id(&self.entry)?;
        limits::check_id(&self.id)?;
        document::check(self.document.get())
    }
}

/// What became of a change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Outcome {
    /// It is in the log, by this push or an earlier one.
    Accepted,
    /// Its base is not the entry's head. Pull, merge and try again.
    Stale,
    /// Trying again will not help.
    Refused {
        /// A stable `code`, and the facts that go with it.
        #[schema(value_type = Object)]
        refusal: Refusal,
        message: String,
    },
}

impl From<Refusal> for Outcome {
    fn from(refusal: Refusal) -> Self {
        Self::Refused { message: refusal.to_string(), refusal }
    }
}

/// An accepted change.
#[derive(Debug, Serialize, ToSchema)]
pub struct Revision {
    pub entry: String,
    pub id: String,
    pub position: i64,
    /// Opaque. It serves as a cursor.
    #[schema(value_type = String)]
    pub mark: Mark,
    /// Milliseconds since 1970.
    pub at: i64,
    pub author: Named,
    #[schema(value_type = Object)]
    pub document: Box<RawValue>,
}

/// At most 500 revisions or 4 MB, and at least one revision if there is any.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Page {
    pub revisions: Vec<Revision>,
    /// Whether another page follows.
    pub more: bool,
}
