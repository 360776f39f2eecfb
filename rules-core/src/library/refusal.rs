//! Every reason for which the library refuses something.

use serde::Serialize;
use strum::EnumIter;

use crate::format::{DataRefusal, Unreadable};

/// Why the library refused an entry or a change to one. It serialises as its stable `code` and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, EnumIter, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "LibraryRefusal"))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Refusal {
    #[error("an id is 1 to 64 letters, digits, dashes and underscores")]
    InvalidId,
    #[error("the entry is not valid: {detail}")]
    InvalidEntry { detail: String },
    #[error("the entry is larger than {limit_kb} KB")]
    EntryTooLarge { limit_kb: usize },
    #[error("the entry is nested more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("the entry has more than {limit} conflicting versions")]
    TooManyRivals { limit: usize },
    #[error("the library holds {limit} entries already")]
    LibraryFull { limit: usize },
    #[error("the picture is larger than {limit_mb} MB")]
    PictureTooLarge { limit_mb: usize },
    #[error("it is not a PNG, JPEG, GIF, WebP or AVIF picture")]
    NotAPicture,
    #[error("that has been settled already")]
    Settled,

    #[error(transparent)]
    #[serde(untagged)]
    #[strum(disabled)]
    Data(#[from] DataRefusal),
}

impl From<Unreadable> for Refusal {
    fn from(unreadable: Unreadable) -> Self {
        Self::InvalidEntry { detail: unreadable.to_string() }
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPESCRIPT: &str = "export interface Refusals { library: LibraryRefusal }";
