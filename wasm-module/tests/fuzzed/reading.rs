//! What holds for every stored format.

use std::fmt::Debug;

use rules_core::format::Stored;
use serde::Serialize;

/// Reads text as a flag. That refuses more than plain `serde_json` does, but never takes it to mean something else.
pub(crate) fn read<T: Stored + Serialize + PartialEq + Debug>(text: &str) -> Option<T> {
    let ours = T::read(text).ok();
    if let Ok(theirs) = serde_json::from_str::<T>(text) {
        assert!(ours.as_ref().is_none_or(|ours| *ours == theirs), "{ours:?} is not {theirs:?}");
    }
    ours.inspect(assert_storable)
}

pub(crate) fn assert_storable<T: Stored + Serialize + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(T::read(&text).as_ref(), Ok(value), "{text}");
}
