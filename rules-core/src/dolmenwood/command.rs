//! What a character can be told to do.

use super::MagicianLevel;
use super::typescript::DolmenwoodCommand;
use serde::{Deserialize, Serialize};

use super::{
    Bestowal, Disruption, DolmenwoodCorrection, Draft, Filling, Means, Proposed, Rank, Rewriting, Risk,
};
use crate::key::SpellKey;
use crate::time::Seconds;

/// A Dolmenwood command. `book`, `source` and `actor` are UUIDs. Where a `book` or a `mentor` is left
/// out, the rules choose one that will do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "DolmenwoodCommand", missing_as_null)
)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Command {
    Study {
        spell: SpellKey,
        #[serde(default)]
        book: Option<String>,
    },
    /// Asks a mentor for a lesson. From the GM, it is agreed at once, for this `service`.
    Lesson {
        spell: SpellKey,
        #[serde(default)]
        mentor: Option<String>,
        #[serde(default)]
        book: Option<String>,
        #[serde(default)]
        service: String,
    },
    Agree {
        project: String,
        #[serde(default)]
        service: String,
    },
    /// Either an `actor`, or a name, a level and the UUIDs of spells.
    AddMentor {
        #[serde(default)]
        actor: Option<String>,
        #[serde(default)]
        name: String,
        #[serde(default)]
        level: u8,
        #[serde(default)]
        spells: Vec<String>,
    },
    /// Adds the spell `source` to those that a mentor with no sheet can teach.
    TeachMentor {
        mentor: String,
        source: String,
    },
    RemoveMentor {
        mentor: String,
    },
    ClearService {
        service: String,
    },
    /// Of either a `source` or a `proposal`. Only the GM gives a `risk`.
    Research {
        #[serde(default)]
        source: Option<String>,
        #[serde(default)]
        proposal: Option<Proposed>,
        #[serde(default)]
        book: Option<String>,
        #[serde(default)]
        risk: Option<Risk>,
    },
    SetRisk {
        project: String,
        risk: Risk,
    },
    Propose {
        #[serde(default)]
        draft: Draft,
        #[serde(default)]
        source: Option<String>,
    },
    Approve {
        proposal: String,
        rank: Rank,
        #[serde(default)]
        risk: Risk,
    },
    Dismiss {
        proposal: String,
    },
    Rewrite {
        entries: Vec<Rewriting>,
    },

    Pause,
    Resume {
        project: String,
    },
    Abandon {
        project: String,
    },
    Finish {
        #[serde(default)]
        project: Option<String>,
        /// Whether to use another book if the chosen one is gone or full.
        #[serde(default)]
        elsewhere: bool,
    },

    /// Adds to the queue the project that a `study`, `lesson`, `research` or `rewrite` would begin.
    Queue {
        project: Box<DolmenwoodCommand>,
    },
    Unqueue {
        project: String,
    },
    MoveUp {
        project: String,
    },
    /// Finishes the queue's project if it is ready, and begins the next.
    WorkQueue,
    Downtime {
        seconds: Seconds,
    },
    EndDowntime,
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

    /// `spells` go wherever there is a slot for them, and `slots` exactly where they say.
    Memorise {
        spells: Vec<SpellKey>,
        #[serde(default)]
        slots: Vec<Filling>,
    },
    /// Rests, and memorises the same spells as last time.
    Morning,
    Cast {
        spell: SpellKey,
        /// The position of the copy to erase.
        #[serde(default)]
        slot: Option<usize>,
        #[serde(default)]
        bonus: Option<Bestowal>,
    },
    SetFreedom {
        #[serde(default)]
        can_speak: Option<bool>,
        #[serde(default)]
        hand_free: Option<bool>,
    },
    EndBonus {
        bonus: String,
    },
    EnterCombat,
    Declare {
        spell: SpellKey,
    },
    Withdraw,
    Disrupt {
        cause: Disruption,
    },

    BuyBook,
    /// With simple spell books, copies learned spells from other books into the caster's own.
    Gather,
    LeaveBook {
        book: String,
        left: bool,
    },
    /// The GM marks a book as understood or, with no `by`, takes the mark away.
    Understand {
        book: String,
        #[serde(default)]
        by: Option<Means>,
    },
    /// Puts the spells that are in no book into new ones, for free.
    Adopt,
    OfferAdoption,
    /// The GM makes the character a magician of this level, who has the spells whose UUIDs are `sources`.
    Stock {
        level: MagicianLevel,
        sources: Vec<String>,
    },
    /// The GM has the character learn all that is in a book. If they do not carry it, they get a copy.
    StartingBook {
        book: String,
    },
    /// Notes that the character has had a book, if only for a moment, that held these spells.
    OwnBook {
        #[serde(default)]
        spells: Vec<SpellKey>,
    },

    Correct(DolmenwoodCorrection),
    /// The GM takes back the last action, provided that its id is `record`.
    Undo {
        #[serde(default)]
        record: Option<String>,
    },
}
