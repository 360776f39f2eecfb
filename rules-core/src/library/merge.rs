//! The three-way merge of entries.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::{Entry, FieldPath};

/// The two sides are in dispute as wholes, and not just in some fields.
pub(super) struct Conflict;

/// Both sides' changes. In the fields that `clashes` names, which both have changed, it is as theirs.
pub(super) struct Merged {
    pub content: Option<Value>,
    pub clashes: Vec<FieldPath>,
}

/// `None` is an entry that is absent or removed.
pub(super) fn entries(
    base: Option<&Value>,
    ours: Option<&Value>,
    theirs: Option<&Value>,
) -> Result<Merged, Conflict> {
    // With no common base, two entries are not two edits of one.
    if base.is_none() && ours.zip(theirs).is_some_and(|(ours, theirs)| !is_same_but_for_tags(ours, theirs)) {
        return Err(Conflict);
    }
    let mut clashes = Vec::new();
    let content = values([base, ours, theirs], &mut Vec::new(), &mut clashes);
    if clashes.iter().any(Vec::is_empty) {
        return Err(Conflict);
    }
    if let (Some(new), Some(ours), Some(theirs)) = (&content, ours, theirs)
        && new != ours
        && new != theirs
        && spells_over_capacity(new)? > spells_over_capacity(ours)?.max(spells_over_capacity(theirs)?)
    {
        return Err(Conflict);
    }
    Ok(Merged { content, clashes })
}

/// Two worlds that add one spell may each tag it in their own way.
fn is_same_but_for_tags(one: &Value, other: &Value) -> bool {
    super::differences(one, other).iter().all(|path| path.first().is_some_and(|field| field == "tags"))
}

/// How many spells it holds beyond its capacity. What is no valid entry cannot be merged.
fn spells_over_capacity(content: &Value) -> Result<usize, Conflict> {
    let entry = Entry::of(content).map_err(|_| Conflict)?;
    Ok(entry.capacity.map_or(0, |capacity| entry.spells.len().saturating_sub(capacity)))
}

fn values(sides: [Option<&Value>; 3], path: &mut FieldPath, clashes: &mut Vec<FieldPath>) -> Option<Value> {
    match sides {
        [base, ours, theirs] if ours == theirs || ours == base => theirs.cloned(),
        [base, ours, theirs] if theirs == base => ours.cloned(),
        [None | Some(Value::Object(_)), Some(Value::Object(ours)), Some(Value::Object(theirs))] => {
            let mut merged = Map::new();
            for key in ours.keys().chain(theirs.keys()).collect::<BTreeSet<_>>() {
                path.push(key.clone());
                let value = values(sides.map(|side| side?.get(key)), path, clashes);
                merged.extend(path.pop().zip(value));
            }
            Some(merged.into())
        }
        [.., theirs] => {
            clashes.push(path.clone());
            theirs.cloned()
        }
    }
}
