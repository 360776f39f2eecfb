//! Reading arguments and writing results.

use js_sys::{Array, JSON, Reflect};
use rules_core::CommonRefusal;
use rules_core::format::{DataRefusal, Stored, Unreadable, from_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_wasm_bindgen::{Serializer, from_value};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::faults::locate;

/// Any refusal, as its code and its facts. JavaScript catches it as a plain object.
#[derive(Debug, PartialEq)]
pub struct Refused(pub Value);

impl<R: Serialize + std::error::Error> From<R> for Refused {
    fn from(refusal: R) -> Self {
        Self(serde_json::json!(refusal))
    }
}

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> Self {
        parsed(&refused.0)
    }
}

/// What a function is given: a JavaScript value, or JSON text. The tests, which have no JavaScript, give text.
pub trait Argument {
    /// # Errors
    /// If it is not of that type.
    fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable>;
}

impl Argument for JsValue {
    fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        from_value(self.clone()).map_err(|error| {
            let text = JSON::stringify(self).ok().and_then(|text| text.as_string()).unwrap_or_default();
            let fault_in = |value: &Value| from_value::<T>(parsed(value)).err().map(|error| message(&error));
            locate(&text, &fault_in).unwrap_or_else(|| Unreadable::whole(&message(&error)))
        })
    }
}

impl Argument for str {
    fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        from_json(self).map_err(|fault| {
            let fault_in = |value: &Value| from_json::<T>(&json(value)).err().map(|fault| fault.detail);
            if fault.field.is_some() { fault } else { locate(self, &fault_in).unwrap_or(fault) }
        })
    }
}

fn message(error: &serde_wasm_bindgen::Error) -> String {
    error.to_string().trim_start_matches("Error: ").to_owned()
}

/// Reads a value that the scripts have gathered.
///
/// # Errors
/// If it has the wrong shape.
pub fn facts<T: DeserializeOwned>(value: &(impl Argument + ?Sized)) -> Result<T, Refused> {
    value.read().map_err(|unreadable| DataRefusal::from(unreadable).into())
}

/// The same for an argument whose type TypeScript checks.
///
/// # Errors
/// If it has the wrong shape after all.
pub fn typed<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, Refused> {
    facts(&value.js_value())
}

/// Reads a flag's text. The browser's own parser does the first half, which keeps a second deserialiser for every
/// stored type out of the download.
///
/// # Errors
/// If it is damaged, or from a later release.
pub fn stored<T: Stored>(text: &str) -> Result<T, Refused> {
    let value = JSON::parse(text).unwrap_or_default();
    if !value.is_object() || Array::is_array(&value) {
        return Err(DataRefusal::from(Unreadable::whole("it is not a JSON object")).into());
    }
    let version = || Reflect::get(&value, &"version".into()).ok()?.as_f64();
    value.read().map_err(|unreadable| T::refusal(unreadable, version()).into())
}

pub(crate) fn command<T: DeserializeOwned>(value: &(impl Argument + ?Sized)) -> Result<T, Refused> {
    value.read().map_err(|Unreadable { field, detail }| CommonRefusal::BadCommand { field, detail }.into())
}

/// What an exported function gives: a value whose type TypeScript knows, or a refusal, which is thrown.
pub type Reply<T> = Result<Ts<T>, Refused>;

/// Makes a JavaScript value that `JSON.stringify` can store: a map is a plain object, `None` is `null`,
/// and fields keep their order.
///
/// # Errors
/// If it holds a whole number that is too large for JavaScript.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, Refused> {
    let written = value.serialize(&Serializer::json_compatible());
    written.map_err(|error| DataRefusal::from(Unreadable::whole(&message(&error))).into())
}

/// The same for a type that has a name in TypeScript.
///
/// # Errors
/// As [`to_js`].
pub fn reply<T: Tsify + Serialize>(value: &T) -> Reply<T> {
    to_js(value).map(Ts::new_unchecked)
}

/// Makes a JavaScript value by way of its text. This is for what holds a library entry, whose author chooses its
/// fields: `JSON.parse` takes any number, and treats `__proto__` as a name like any other.
pub fn parsed(value: &impl Serialize) -> JsValue {
    JSON::parse(&json(value)).unwrap_or_default()
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types have only text for keys")
}
