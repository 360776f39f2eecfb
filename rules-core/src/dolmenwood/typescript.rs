//! Dolmenwood's types under the names that they have in TypeScript.
//!
//! TypeScript has one namespace for every game, and `tsify` copies the name of a field's type as it is
//! written. So a field that is serialised uses these names.

use super::{Command, Correction, Refusal, Value};
use crate::Offer;

pub(super) type DolmenwoodCommand = Command;
pub(super) type DolmenwoodCorrection = Correction;
pub(super) type DolmenwoodOffer = Offer<Command, Refusal>;
pub(super) type DolmenwoodValue = Value;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPESCRIPT: &str = "
export interface Refusals { dolmenwood: DolmenwoodRefusal }
export type DolmenwoodOffer = Offer<DolmenwoodCommand, Refusal>;";
