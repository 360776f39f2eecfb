//! NewEra's cards and words. `exports.rs` is the root of its WASM part.

mod cards;
pub mod script;
