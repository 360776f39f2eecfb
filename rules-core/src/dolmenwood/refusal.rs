//! Every reason for which a Dolmenwood command can be refused.

use serde::Serialize;
use strum::EnumIter;

use super::DolmenwoodValue;
use crate::CommonRefusal;
use crate::time::Seconds;

/// Why a command was refused. It serialises as its stable `code` and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, EnumIter, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DolmenwoodRefusal"))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Refusal {
    #[error("the character has no class")]
    NoClass,
    #[error("the character's class gives no arcane spells at level {level}")]
    NoSlots { level: u8 },
    #[error("the character's class gives no slot of rank {rank} at level {level}")]
    RankTooHigh { rank: u8, level: u8 },
    #[error("{spell} is barred until the character is above level {level}")]
    Barred { spell: String, level: u8 },
    #[error("a project for {spell} has been begun already")]
    UnderWay { spell: String },
    #[error("the character has not learned that spell")]
    NotLearned,
    #[error("there is no such spell")]
    MissingSpell,
    #[error("no spell was chosen")]
    NoSpells,

    #[error("the character does not carry that book")]
    MissingBook,
    #[error("{book} has been left behind")]
    BookLeftBehind { book: String },
    #[error("the character cannot read {book}")]
    BookUnreadable { book: String },
    #[error("the spell is ciphered in {book}")]
    SpellCiphered { book: String },
    #[error("{book} does not hold that spell")]
    NotInBook { book: String },
    #[error("no readable book to hand holds the spell")]
    NoBookHolds,
    #[error("{book} holds {spell} already")]
    AlreadyInBook { book: String, spell: String },
    #[error("{book} is full")]
    BookFull { book: String },
    #[error("the book meant for {spell} is gone")]
    BookGone { spell: String },
    #[error("the books to hand have too little room, by {books} blank ones")]
    NoRoom { books: usize },
    #[error("the spells cannot be put into books for free")]
    NoAdoption,
    #[error("there is nothing to copy into one book")]
    NothingToGather,
    #[error("this costs {cost}gp, and the purse holds {held}gp")]
    TooPoor { cost: u32, held: u64 },
    #[error("no mentor can teach that spell")]
    NoMentor,
    #[error("the mentor is gone")]
    MissingMentor,
    #[error("{mentor} is below level {level}")]
    MentorTooLow { mentor: String, level: u8 },
    #[error("{mentor} does not know that spell")]
    MentorLacksSpell { mentor: String },
    #[error("{mentor} is a mentor already")]
    AlreadyMentor { mentor: String },
    #[error("a character cannot be their own mentor")]
    OwnMentor,
    #[error("the GM has not agreed to the lesson")]
    NotAgreed,
    #[error("the spell is not listed")]
    NotListed,
    #[error("the GM has not approved the proposal")]
    NotApproved,
    #[error("that has been settled already")]
    Settled,
    #[error("there is no such project")]
    NoProject,
    #[error("the project has work left")]
    WorkLeft { left_seconds: Seconds },
    #[error("that is more work than the project takes")]
    TooMuchWork { limit_seconds: Seconds },
    #[error("the queue waits for downtime, or for another project")]
    QueueWaits,
    #[error("the character has no memorising to repeat")]
    NeverMemorised,
    #[error("only the GM grants downtime")]
    GmGrantsDowntime,
    #[error("the character has not rested since memorising")]
    NotRested,

    #[error("no readable book to hand holds {spell}")]
    NotToHand { spell: String },
    #[error("there are only {slots} slots of rank {rank}")]
    TooFewSlots { rank: u8, slots: u8 },
    #[error("uncast spells fill the slots of rank {rank}")]
    SlotsTaken { rank: u8 },
    #[error("that would change no slot")]
    NothingToMemorise,
    #[error("that spell is not memorised")]
    NotMemorised,
    #[error("the character cannot speak")]
    CannotSpeak,
    #[error("the character has no hand free")]
    NoFreeHand,
    #[error("the character is not in combat")]
    NotInCombat,
    #[error("initiative has been rolled")]
    TooLateToDeclare,
    #[error("no spell was declared for this round")]
    NotDeclared,
    #[error("{spell} was declared")]
    DeclaredAnother { spell: String },
    #[error("the character's initiative has not come")]
    NotYet,
    #[error("the character has used this round's action")]
    ActionUsed,
    #[error("the character's initiative has come")]
    TooLateToDisrupt,
    #[error("a bonus needs a target")]
    NoTarget,

    #[error("the character is in combat")]
    InCombat,
    #[error("the correction would change nothing")]
    NothingToCorrect,
    #[error("a value has changed since: {what:?}")]
    ChangedSince { what: DolmenwoodValue },

    #[error(transparent)]
    #[serde(untagged)]
    #[strum(disabled)]
    Common(#[from] CommonRefusal),
}
