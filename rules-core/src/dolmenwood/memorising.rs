//! Memorising, and the rest that it needs.

use serde::{Deserialize, Serialize};

use super::{Character, Event, Rank, Slots, Spell, Turn, downtime, spell};
use crate::key::SpellKey;
use crate::time::{Moment, Seconds};
use crate::{Refusal, Step};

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

pub(super) fn rest(turn: &mut Turn<'_>, seconds: Option<Seconds>) -> Step {
    let follows_a_day = turn.character().state.memorising.as_ref().is_some_and(|last| !last.rested_since);
    let bedtime = turn.now();
    turn.sleep(seconds);
    mark_rested(turn);
    // Rulings: a night after a day of spells is play, and outlasts a short bonus, though nobody moves the world's clock.
    if follows_a_day {
        downtime::forfeit(turn);
    }
    if turn.table.clock_kept {
        let morning = turn.table.world_time + bedtime.until(turn.now());
        turn.edit().state.bonuses.retain(|bonus| bonus.until > morning);
    }
    Ok(())
}

/// Rulings: a day begins at 06:00, and a night's rest always opens the next, whether or not anyone moves the
/// world's clock. So the rest is all that memorising need ask about.
pub(super) fn mark_rested(turn: &mut Turn<'_>) {
    let now = turn.now();
    let Some(last) = &mut turn.edit().state.memorising else { return };
    last.rested_since = true;
    let until_dawn = now.until(last.at.next_dawn());
    if until_dawn > Seconds::ZERO {
        turn.spend(until_dawn);
    }
}

/// Ruling: one who has never memorised counts as rested.
pub(super) fn may_memorise(turn: &mut Turn<'_>) -> Step {
    let character = turn.character();
    if character.slots.iter().all(|slots| slots.max == 0) {
        return Err(character.unfit().unwrap_or(Refusal::NoSlots { level: character.level }).into());
    }
    let rested = character.state.memorising.as_ref().is_none_or(|last| last.rested_since);
    turn.require(!turn.character().in_combat(), Refusal::InCombat)?;
    turn.require(rested, Refusal::NotRested)
}

/// `wanted` is what the slots are to hold. A copy that is there already needs no book, and an uncast
/// spell that is not named stays unless its slot is needed.
pub(super) fn memorise(turn: &mut Turn<'_>, wanted: &[SpellKey], fillings: &[Filling]) -> Step {
    may_memorise(turn)?;
    let mut imprinted = Vec::new();
    let mut replaced = Vec::new();
    // Which slots hold something that was asked for, as (rank, position).
    let mut claimed = Vec::new();
    let mut fresh = Vec::new();
    for Filling { spell, slot } in fillings {
        let spell = turn.character().learned(spell).ok_or(Refusal::NotLearned)?.clone();
        claimed.push((spell.rank, *slot));
        if held_in(turn.character(), spell.rank, *slot)? != Some(&spell.key) {
            fresh.push((spell, Some(*slot)));
        }
    }
    for key in wanted {
        let spell = turn.character().learned(key).ok_or(Refusal::NotLearned)?.clone();
        match find_slot(turn.character(), spell.rank, &claimed, |held| held == Some(key)) {
            Some(at) => claimed.push((spell.rank, at)),
            None => fresh.push((spell, None)),
        }
    }

    for (Spell { key, name, rank }, slot) in fresh {
        let to_hand = turn.character().spell_to_hand(&key).is_some();
        turn.require(to_hand, Refusal::NotToHand { spell: name.clone() })?;
        let at = slot.map_or_else(|| free_slot(turn.character(), rank, &claimed), Ok)?;
        let empty = is_empty(turn.character(), held_in(turn.character(), rank, at)?);
        turn.insist(empty || turn.house.replace_uncast, Refusal::SlotsTaken { rank: rank.get() })?;
        claimed.push((rank, at));
        let old = turn.edit().put(rank, at, Some(key));
        replaced.extend(old.and_then(|key| Some(turn.character().learned(&key)?.name.clone())));
        imprinted.push(name);
    }
    turn.insist(!imprinted.is_empty(), Refusal::NothingToMemorise)?;

    let (at, spells) = (turn.now(), turn.character().memorised().cloned().collect());
    turn.edit().state.memorising = Some(Memorising { at, rested_since: false, spells });
    turn.spend(Seconds::HOUR);
    turn.tell(Event::Memorised { spells: imprinted, replaced });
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
