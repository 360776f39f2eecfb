//! Memorising, and the rest that it needs.

use serde::{Deserialize, Serialize};

use super::{Character, Event, Rank, Slots, Spell, Turn, spell};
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
    turn.sleep(seconds);
    mark_rested(turn);
    Ok(())
}

pub(super) fn mark_rested(turn: &mut Turn<'_>) {
    if let Some(last) = &mut turn.edit().state.memorising {
        last.rested_since = true;
    }
}

/// Rulings: a day begins at 06:00, and one who has never memorised counts as rested.
pub(super) fn may_memorise(turn: &mut Turn<'_>) -> Step {
    let character = turn.character();
    if character.slots.iter().all(|slots| slots.max == 0) {
        return Err(character.unfit().unwrap_or(Refusal::NoSlots { level: character.level }).into());
    }
    let last = character.state.memorising.as_ref().map(|last| (last.at, last.rested_since));
    turn.require(turn.character().fight.is_none(), Refusal::InCombat)?;
    let Some((at, rested)) = last else { return Ok(()) };
    turn.require(rested, Refusal::NotRested)?;
    let left_seconds = turn.now().until(at.next_dawn());
    turn.require(left_seconds == Seconds::ZERO, Refusal::MemorisedToday { left_seconds })
}

/// `wanted` is what the slots are to hold. A copy that is there already needs no book, and an uncast
/// spell that is not named stays unless its slot is needed.
pub(super) fn memorise(turn: &mut Turn<'_>, wanted: &[SpellKey]) -> Step {
    may_memorise(turn)?;
    let mut imprinted = Vec::new();
    let mut replaced = Vec::new();
    // Which slots hold something that was asked for, as (rank, position).
    let mut claimed = Vec::new();
    let mut fresh = Vec::new();
    for key in wanted {
        let spell = turn.character().learned(key).ok_or(Refusal::NotLearned)?.clone();
        match find_slot(turn.character(), spell.rank, &claimed, |held| held == Some(key)) {
            Some(at) => claimed.push((spell.rank, at)),
            None => fresh.push(spell),
        }
    }

    for Spell { key, name, rank } in fresh {
        let to_hand = turn.character().spell_to_hand(&key).is_some();
        turn.require(to_hand, Refusal::NotToHand { spell: name.clone() })?;
        let at = free_slot(turn, rank, &claimed)?;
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

/// Ruling: a spell fills only a slot of its own rank.
fn free_slot(turn: &mut Turn<'_>, rank: Rank, claimed: &[(Rank, usize)]) -> Step<usize> {
    let character = turn.character();
    let is_empty = |held: Option<&SpellKey>| held.is_none_or(|key| !character.knows(key));
    if let Some(empty) = find_slot(character, rank, claimed, is_empty) {
        return Ok(empty);
    }
    let slots = character.slots.iter().find(|slots| slots.rank == rank).map_or(0, |slots| slots.max);
    let taken = find_slot(character, rank, claimed, |_| true)
        .ok_or(Refusal::TooFewSlots { rank: rank.get(), slots })?;
    turn.insist(turn.house.replace_uncast, Refusal::SlotsTaken { rank: rank.get() })?;
    Ok(taken)
}
