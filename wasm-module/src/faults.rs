//! Finding the field at fault in a value that could not be read.
//!
//! serde_path_to_error forgets the path inside an enum that is tagged by `type`, as every command is, and it would add
//! 16 KB to a player's download. So the value is read again with one field left out at a time. The field at fault is
//! the one without which the fault goes away.

use rules_core::format::Unreadable;
use serde_json::Value;

/// Reads a value, and says what is wrong with it.
pub(crate) type Reader<'a> = &'a dyn Fn(&Value) -> Option<String>;

/// A fault, with a path such as `character.scripts[0].place`. A field that is missing is named by the fault itself.
pub(crate) fn locate(text: &str, fault_in: Reader<'_>) -> Option<Unreadable> {
    let whole = serde_json::from_str(text).ok()?;
    let detail = fault_in(&whole).filter(|fault| !is_missing_field(fault))?;
    let path = path_within(&whole, &detail, fault_in);
    (!path.is_empty()).then(|| Unreadable { field: Some(path.trim_start_matches('.').to_owned()), detail })
}

fn is_missing_field(fault: &str) -> bool {
    fault.starts_with("missing field")
}

/// `fault_in` reads the whole with its argument in the place of `part`.
fn path_within(part: &Value, fault: &str, fault_in: Reader<'_>) -> String {
    match part {
        Value::Array(items) => {
            // Later items are cut off too, since one of them may have the same fault.
            let is_sound = |length: &usize| fault_in(&items[..*length].into()).as_deref() != Some(fault);
            let Some(at) = (0..items.len()).rfind(is_sound) else { return String::new() };
            let with = |item: &Value| fault_in(&[&items[..at], std::slice::from_ref(item)].concat().into());
            format!("[{at}]{}", path_within(&items[at], fault, &with))
        }
        Value::Object(fields) => {
            let with = |name: &String, field: Option<&Value>| {
                let mut fields = fields.clone();
                fields.remove(name);
                fields.extend(field.map(|field| (name.clone(), field.clone())));
                fault_in(&fields.into())
            };
            let attempts = fields.iter().map(|(name, field)| (name, field, with(name, None)));
            let suspects = attempts.filter(|(.., left)| left.as_deref() != Some(fault));
            // Leaving out a required field can hide the fault of another, so those are suspected last.
            let suspect = suspects.min_by_key(|(name, _, left)| {
                (*name == "type", left.as_deref().is_some_and(is_missing_field))
            });
            let Some((name, field, _)) = suspect else { return String::new() };
            format!(".{name}{}", path_within(field, fault, &|field| with(name, Some(field))))
        }
        _ => String::new(),
    }
}
