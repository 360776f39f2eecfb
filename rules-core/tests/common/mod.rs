//! Helpers for the tests of any game. A test binary names its game as `crate::Rules`.

pub mod formats;
pub mod play;
pub mod random;
