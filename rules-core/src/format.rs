//! Versioned JSON, the form of everything that is stored in a flag.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::json::{self, Tree};

/// Why data could not be read. It serialises as its stable `code` and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, EnumIter, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum DataRefusal {
    #[error("stored data is damaged: {detail}")]
    DamagedData { detail: String },
    #[error("stored data has version {version}, and this release reads up to {supported}")]
    NewerData { version: u32, supported: u32 },
}

/// The `version` field of a stored format. It reads only the version that it writes.
///
/// JSON has one kind of number, and some tools write 1 as `1.0`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> Self {
        N
    }
}

impl<const N: u32> TryFrom<f64> for Version<N> {
    type Error = &'static str;

    fn try_from(version: f64) -> Result<Self, Self::Error> {
        if version == f64::from(N) { Ok(Self) } else { Err("unknown version") }
    }
}

/// A type that is stored as versioned JSON.
pub trait Stored: DeserializeOwned {
    /// The version that this release writes.
    const VERSION: u32;

    /// Reads stored text.
    ///
    /// # Errors
    /// [`DataRefusal::NewerData`] if a later release wrote it, else [`DataRefusal::DamagedData`].
    fn read(text: &str) -> Result<Self, DataRefusal> {
        json::from_str(text).map_err(|error| diagnose(text, Self::VERSION, &error))
    }
}

fn diagnose(text: &str, supported: u32, error: &serde_json::Error) -> DataRefusal {
    let version = serde_json::from_str::<Tree>(text).ok().and_then(|tree| tree.get("version").as_f64());
    match version.and_then(whole) {
        Some(version) if version > supported => DataRefusal::NewerData { version, supported },
        _ => DataRefusal::DamagedData { detail: error.to_string() },
    }
}

fn whole(number: f64) -> Option<u32> {
    let whole = number as u32;
    (f64::from(whole) == number).then_some(whole)
}
