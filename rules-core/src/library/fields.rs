//! An entry as a set of fields. A field is a leaf of its JSON, and an array is a single value.

use std::collections::BTreeSet;

use serde_json::Value;

/// The keys that lead to a field. With none, it is the whole entry.
pub type FieldPath = Vec<String>;

pub(super) fn at<'a>(whole: &'a Value, path: &[String]) -> Option<&'a Value> {
    path.iter().try_fold(whole, |parent, key| parent.as_object()?.get(key))
}

/// The fields in which two values differ. What one of them lacks altogether is a single field.
pub fn differences(one: &Value, other: &Value) -> Vec<FieldPath> {
    match (one, other) {
        _ if one == other => Vec::new(),
        (Value::Object(one), Value::Object(other)) => {
            let within = |key: &String| {
                let rests =
                    one.get(key).zip(other.get(key)).map_or(vec![Vec::new()], |(a, b)| differences(a, b));
                rests.into_iter().map(|rest| [vec![key.clone()], rest].concat()).collect::<Vec<_>>()
            };
            one.keys().chain(other.keys()).collect::<BTreeSet<_>>().into_iter().flat_map(within).collect()
        }
        _ => vec![Vec::new()],
    }
}

/// As much of a path as can be set in `whole`: up to the first key that does not lead to an object.
pub(super) fn settable<'a>(whole: &Value, path: &'a [String]) -> &'a [String] {
    let leads_on = |length: &usize| at(whole, &path[..*length]).is_some_and(Value::is_object);
    &path[..(0..path.len()).take_while(leads_on).count()]
}

/// Sets or removes a field whose parent exists.
pub(super) fn put(whole: &mut Value, path: &[String], value: Option<&Value>) {
    let Some((key, parents)) = path.split_last() else {
        *whole = value.cloned().unwrap_or_default();
        return;
    };
    let parent = parents.iter().try_fold(whole, |parent, key| parent.as_object_mut()?.get_mut(key));
    if let Some(parent) = parent.and_then(Value::as_object_mut) {
        match value {
            Some(value) => parent.insert(key.clone(), value.clone()),
            None => parent.remove(key),
        };
    }
}

/// `whole`, with these fields as they are in `source`.
pub(super) fn patched(whole: &Value, source: &Value, paths: &[FieldPath]) -> Value {
    let mut result = whole.clone();
    for path in paths {
        let path = settable(whole, path);
        put(&mut result, path, at(source, path));
    }
    result
}
