//! The browser's bindings to `rules-core`, and the HTML of the chat cards.
//!
//! There is one binary for each game and one for the library, so that a browser downloads only what it uses.
//!
//! Values cross with serde-wasm-bindgen, and tsify declares their types. Flags and library entries are stored as
//! JSON text, so they come in as that text. A function that can fail throws its refusal as a plain object, which
//! `scripts/core/index.ts` turns into a sentence.

pub mod bindings;
pub mod cards;
mod common;
pub mod dolmenwood;
mod faults;
pub mod game;
pub mod library;
pub mod newera;
pub mod strings;

pub use common::Common;
