//! What a character can be told to do.

use crate::key::SpellKey;
use serde::{Deserialize, Serialize};

use super::{Circumstances, NeweraCorrection};
use crate::time::Seconds;

/// An ability with which one can meditate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ability {
    Intelligence,
    Wisdom,
}

/// A NewEra command.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraCommand", missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Command {
    Meditate {
        ability: Ability,
        #[serde(flatten)]
        circumstances: Circumstances,
    },
    /// Passes the time that a failed Meditate makes the character wait, and then meditates.
    WaitAndMeditate {
        ability: Ability,
        #[serde(flatten)]
        circumstances: Circumstances,
    },
    /// Learns from these scripts in the best order, until nothing fits or `limit` readings have been made.
    RunPlan {
        scripts: Vec<String>,
        #[serde(default)]
        limit: Option<u16>,
    },
    /// Writes a script of a known spell.
    Transcribe {
        spell: SpellKey,
    },
    Learn {
        /// The UUID of the script, or of a card that shows one.
        script: String,
        #[serde(flatten)]
        circumstances: Circumstances,
    },
    /// The GM replaces the result of the last action, whose id is `record`, with an interruption.
    Interrupt {
        record: String,
        /// The time spent; by default, all of it.
        #[serde(default)]
        after: Option<Seconds>,
    },
    Wake,
    /// The GM ends the trance: because something disturbs it, or because a new scene begins.
    BreakTrance {
        #[serde(default)]
        new_scene: bool,
    },
    EnterCombat,
    PassTime {
        seconds: Seconds,
    },
    Rest {
        /// By default, until the next 06:00.
        #[serde(default)]
        seconds: Option<Seconds>,
    },
    /// The GM moves every stored time, to follow a clock that was set back.
    ShiftTime {
        seconds: i64,
    },
    Unlock,
    FirstCast,
    RaiseCasterLevel,
    Correct(NeweraCorrection),
    /// The GM takes back the last action, provided that its id is `record`.
    Undo {
        #[serde(default)]
        record: Option<String>,
    },
}
