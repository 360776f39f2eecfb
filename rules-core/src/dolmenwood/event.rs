//! What can happen in an action.

use serde::Serialize;

use super::{
    Bar, Bestowal, Disruption, DolmenwoodValue, Gold, Means, Project, Proposal, Refusal, Risk, Service, Spell,
};
use crate::check::Graded;
use crate::time::Seconds;

/// One thing that happened. Spells and books that are given as text are names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DolmenwoodEvent"))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Event {
    /// A lesson was asked for, and awaits the GM.
    Asked {
        project: Project,
    },
    Began {
        project: Project,
    },
    Paused {
        project: Project,
    },
    Resumed {
        project: Project,
    },
    Abandoned {
        project: Project,
    },
    /// A lesson that was only asked for is refused by the GM, or withdrawn.
    Declined {
        project: Project,
        by_gm: bool,
    },
    /// `project` is as the work left it.
    Worked {
        project: Project,
        seconds: Seconds,
    },
    Stalled {
        project: Project,
        why: Refusal,
    },
    /// The queue's next project cannot be begun.
    QueueStopped {
        project: Project,
        why: Refusal,
    },
    /// The events that follow say what came of it.
    Finished {
        project: Project,
    },
    Checked {
        roll: Graded,
    },
    Learned {
        spell: String,
    },
    Barred {
        bar: Bar,
    },
    /// Research failed.
    Fruitless,
    Wrote {
        spell: String,
        book: String,
    },
    Owes {
        service: Service,
    },
    Proposed {
        proposal: Proposal,
    },
    Approved {
        proposal: Proposal,
        risk: Risk,
    },
    Dismissed {
        spell: String,
        by_gm: bool,
    },

    Downtime {
        seconds: Seconds,
    },
    /// `seconds` went unused.
    DowntimeEnded {
        seconds: Seconds,
    },
    TimePassed {
        seconds: Seconds,
    },

    Memorised {
        spells: Vec<String>,
        replaced: Vec<String>,
    },
    /// `missing` are those of the last memorising that now have no book to hand, or no slot.
    Morning {
        slept: bool,
        missing: Vec<String>,
    },
    Declared {
        spell: Spell,
    },
    Withdrew {
        spell: String,
    },
    Cast {
        spell: Spell,
    },
    Bestowed {
        bonus: Bestowal,
    },
    Disrupted {
        spell: String,
        cause: Disruption,
    },

    BoughtBook {
        gold: Gold,
    },
    Adopted {
        spells: usize,
        books: usize,
    },
    Stocked {
        level: u8,
        spells: Vec<String>,
        books: usize,
    },
    StartingBook {
        book: String,
        spells: Vec<String>,
    },
    Understood {
        book: String,
        by: Means,
    },

    Corrected {
        values: Vec<DolmenwoodValue>,
    },
    /// The action with this id has been taken back.
    Undone {
        record: String,
    },
}
