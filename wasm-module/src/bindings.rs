//! Reading arguments and writing results.

use js_sys::{JSON, Object, Reflect};
use rules_core::CommonRefusal;
use rules_core::format::{DataRefusal, Unreadable, from_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Deserializer, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

/// Any refusal, as its code and its facts. JavaScript catches it as a plain object.
#[derive(Debug, PartialEq)]
pub struct Refused(pub serde_json::Value);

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

    /// The name of each of its fields, with the result of reading it without that field.
    fn read_without_each_field<T: DeserializeOwned>(&self) -> Vec<(String, Result<T, Unreadable>)>;
}

impl Argument for JsValue {
    fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        serde_path_to_error::deserialize(Deserializer::from(self.clone()))
            .map_err(|error| Unreadable::at(error.path(), &message(error.inner())))
    }

    fn read_without_each_field<T: DeserializeOwned>(&self) -> Vec<(String, Result<T, Unreadable>)> {
        let Some(object) = self.dyn_ref::<Object>() else { return Vec::new() };
        let without = |name: JsValue| {
            let rest = Object::assign(&Object::new(), object);
            Reflect::delete_property(&rest, &name).ok()?;
            Some((name.as_string()?, JsValue::from(rest).read()))
        };
        Object::keys(object).iter().filter_map(without).collect()
    }
}

impl Argument for str {
    fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        from_json(self)
    }

    fn read_without_each_field<T: DeserializeOwned>(&self) -> Vec<(String, Result<T, Unreadable>)> {
        let object: serde_json::Map<_, _> = self.read().unwrap_or_default();
        let without = |name: &String| {
            let mut rest = object.clone();
            rest.remove(name);
            (name.clone(), json(&rest).read())
        };
        object.keys().map(without).collect()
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

pub(crate) fn command<T: DeserializeOwned>(value: &(impl Argument + ?Sized)) -> Result<T, Refused> {
    value.read().map_err(|fault| {
        let field = fault.field.clone().or_else(|| field_at_fault::<T>(value, &fault));
        CommonRefusal::BadCommand { field, detail: fault.detail }.into()
    })
}

/// Serde forgets the path inside an enum that is tagged by `type`, as every command is. The field at fault
/// is then the one without which the fault goes away.
fn field_at_fault<T: DeserializeOwned>(
    command: &(impl Argument + ?Sized),
    fault: &Unreadable,
) -> Option<String> {
    let lacks_field = |fault: &Unreadable| fault.detail.starts_with("missing field");
    if lacks_field(fault) {
        return None;
    }
    let attempts = command.read_without_each_field::<T>().into_iter();
    let suspects =
        attempts.map(|(name, result)| (name, result.err())).filter(|(_, left)| left.as_ref() != Some(fault));
    // Leaving out a required field can hide the fault of another, so those are suspected last.
    suspects
        .min_by_key(|(name, left)| (name == "type", left.as_ref().is_some_and(lacks_field)))
        .map(|(name, _)| name)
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
