//! NewEra's rules, one file to a rule. Expected values come from the published rules and from
//! `docs/rulings.md`.

use rules_core::newera::NewEra as Rules;

mod checks;
mod clocks;
#[path = "../common/mod.rs"]
mod common;
mod correcting;
mod feats;
mod formats;
mod honing;
mod interruption;
mod keys;
mod learn;
mod limits;
mod meditate;
mod odds;
mod overrides;
mod planning;
mod properties;
mod secrets;
mod strategies;
mod support;
mod time;
mod transcribing;
mod undo;
mod unlocking;
mod view;
