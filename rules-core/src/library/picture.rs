//! The pictures that travel with entries.
//!
//! A picture is named after its bytes. An entry names one by adding [`MARK`] and that name to the file's path, so
//! the name is merged, kept private and restored together with the field that holds it.

use infer::image;
use sha2::{Digest, Sha256};

use super::{Refusal, limits};

/// What stands between a path and its picture's name.
pub const MARK: &str = "?scriptorium=";

struct Format {
    ending: &'static str,
    media_type: &'static str,
    matches: fn(&[u8]) -> bool,
}

/// The raster formats that browsers show. An SVG could hold a script.
const FORMATS: [Format; 5] = [
    Format { ending: "png", media_type: "image/png", matches: image::is_png },
    Format { ending: "jpg", media_type: "image/jpeg", matches: image::is_jpeg },
    Format { ending: "gif", media_type: "image/gif", matches: image::is_gif },
    Format { ending: "webp", media_type: "image/webp", matches: image::is_webp },
    Format { ending: "avif", media_type: "image/avif", matches: image::is_avif },
];

const HASH_LENGTH: usize = 64;

/// The SHA-256 of a picture, and the usual ending for its format.
///
/// # Errors
/// If it is too large, or its bytes are not those of a raster format.
pub fn name_of(bytes: &[u8]) -> Result<String, Refusal> {
    if bytes.len() > limits::PICTURE_BYTES {
        return Err(Refusal::PictureTooLarge { limit_mb: limits::PICTURE_BYTES >> 20 });
    }
    let format = FORMATS.iter().find(|format| (format.matches)(bytes)).ok_or(Refusal::NotAPicture)?;
    Ok(format!("{:x}.{}", Sha256::digest(bytes), format.ending))
}

/// Absent unless the text is a picture's name.
pub fn media_type(name: &str) -> Option<&'static str> {
    let (hash, ending) = name.split_once('.')?;
    let is_hash =
        hash.len() == HASH_LENGTH && hash.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    FORMATS.iter().find(|format| is_hash && format.ending == ending).map(|format| format.media_type)
}

/// The pictures that a text names.
pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let name =
        |rest| str::split(rest, |letter: char| !letter.is_ascii_alphanumeric() && letter != '.').next();
    text.split(MARK).skip(1).filter_map(name).filter(|name| media_type(name).is_some())
}
