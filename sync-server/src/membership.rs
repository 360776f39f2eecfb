//! Who may do what in a library.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::limits;

/// What a world may do.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    clap::ValueEnum,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// Does what an editor does, and invites, changes and revokes worlds.
    Owner,
    /// Reads the library and changes it.
    Editor,
    /// Only reads it.
    Reader,
}

impl Role {
    pub(crate) fn as_str(self) -> &'static str {
        self.into()
    }

    pub(crate) fn from_stored(text: &str) -> Self {
        text.parse().unwrap_or(Self::Reader)
    }
}

/// A library or a member.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Named {
    /// Random, and the same in a restored backup.
    pub id: String,
    pub name: String,
}

/// What a token opens.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Membership {
    pub library: Named,
    pub member: Named,
    pub role: Role,
}

/// A name that is safe to print on a terminal: one line, of bounded length, and not empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::str::FromStr for Name {
    type Err = rules_core::CommonRefusal;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let line = text.replace(char::is_control, " ");
        let name: String = line.trim().chars().take(limits::NAME_LENGTH).collect();
        if name.is_empty() { Err(Self::Err::NoName) } else { Ok(Self(name)) }
    }
}
