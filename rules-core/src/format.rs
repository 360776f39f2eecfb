//! Versioned JSON, the form of everything that is stored in a flag.

use std::fmt::{self, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

/// Why data could not be read. It serialises as its stable `code` and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, EnumIter, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum DataRefusal {
    #[error("stored data is damaged: {detail}")]
    DamagedData {
        /// The path of the field at fault, if it is known.
        #[serde(skip_serializing_if = "Option::is_none")]
        field: Option<String>,
        detail: String,
    },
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
        // Serde would also read the fields from an array.
        if text.trim_start().starts_with('[') {
            return Err(Unreadable::whole("it is not an object").into());
        }
        from_json(text).map_err(|unreadable| Self::refusal(unreadable, version_of(text)))
    }

    /// Why data that states this `version` could not be read.
    fn refusal(unreadable: Unreadable, version: Option<f64>) -> DataRefusal {
        match version.and_then(whole) {
            Some(version) if version > Self::VERSION => {
                DataRefusal::NewerData { version, supported: Self::VERSION }
            }
            _ => unreadable.into(),
        }
    }
}

fn version_of(text: &str) -> Option<f64> {
    let value: serde_json::Value = serde_json::from_str(text).ok()?;
    value.get("version")?.as_f64()
}

fn whole(number: f64) -> Option<u32> {
    let whole = number as u32;
    (f64::from(whole) == number).then_some(whole)
}

/// What is wrong with a value that could not be read, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unreadable {
    /// A path such as `character.scripts[0].place`, or `None` if the fault is in no one field.
    pub field: Option<String>,
    pub detail: String,
}

impl Unreadable {
    /// A fault of the value as a whole.
    pub fn whole(detail: &str) -> Self {
        Self { field: None, detail: detail.to_owned() }
    }

    /// A fault that a deserialiser met at `path`.
    fn at(path: &serde_path_to_error::Path, detail: &str) -> Self {
        Self { field: path.iter().next().map(|_| path.to_string()), detail: detail.to_owned() }
    }
}

impl Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.field {
            Some(field) => write!(f, "{field}: {}", self.detail),
            None => f.write_str(&self.detail),
        }
    }
}

impl From<Unreadable> for DataRefusal {
    fn from(Unreadable { field, detail }: Unreadable) -> Self {
        Self::DamagedData { field, detail }
    }
}

/// Reads JSON text with `serde_json`, and names the field at fault.
///
/// # Errors
/// If the text is not JSON, or not of that type.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    if has_reserved_name(text) {
        return Err(Unreadable::whole("a name is reserved"));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| Unreadable::at(error.path(), &cause(error.inner())))?;
    reader.end().map_err(|error| Unreadable::whole(&cause(&error)))?;
    Ok(value)
}

/// A position helps to find broken syntax. For anything else the field's path says more.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    if error.is_syntax() {
        return message;
    }
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
}

/// `serde_json` gives a meaning of its own to names that begin with `$serde_json::`, when they come first in
/// an object. Writing sorts them to the front, so an entry with one could be stored and then not read again.
fn has_reserved_name(text: &str) -> bool {
    let openings = text.match_indices("\"$").chain(text.match_indices(r#""\u0024"#));
    openings.filter(|(at, _)| !text[..*at].ends_with('\\')).any(|(at, _)| {
        let mut strings = serde_json::Deserializer::from_str(&text[at..]).into_iter::<String>();
        let reserved = matches!(strings.next(), Some(Ok(name)) if name.starts_with("$serde_json::"));
        reserved && text[at + strings.byte_offset()..].trim_start().starts_with(':')
    })
}
