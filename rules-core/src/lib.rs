//! The rules for learning spells, with exact odds.
//!
//! The crate is pure: it has no clock, I/O or entropy. A caller describes a [`Situation`], names a
//! command, and supplies die faces when they are asked for. The answer is a refusal, a request for
//! dice, or a record of what changed. Each game's module opens with an example of play.
//!
//! A game is a type that implements [`Ruleset`]. It needs nothing private, so it can live in another crate,
//! as `examples/own_ruleset.rs` does.

mod action;
mod audience;
mod bounded;
pub mod check;
pub mod dice;
pub mod dolmenwood;
pub mod format;
pub mod hoard;
pub mod key;
pub mod library;
pub mod newera;
mod record;
mod refusal;
mod ruleset;
pub mod time;
pub mod travel;
pub mod undo;

pub use action::{Action, RuleResult, Stop};
pub use audience::{Audience, Privacy, RollMode};
pub use bounded::{Bounds, OutOfRange};
pub use record::{
    ActionRecord, Chain, PastAction, PastActionOf, Precursor, RecordOf, differing, gained_and_lost,
};
pub use refusal::CommonRefusal;
pub use ruleset::{Offer, OfferOf, Outcome, Prospect, Ruleset, Situation, SituationOf, Table};
