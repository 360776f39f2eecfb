//! The d20 check, and what a player can add to it.

use serde::{Deserialize, Serialize};

use super::HouseRules;
use crate::bounded::bounded;
use crate::check::Check;
use crate::dice::Keep;
use crate::time::Seconds;

bounded!(
    /// A bonus or penalty for anything that the sheet does not know.
    SituationalModifier(i16), "a situational modifier", -99..=99
);

/// What the player says about one attempt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct Circumstances {
    pub modifier: SituationalModifier,
    pub advantage: bool,
    pub disadvantage: bool,
    /// Concentration was broken after this long.
    pub interrupted_after: Option<Seconds>,
}

impl Circumstances {
    /// Adds the modifier and chooses the dice. `favoured` is advantage that the rules themselves give.
    pub(super) fn apply(&self, check: Check, favoured: bool) -> Check {
        let mut check = check.plus_any("situational", self.modifier.get());
        check.dice.keep = match (self.advantage || favoured, self.disadvantage) {
            (true, false) => Keep::Higher,
            (false, true) => Keep::Lower,
            // Ruling: together they cancel.
            _ => Keep::Only,
        };
        check
    }
}

pub(super) fn d20(difficulty: u8, house: &HouseRules) -> Check {
    Check::new(20, difficulty.into(), house.criticals)
}
