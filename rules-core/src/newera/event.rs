//! What can happen in an action.

use serde::Serialize;

use super::{CasterLevel, Form, NeweraValue, SkillLevel, TranceEnd};
use crate::check::Graded;
use crate::time::Seconds;

/// One thing that happened.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraEvent", missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Event {
    Meditated {
        roll: Graded,
        seconds: Seconds,
    },
    /// A Learn Spell check was rolled.
    Read {
        spell: String,
        roll: Graded,
        seconds: Seconds,
    },
    /// `spell` is the one being read, if its name may be told.
    Interrupted {
        reading: bool,
        spell: Option<String>,
        seconds: Seconds,
    },
    /// The result of the action with this id no longer stands.
    Replaced {
        record: String,
    },
    TranceBegan {
        level: i32,
        advantage: bool,
    },
    TranceEnded {
        cause: TranceEnd,
    },
    MustWait {
        seconds: Seconds,
    },
    /// `anew` is false for a locked character's spell that was already on the list.
    Learned {
        spell: String,
        anew: bool,
    },
    Transcribed {
        spell: String,
        seconds: Seconds,
        on_blank: bool,
    },
    AwaitsFirstCast,
    Unlocked {
        caster_level: CasterLevel,
        energy: i32,
    },
    CasterLevelRaised {
        caster_level: CasterLevel,
        energy: i32,
    },
    /// `roll` is absent when the difficulty was 0, and `level` when the check failed.
    Honed {
        form: Form,
        roll: Option<Graded>,
        level: Option<SkillLevel>,
    },
    TimePassed {
        seconds: Seconds,
    },
    Corrected {
        values: Vec<NeweraValue>,
    },
    /// The action with this id has been taken back.
    Undone {
        record: String,
    },
}
