//! Reading and spoiling fixtures.

use rules_core::format::{DataRefusal, Stored};
use serde_json::Value;

pub(crate) fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

pub(crate) fn edited(text: &str, pointer: &str, value: Value) -> String {
    let mut json = parsed(text);
    *json.pointer_mut(pointer).expect("the fixture has this field") = value;
    json.to_string()
}

#[track_caller]
pub(crate) fn assert_damaged<T: Stored>(text: &str) {
    assert!(matches!(T::read(text), Err(DataRefusal::DamagedData { .. })), "{text}");
}
