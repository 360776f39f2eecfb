//! Reading a file to import, or saying what it is instead and what to do.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use rules_core::format::Stored;
use rules_core::format::{DataRefusal, Unreadable};
use rules_core::library::LibraryFile;
use serde::Deserialize;
use serde_json::Value;

const HOW_TO_EXPORT: &str =
    "Give a file made by Export in a world's Library window, or by the `export` command";

/// What Foundry's own Export Data writes, for an item, a macro or an actor.
#[derive(Deserialize)]
struct FoundryExport {
    name: String,
    #[serde(rename = "type")]
    kind: String,
}

pub(super) fn read(path: &Path) -> Result<LibraryFile> {
    let read = || {
        let bytes = fs::read(path)?;
        // This follows a byte order mark, so it also reads the UTF-16 that Windows shells write.
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!malformed, "it is not text in UTF-8 or UTF-16. {HOW_TO_EXPORT}");
        let mut file =
            serde_json::to_value(LibraryFile::read(&text).map_err(|refusal| explain(&text, refusal))?)?;
        drop_zero_fractions(&mut file);
        Ok(serde_json::from_value(file)?)
    };
    read().with_context(|| format!("cannot import {}", path.display()))
}

/// A world cannot tell `1.0` from `1`, so the two must not make entries differ here.
fn drop_zero_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_zero_fractions),
        Value::Object(fields) => fields.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|&float| float as i64 as f64 == float) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

fn explain(text: &str, refusal: DataRefusal) -> anyhow::Error {
    match (refusal, serde_json::from_str(text)) {
        (_, Ok(FoundryExport { name, kind })) => anyhow!(
            "it is Foundry's export of {name:?}, of type {kind:?}, and not a library. \
            Only a world can turn an item into an entry: use Import in its Library window"
        ),
        (DataRefusal::NewerData { version, supported }, _) => anyhow!(
            "it has version {version}, and this release reads up to {supported}. Upgrade the server to import it"
        ),
        (DataRefusal::DamagedData { field, detail }, _) => {
            anyhow!("it is not a library ({}). {HOW_TO_EXPORT}", Unreadable { field, detail })
        }
    }
}
