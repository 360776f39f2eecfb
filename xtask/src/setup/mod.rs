//! Installs what a machine with only Rust and Node.js lacks, or says what to install.

mod browser;
mod node;
mod rust;

pub(crate) use browser::{chromium, firefox};
pub(crate) use node::npm_packages;
pub(crate) use rust::{WASM_TARGET, rust_linters, wasm_target};
