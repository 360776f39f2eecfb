//! The rulings that a group can choose between.

use serde::Deserialize;

use crate::check::Criticals;

/// What unlocks a character.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum UnlockOn {
    #[default]
    Learning,
    Casting,
}

/// The world's NewEra settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraHouseRules"))]
#[serde(rename_all = "camelCase")]
pub struct HouseRules {
    pub criticals: Criticals,
    /// Whether a natural 1 still lowers a result whose total the Meditation Level replaced.
    pub replaced_one_counts: bool,
    pub unlock_on: UnlockOn,
    /// Whether the first spell must be learned in play. If not, knowing any spell unlocks.
    pub play_out_first_spell: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            criticals: Criticals::Stepped,
            replaced_one_counts: true,
            unlock_on: UnlockOn::Learning,
            play_out_first_spell: true,
        }
    }
}
