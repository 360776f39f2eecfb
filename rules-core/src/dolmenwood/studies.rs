//! What the rules track about a character and the sheet has no place for.

use super::Bestowal;
use serde::{Deserialize, Serialize};

use super::{
    Adoption, Bar, Bonus, Declaration, Grant, Memorising, Mentor, Project, Proposal, Service, Understanding,
    Value,
};

use crate::Table;
use crate::format::{Stored, Version};
use crate::key::SpellKey;
use crate::time::{Moment, Seconds, Timed};
use crate::undo::differing_values;

/// A character's stored state. Books are named by their own ids, which survive a move.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Studies {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub world: String,
    pub clock: Option<Moment>,
    pub adoption: Adoption,
    /// The spells that were in no book when the character first had one. Books for them are still free.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unbooked: Vec<SpellKey>,
    pub understood: Vec<Understanding>,
    pub left_behind: Vec<String>,
    pub projects: Vec<Project>,
    /// The id of the project that draws on downtime.
    pub running: Option<String>,
    /// Projects that have not been begun, in the order in which they will be.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub queue: Vec<Project>,
    /// The id of the project that the queue has begun, and will finish.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_queue: Option<String>,
    /// Granted and not yet used.
    pub downtime: Seconds,
    /// When that was granted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grant: Option<Grant>,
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
    /// For each spell whose last casting gave a bonus, that bonus.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub usual_bonuses: Vec<(SpellKey, Bestowal)>,
}

impl Stored for Studies {
    const VERSION: u32 = 1;
}

impl Studies {
    /// The values in which two states differ. What is toggled is none of them.
    pub(super) fn differences(&self, other: &Self) -> Vec<Value> {
        differing_values([
            (Value::Progress, self.projects != other.projects || self.running != other.running),
            (Value::Queue, self.queue != other.queue),
            (Value::Downtime, self.downtime != other.downtime),
            (Value::Bars, self.bars != other.bars),
            (Value::Memorising, self.memorising != other.memorising),
            (Value::Mentors, self.mentors != other.mentors),
            (Value::Services, self.services != other.services),
            (Value::Proposals, self.proposals != other.proposals),
            (Value::Declaration, self.declaration != other.declaration),
            (Value::Bonuses, self.bonuses != other.bonuses || self.usual_bonuses != other.usual_bonuses),
            (Value::Understanding, self.understood != other.understood),
            (Value::FreeBooks, self.adoption != other.adoption || self.unbooked != other.unbooked),
            (Value::Clock, self.clock != other.clock),
        ])
    }

    /// This state, with whatever is toggled set as it is in `other`.
    pub(super) fn with_toggles_of(self, other: &Self) -> Self {
        Self { silenced: other.silenced, bound: other.bound, left_behind: other.left_behind.clone(), ..self }
    }

    /// Brings the end of every bonus nearer.
    pub(super) fn shorten_bonuses(&mut self, seconds: i64) {
        for bonus in &mut self.bonuses {
            bonus.until = bonus.until.shifted(seconds.saturating_neg());
        }
    }
}

impl Timed for Studies {
    fn clock(&self) -> Option<Moment> {
        self.clock
    }

    fn set_clock(&mut self, time: Moment) {
        self.clock = Some(time);
    }

    fn world(&self) -> &str {
        &self.world
    }

    fn move_to_world(&mut self, table: &Table) {
        // A state that names no world has its bonuses on the caster's clock, unless the world's is kept.
        if self.world.is_empty() && !table.clock_kept {
            self.shorten_bonuses(table.now(self.clock).since(table.world_time));
        }
        if self.downtime > Seconds::ZERO {
            self.grant.get_or_insert(Grant { at: table.world_time, seconds: self.downtime });
        }
        self.world.clone_from(&table.world);
    }

    fn shift(&mut self, own: i64, world: i64) {
        for moment in self.clock.iter_mut().chain(self.memorising.iter_mut().map(|last| &mut last.at)) {
            *moment = moment.shifted(own);
        }
        let bonus_ends = self.bonuses.iter_mut().map(|bonus| &mut bonus.until);
        for moment in bonus_ends.chain(self.grant.iter_mut().map(|grant| &mut grant.at)) {
            *moment = moment.shifted(world);
        }
    }

    fn end_times(&mut self, now: Moment) {
        (self.clock, self.downtime, self.grant) = (None, Seconds::ZERO, None);
        self.bonuses.clear();
        if let Some(last) = &mut self.memorising {
            last.at = now;
        }
    }

    fn without_expired(&self, table: &Table) -> Option<Self> {
        let over = self.grant.is_some_and(|grant| !grant.is_valid_at(table.world_time));
        over.then(|| Self { downtime: Seconds::ZERO, grant: None, ..self.clone() })
    }
}
