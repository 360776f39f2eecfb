//! Helpers for the tests of any game. A test binary names its game as `crate::Rules`.

pub(crate) mod formats;
pub(crate) mod play;
pub(crate) mod random;
