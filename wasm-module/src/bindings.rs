//! Reading arguments and writing results.

use rules_core::CommonRefusal;
use rules_core::format::DataRefusal;
use rules_core::json::from_str;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Any refusal, as its code and its facts.
#[derive(Debug, PartialEq)]
pub struct Refused(pub serde_json::Value);

impl<R: Serialize + std::error::Error> From<R> for Refused {
    fn from(refusal: R) -> Self {
        Self(serde_json::json!(refusal))
    }
}

/// Reads a value that the scripts have gathered.
///
/// # Errors
/// If it has the wrong shape.
pub fn facts<T: DeserializeOwned>(json: &str) -> Result<T, Refused> {
    from_str(json).map_err(|error| DataRefusal::DamagedData { detail: cause(&error) }.into())
}

pub(crate) fn command<T: DeserializeOwned>(json: &str) -> Result<T, Refused> {
    from_str(json).map_err(|error| CommonRefusal::BadCommand { detail: cause(&error) }.into())
}

/// The error without its position, which refers to text that the user never saw.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
}

/// The JSON in which a result crosses.
pub fn reply<T: Serialize>(result: Result<T, Refused>) -> String {
    json(&result.map_err(|refused| refused.0))
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types have only text for keys")
}
