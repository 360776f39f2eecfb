//! The browser's bindings to `rules-core`, and the HTML of the chat cards.
//!
//! There is one binary for each game and one for the library, so that a browser downloads only what it uses.
//!
//! Values cross as JSON text. Flags are JSON already, so one parser serves both and the download
//! stays small. Every function that can fail answers `{"Ok": ...}` or `{"Err": refusal}`, so nothing
//! that a user types or stores can raise an exception here.

pub mod bindings;
pub mod cards;
mod common;
pub mod dolmenwood;
pub mod game;
pub mod library;
pub mod newera;
pub mod strings;

pub use common::Common;
