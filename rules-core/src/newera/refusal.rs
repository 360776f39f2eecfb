//! Every reason for which a NewEra command can be refused.

use serde::Serialize;
use strum::EnumIter;

use super::NeweraValue;
use crate::CommonRefusal;
use crate::time::Seconds;

/// Why a command was refused. It serialises as its stable `code` and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, EnumIter, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraRefusal"))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Refusal {
    #[error("the character cannot meditate again yet")]
    MustWait { left_seconds: Seconds },
    #[error("the character is not Semi-Conscious")]
    NotInTrance,
    #[error("too little of the trance is left")]
    TranceTooShort { needed_seconds: Seconds, left_seconds: Seconds },
    #[error("there is no such script")]
    MissingScript,
    #[error("the script is in storage")]
    ScriptStored,
    #[error("the script is neither carried nor shown")]
    ScriptOutOfView,
    #[error("the script is incomplete")]
    ScriptIncomplete,
    #[error("the script is illegible")]
    ScriptIllegible,
    #[error("no class gives the character a caster level yet")]
    NoSpellcasting,
    #[error("the character is already unlocked")]
    AlreadyUnlocked,
    #[error("the character has not learned a first spell")]
    NoFirstSpell,
    #[error("the class table gives no higher caster level")]
    NothingToRaise,
    #[error("the interruption comes after the action's end")]
    LateInterruption { limit_seconds: Seconds },
    #[error("only a rolled Meditate or Learn Spell can be interrupted")]
    NotInterruptible,

    #[error("none of those scripts can be read in what is left of the trance")]
    NothingToRead,
    #[error("the character has no way of writing scripts")]
    CannotTranscribe,
    #[error("the character does not know that spell")]
    NotKnown,
    #[error("a spell of level {level} is above caster level {caster_level}")]
    AboveCasterLevel { level: u8, caster_level: u8 },
    #[error("the character is in combat")]
    InCombat,
    #[error("the correction would change nothing")]
    NothingToCorrect,
    #[error("a value has changed since: {what:?}")]
    ChangedSince { what: NeweraValue },

    #[error(transparent)]
    #[serde(untagged)]
    #[strum(disabled)]
    Common(#[from] CommonRefusal),
}
