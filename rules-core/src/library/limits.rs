//! What a library accepts. Worlds, files and the server all apply these.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Ancestry, Member, Refusal};

/// The size of one entry's JSON.
pub const ENTRY_BYTES: usize = 512 * 1024;
/// The size of one picture.
pub const PICTURE_BYTES: usize = 4 * 1024 * 1024;
/// How deeply an entry's objects and arrays may nest.
pub const DEPTH: usize = 64;
/// How many sides of a conflict an entry keeps, besides the one that stands.
pub const RIVALS: usize = 8;
/// How many earlier versions of an entry a world keeps by itself.
pub const PAST_VERSIONS: usize = 20;
/// The size of the texts that those versions changed, together.
pub const PAST_BYTES: usize = 2 * ENTRY_BYTES;
/// Room for all in a document that is not an entry.
const FRAME_BYTES: usize = 64 * 1024;
/// A rival's entry lies within the document, its rivals and the rival.
const FRAME_DEPTH: usize = 3;
const ID_LENGTH: usize = 64;

/// Checks the id of an entry or a change.
///
/// # Errors
/// Unless it is 1 to 64 ASCII letters, digits, dashes and underscores.
pub fn check_id(id: &str) -> Result<(), Refusal> {
    let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if plain && (1..=ID_LENGTH).contains(&id.len()) { Ok(()) } else { Err(Refusal::InvalidId) }
}

/// Checks the size and depth of an entry's JSON, without parsing it.
///
/// # Errors
/// The limit that it passes.
pub fn check_entry(json: &str) -> Result<(), Refusal> {
    if json.len() > ENTRY_BYTES {
        return Err(Refusal::EntryTooLarge { limit_kb: ENTRY_BYTES / 1024 });
    }
    check_depth(json, DEPTH)
}

fn check_depth(json: &str, most: usize) -> Result<(), Refusal> {
    // Few entries have enough brackets to be worth following.
    let brackets = json.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count();
    if brackets > most && depth(json) > most { Err(Refusal::TooDeep { limit: DEPTH }) } else { Ok(()) }
}

fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut in_text) = (0_usize, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_text = !in_text,
            b'{' | b'[' if !in_text => depth += 1,
            b'}' | b']' if !in_text => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Checks the JSON of a [`Document`](super::Document) against every limit. It reads no entry, so a
/// server also carries the entries of later releases.
///
/// # Errors
/// The limit that it passes, or that it is no document.
pub fn check_document(json: &str) -> Result<(), Refusal> {
    // The unread fields are there because a document that no world can read must not become a head.
    #[derive(Deserialize)]
    struct Side<'a> {
        #[serde(borrow)]
        content: Option<&'a RawValue>,
        #[serde(rename = "world")]
        _world: String,
    }
    #[derive(Deserialize)]
    struct Sides<'a> {
        #[serde(borrow)]
        content: Option<&'a RawValue>,
        rivals: Vec<Side<'a>>,
        #[serde(default, rename = "sources")]
        _sources: Vec<Member>,
        #[serde(default, rename = "ancestry")]
        _ancestry: Ancestry,
    }

    let Sides { content, rivals, .. } =
        serde_json::from_str(json).map_err(|error| Refusal::InvalidEntry { detail: error.to_string() })?;
    if rivals.len() > RIVALS {
        return Err(Refusal::TooManyRivals { limit: RIVALS });
    }
    let mut frame = json.len();
    for side in rivals.iter().filter_map(|rival| rival.content).chain(content) {
        check_entry(side.get())?;
        frame -= side.get().len();
    }
    if frame > FRAME_BYTES {
        return Err(Refusal::EntryTooLarge { limit_kb: ENTRY_BYTES / 1024 });
    }
    check_depth(json, DEPTH + FRAME_DEPTH)
}
