//! The numbers that a form must know in order to ask only for what the rules accept.

use serde::Serialize;

use super::{Difficulty, Minutes, SituationalModifier};
use crate::Bounds;

/// NewEra's ranges.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraLimits"))]
pub struct Limits {
    pub modifier: Bounds,
    pub difficulty: Bounds,
    pub minutes: Bounds,
}

/// The values that the rules apply.
pub const LIMITS: Limits = Limits {
    modifier: SituationalModifier::BOUNDS,
    difficulty: Difficulty::BOUNDS,
    minutes: Minutes::BOUNDS,
};
