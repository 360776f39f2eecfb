//! Memorising, and the rest that it needs.

use serde::{Deserialize, Serialize};

use super::{Action, Character, Event, Rank, Refusal, RuleResult, Slots, Spell, downtime, spell};
use crate::key::SpellKey;
use crate::time::{Moment, Seconds};

/// A memorising that has been done.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Memorising {
    /// When it began.
    pub at: Moment,
    pub rested_since: bool,
    /// All that the slots held afterwards.
    pub spells: Vec<SpellKey>,
}

/// A spell for one particular slot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Filling {
    pub spell: SpellKey,
    /// The position among the slots of the spell's rank, from 0.
    pub slot: usize,
}

impl Character {
    /// The learned spells of a rank that are in a book to hand.
    pub(super) fn memorisable(&self, rank: Rank) -> Vec<Spell> {
        let fits = |spell: &&Spell| spell.rank == rank && self.spell_to_hand(&spell.key).is_some();
        spell::distinct(self.known.iter().filter(fits))
    }

    /// Every memorised copy. A slot that names a spell which is no longer on the sheet is empty.
    pub(super) fn memorised(&self) -> impl Iterator<Item = &SpellKey> {
        self.slots.iter().flat_map(Slots::usable).flatten().filter(|key| self.knows(key))
    }

    /// Fills or empties a slot, and gives what it held.
    pub(super) fn put(&mut self, rank: Rank, at: usize, spell: Option<SpellKey>) -> Option<SpellKey> {
        let held = &mut self.slots.iter_mut().find(|slots| slots.rank == rank)?.held;
        held.resize(held.len().max(at + 1), None);
        std::mem::replace(&mut held[at], spell)
    }
}

pub(super) fn rest(action: &mut Action<'_>, seconds: Option<Seconds>) -> RuleResult {
    let follows_a_day = action.character().state.memorising.as_ref().is_some_and(|last| !last.rested_since);
    let bedtime = action.now();
    action.sleep(seconds);
    mark_rested(action);
    // Rulings: a night after a day of spells is play, and outlasts a short bonus, though nobody moves the world's clock.
    if follows_a_day {
        downtime::forfeit(action);
    }
    if action.table.clock_kept {
        let morning = action.table.world_time + bedtime.until(action.now());
        action.character_mut().state.bonuses.retain(|bonus| bonus.until > morning);
    }
    Ok(())
}

/// Rulings: a day begins at 06:00, and a night's rest always opens the next, whether or not anyone moves the
/// world's clock. So the rest is all that memorising need ask about.
pub(super) fn mark_rested(action: &mut Action<'_>) {
    let now = action.now();
    let Some(last) = &mut action.character_mut().state.memorising else { return };
    last.rested_since = true;
    let until_dawn = now.until(last.at.next_dawn());
    if until_dawn > Seconds::ZERO {
        action.spend(until_dawn);
    }
}

/// Ruling: one who has never memorised counts as rested.
pub(super) fn ensure_may_memorise(action: &mut Action<'_>) -> RuleResult {
    let character = action.character();
    if character.slots.iter().all(|slots| slots.max == 0) {
        return Err(character.unfit().unwrap_or(Refusal::NoSlots { level: character.level }).into());
    }
    let rested = character.state.memorising.as_ref().is_none_or(|last| last.rested_since);
    action.ensure_or_waive(!action.character().in_combat(), Refusal::InCombat)?;
    action.ensure_or_waive(rested, Refusal::NotRested)
}

/// `wanted` is what the slots are to hold. A copy that is there already needs no book, and an uncast
/// spell that is not named stays unless its slot is needed.
pub(super) fn memorise(action: &mut Action<'_>, wanted: &[SpellKey], fillings: &[Filling]) -> RuleResult {
    ensure_may_memorise(action)?;
    let mut newly_memorised = Vec::new();
    let mut replaced = Vec::new();
    // Which slots hold something that was asked for, as (rank, position).
    let mut claimed = Vec::new();
    let mut fresh = Vec::new();
    for Filling { spell, slot } in fillings {
        let spell = action.character().learned(spell).ok_or(Refusal::NotLearned)?.clone();
        claimed.push((spell.rank, *slot));
        if held_in(action.character(), spell.rank, *slot)? != Some(&spell.key) {
            fresh.push((spell, Some(*slot)));
        }
    }
    for key in wanted {
        let spell = action.character().learned(key).ok_or(Refusal::NotLearned)?.clone();
        match find_slot(action.character(), spell.rank, &claimed, |held| held == Some(key)) {
            Some(at) => claimed.push((spell.rank, at)),
            None => fresh.push((spell, None)),
        }
    }

    for (Spell { key, name, rank }, slot) in fresh {
        let to_hand = action.character().spell_to_hand(&key).is_some();
        action.ensure_or_waive(to_hand, Refusal::NotToHand { spell: name.clone() })?;
        let at = slot.map_or_else(|| free_slot(action.character(), rank, &claimed), Ok)?;
        let empty = is_empty(action.character(), held_in(action.character(), rank, at)?);
        action.ensure(empty || action.house.replace_uncast, Refusal::SlotsTaken { rank: rank.get() })?;
        claimed.push((rank, at));
        let old = action.character_mut().put(rank, at, Some(key));
        replaced.extend(old.and_then(|key| Some(action.character().learned(&key)?.name.clone())));
        newly_memorised.push(name);
    }
    action.ensure(!newly_memorised.is_empty(), Refusal::NothingToMemorise)?;

    let (at, spells) = (action.now(), action.character().memorised().cloned().collect());
    action.character_mut().state.memorising = Some(Memorising { at, rested_since: false, spells });
    action.spend(Seconds::HOUR);
    action.emit(Event::Memorised { spells: newly_memorised, replaced });
    Ok(())
}

fn find_slot(
    character: &Character,
    rank: Rank,
    claimed: &[(Rank, usize)],
    fits: impl Fn(Option<&SpellKey>) -> bool,
) -> Option<usize> {
    let slots = character.slots.iter().find(|slots| slots.rank == rank)?;
    slots.usable().enumerate().position(|(at, held)| fits(held) && !claimed.contains(&(rank, at)))
}

fn is_empty(character: &Character, held: Option<&SpellKey>) -> bool {
    held.is_none_or(|key| !character.knows(key))
}

fn too_few_slots(character: &Character, rank: Rank) -> Refusal {
    let slots = character.slots.iter().find(|slots| slots.rank == rank).map_or(0, |slots| slots.max);
    Refusal::TooFewSlots { rank: rank.get(), slots }
}

fn held_in(character: &Character, rank: Rank, at: usize) -> Result<Option<&SpellKey>, Refusal> {
    let slots = character.slots.iter().find(|slots| slots.rank == rank);
    slots.and_then(|slots| slots.usable().nth(at)).ok_or_else(|| too_few_slots(character, rank))
}

/// An empty slot, or else one whose spell was not asked for. Ruling: a spell fills only a slot of its own rank.
fn free_slot(character: &Character, rank: Rank, claimed: &[(Rank, usize)]) -> Result<usize, Refusal> {
    find_slot(character, rank, claimed, |held| is_empty(character, held))
        .or_else(|| find_slot(character, rank, claimed, |_| true))
        .ok_or_else(|| too_few_slots(character, rank))
}
