//! Every reason for which a command can be refused.

use serde::Serialize;
use strum::EnumIter;

use crate::time::Seconds;

/// Why a command was refused. It serialises as its stable `code` and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, EnumIter, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Refusal {
    #[error("the command is malformed: {detail}")]
    BadCommand { detail: String },
    #[error("stored data is damaged: {detail}")]
    DamagedData { detail: String },
    #[error("stored data has version {version}, and this release reads up to {supported}")]
    NewerData { version: u32, supported: u32 },
    #[error("the faces do not fit the dice that the check needs")]
    WrongDice,
    #[error("only the GM can do this")]
    GmOnly,
    #[error("only the GM passes time while the world's clock is kept")]
    ClockIsKept,
    #[error("no time was given")]
    NoTime,
    #[error("the character is in combat")]
    InCombat,
    #[error("{spell} is already known")]
    AlreadyKnown { spell: String },
    #[error("the character has acted since")]
    NotLastAction,
    #[error("the {what} has changed since")]
    ChangedSince { what: &'static str },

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
}
