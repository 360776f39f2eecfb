//! The three-way merge of entries. A field is a leaf path, and an array is a single value.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::Entry;

/// The two sides cannot both be kept.
pub(super) struct Conflict;

/// `None` is an entry that is absent or removed.
pub(super) fn entries(
    base: Option<&Value>,
    ours: Option<&Value>,
    theirs: Option<&Value>,
) -> Result<Option<Value>, Conflict> {
    // With no common base, two entries are not two edits of one.
    if base.is_none() && ours.zip(theirs).is_some_and(|(ours, theirs)| ours != theirs) {
        return Err(Conflict);
    }
    let merged = values(base, ours, theirs)?;
    match (&merged, ours, theirs) {
        (Some(new), Some(ours), Some(theirs)) if new != ours && new != theirs => {
            let worse = excess(new)? > excess(ours)?.max(excess(theirs)?);
            if worse { Err(Conflict) } else { Ok(merged) }
        }
        _ => Ok(merged),
    }
}

/// How many spells it holds beyond its capacity. What is no valid entry cannot be merged.
fn excess(content: &Value) -> Result<usize, Conflict> {
    let entry = Entry::of(content).map_err(|_| Conflict)?;
    Ok(entry.capacity.map_or(0, |capacity| entry.spells.len().saturating_sub(capacity)))
}

fn values(
    base: Option<&Value>,
    ours: Option<&Value>,
    theirs: Option<&Value>,
) -> Result<Option<Value>, Conflict> {
    match (base, ours, theirs) {
        _ if ours == theirs || ours == base => Ok(theirs.cloned()),
        _ if theirs == base => Ok(ours.cloned()),
        (None | Some(Value::Object(_)), Some(Value::Object(ours)), Some(Value::Object(theirs))) => {
            let mut merged = Map::new();
            for key in ours.keys().chain(theirs.keys()).collect::<BTreeSet<_>>() {
                let value = values(base.and_then(|base| base.get(key)), ours.get(key), theirs.get(key))?;
                merged.extend(value.map(|value| (key.clone(), value)));
            }
            Ok(Some(merged.into()))
        }
        _ => Err(Conflict),
    }
}
