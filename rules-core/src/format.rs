//! Versioned JSON, the form of everything that is stored in a flag.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::json::{self, Tree};

/// The `version` field of a stored format. It reads only the version that it writes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> Self {
        N
    }
}

impl<const N: u32> TryFrom<u32> for Version<N> {
    type Error = &'static str;

    fn try_from(version: u32) -> Result<Self, Self::Error> {
        if version == N { Ok(Self) } else { Err("unknown version") }
    }
}

/// A type that is stored as versioned JSON.
pub trait Stored: DeserializeOwned {
    /// The version that this release writes.
    const VERSION: u32;

    /// Reads stored text.
    ///
    /// # Errors
    /// [`Refusal::NewerData`] if a later release wrote it, else [`Refusal::DamagedData`].
    fn read(text: &str) -> Result<Self, Refusal> {
        json::from_str(text).map_err(|error| diagnose(text, Self::VERSION, &error))
    }
}

fn diagnose(text: &str, supported: u32, error: &serde_json::Error) -> Refusal {
    let version = serde_json::from_str::<Tree>(text).ok().and_then(|tree| tree.get("version").as_u64());
    match version.map(u32::try_from) {
        Some(Ok(version)) if version > supported => Refusal::NewerData { version, supported },
        _ => Refusal::DamagedData { detail: error.to_string() },
    }
}
