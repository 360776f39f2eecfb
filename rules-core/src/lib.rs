//! The rules for learning spells, with exact odds.
//!
//! The crate is pure: it has no clock, I/O or entropy. A caller describes a [`Situation`], names a
//! command, and supplies die faces when they are asked for. The answer is a refusal, a request for
//! dice, or a record of what changed. [`newera`] and [`dolmenwood`] each open with a turn of play.

mod action;
mod audience;
mod bounded;
pub mod check;
pub mod dice;
pub mod dolmenwood;
pub mod format;
pub mod json;
pub mod key;
pub mod library;
pub mod newera;
mod record;
mod refusal;
mod ruleset;
pub mod time;
pub mod travel;
mod undo;
mod value;

pub use action::{Action, RuleResult, Stop};
pub use audience::{Audience, Privacy, RollMode};
pub use bounded::OutOfRange;
pub use record::{ActionRecord, PastAction, RecordOf};
pub use refusal::Refusal;
pub use ruleset::{Offer, Outcome, Prospect, Ruleset, Situation, SituationOf, Table};
pub use value::Value;
