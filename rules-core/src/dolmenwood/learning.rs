//! What the three ways of learning a new spell have in common.

use super::Work;
use serde::{Deserialize, Serialize};

use super::{Action, Character, Event, Refusal, RuleResult, Spell};
use crate::key::SpellKey;

/// A spell whose study failed at this level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bar {
    pub spell: Spell,
    pub level: u8,
}

impl Character {
    /// Ruling: a bar lifts above the level at which the study failed.
    pub(super) fn bars(&self) -> impl Iterator<Item = &Bar> {
        self.state.bars.iter().filter(|bar| self.level <= bar.level)
    }

    pub(super) fn bar(&self, key: &SpellKey) -> Option<&Bar> {
        self.bars().find(|bar| bar.spell.key == *key)
    }

    /// Why the character can learn nothing at all, if that is so.
    pub(super) fn unfit(&self) -> Option<Refusal> {
        if !self.has_class {
            return Some(Refusal::NoClass);
        }
        self.slots.iter().all(|slots| slots.from_class == 0).then_some(Refusal::NoSlots { level: self.level })
    }
}

/// The conditions for beginning to learn a spell.
pub(super) fn ensure_may_begin(action: &mut Action<'_>, spell: &Spell) -> RuleResult {
    ensure_may_learn(action, spell)?;
    let under_way = action.character().state.is_working_on(&spell.key);
    action.ensure(!under_way, Refusal::UnderWay { spell: spell.name.clone() })?;
    // Ruling: the bar covers every way of learning the spell, from any book.
    let bar = action.character().bar(&spell.key);
    action.refuse_or_waive(bar.map(|bar| Refusal::Barred { spell: spell.name.clone(), level: bar.level }))
}

/// The conditions that must still hold at the end. Ruling: slots from items and effects do not count.
pub(super) fn ensure_may_learn(action: &mut Action<'_>, spell: &Spell) -> RuleResult {
    let character = action.character();
    character.ensure_not_known(spell)?;
    let has_slot = character.slots.iter().any(|slots| slots.rank == spell.rank && slots.from_class > 0);
    let too_high = Refusal::RankTooHigh { rank: spell.rank.get(), level: character.level };
    action.ensure_or_waive(has_slot && character.has_class, character.unfit().unwrap_or(too_high))
}

pub(super) fn learn(action: &mut Action<'_>, spell: &Spell) {
    commit_to_memory(action.character_mut(), spell);
    action.emit(Event::Learned { spell: spell.name.clone() });
}

pub(super) fn commit_to_memory(character: &mut Character, spell: &Spell) {
    if !character.knows(&spell.key) {
        character.known.push(spell.clone());
    }
    character.state.bars.retain(|bar| bar.spell.key != spell.key);
    character.state.proposals.retain(|proposal| proposal.spell.key != spell.key);
    character
        .state
        .queue
        .retain(|project| matches!(project.work, Work::Rewrite { .. }) || !project.concerns(&spell.key));
}
