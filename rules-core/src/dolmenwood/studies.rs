//! What the rules track about a character and the sheet has no place for.

use serde::{Deserialize, Serialize};

use super::{
    Adoption, Bar, Bonus, Declaration, Memorising, Mentor, Project, Proposal, Service, Turn, Understanding,
};
use crate::Step;
use crate::format::{Stored, Version};
use crate::time::{Moment, Seconds};

/// A character's stored state. Books are named by their own ids, which survive a move.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Studies {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    pub clock: Option<Moment>,
    pub adoption: Adoption,
    pub understood: Vec<Understanding>,
    pub left_behind: Vec<String>,
    pub projects: Vec<Project>,
    /// The id of the project that draws on downtime.
    pub running: Option<String>,
    /// Granted and not yet used.
    pub downtime: Seconds,
    pub bars: Vec<Bar>,
    pub mentors: Vec<Mentor>,
    pub services: Vec<Service>,
    pub proposals: Vec<Proposal>,
    /// The latest memorising.
    pub memorising: Option<Memorising>,
    pub silenced: bool,
    pub bound: bool,
    /// The latest declaration, which may belong to a round long past.
    pub declaration: Option<Declaration>,
    /// What this character's spells have put on anyone, themselves included.
    pub bonuses: Vec<Bonus>,
}

impl Stored for Studies {
    const VERSION: u32 = 1;
}

pub(super) fn shift(turn: &mut Turn<'_>, seconds: i64) -> Step {
    turn.gm_only()?;
    let Studies { clock, memorising, bonuses, .. } = &mut turn.edit().state;
    let memorised = memorising.iter_mut().map(|last| &mut last.at);
    for moment in clock.iter_mut().chain(memorised).chain(bonuses.iter_mut().map(|bonus| &mut bonus.until)) {
        *moment = moment.shifted(seconds);
    }
    Ok(())
}
