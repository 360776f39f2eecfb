//! Dolmenwood's rules, one file to a rule. Expected values come from the published rules and from
//! `docs/rulings.md`.

use rules_core::dolmenwood::Dolmenwood as Rules;

mod adoption;
mod bonuses;
mod books;
mod casting;
mod clocks;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod correcting;
mod dead_ends;
mod formats;
mod memorising;
mod mentors;
mod morning;
mod projects;
mod properties;
mod purse;
mod queue;
mod refusals;
mod research;
mod restating;
mod rewriting;
mod routes;
mod secrets;
mod simple_books;
mod stocking;
mod strategies;
mod study;
mod support;

mod undo;
