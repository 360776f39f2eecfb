//! Installs what a machine with only Rust and Node.js lacks, or says what to install.

mod browser;
mod node;
mod rust;

pub use browser::{chromium, firefox};
pub use node::npm_packages;
pub use rust::{WASM_TARGET, rust_linters, wasm_target};
