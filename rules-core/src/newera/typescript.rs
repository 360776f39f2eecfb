//! NewEra's types under the names that they have in TypeScript.
//!
//! TypeScript has one namespace for every game, and `tsify` copies the name of a field's type as it is
//! written. So a field that is serialised uses these names.

use super::{Command, Correction, Refusal, Value};
use crate::Offer;

pub(super) type NeweraCommand = Command;
pub(super) type NeweraCorrection = Correction;
pub(super) type NeweraOffer = Offer<Command, Refusal>;
pub(super) type NeweraValue = Value;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPESCRIPT: &str = "
export interface Refusals { newera: NeweraRefusal }
export type NeweraOffer = Offer<NeweraCommand, Refusal>;";
