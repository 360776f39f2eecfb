//! The numbers that a form must know in order to ask only for what the rules accept.

use serde::Serialize;

use super::{Amount, Book, Rank, Risk, bonuses};
use crate::Bounds;
use crate::time::Seconds;

/// Dolmenwood's lengths of time and ranges.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DolmenwoodLimits"))]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub round: Seconds,
    pub turn: Seconds,
    pub book_capacity: usize,
    pub rank: Bounds,
    pub risk: Bounds,
    pub bonus: Bounds,
    pub mentor_level: Bounds,
    pub magician_level: Bounds,
}

/// The values that the rules apply.
pub const LIMITS: Limits = Limits {
    round: Seconds(bonuses::ROUND),
    turn: bonuses::TURN,
    book_capacity: Book::CAPACITY,
    rank: Rank::BOUNDS,
    risk: Risk::BOUNDS,
    bonus: Amount::BOUNDS,
    mentor_level: Bounds { min: 1, max: 99 },
    magician_level: super::MagicianLevel::BOUNDS,
};
