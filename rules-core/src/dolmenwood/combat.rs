//! Casting in combat: declaring, the round's one action, and disruption.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Character, Event, Spell, Turn, bonuses, casting, downtime};
use crate::key::SpellKey;
use crate::{Refusal, Step};

/// One round of one combat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Round {
    /// The combat's id.
    pub combat: String,
    /// 0 before the combat has started.
    pub number: u32,
}

impl Round {
    /// What is declared before a combat starts is for its first round.
    pub(super) fn counted(&self) -> Self {
        Self { combat: self.combat.clone(), number: self.number.max(1) }
    }
}

/// The combat that a character is in, as the tracker shows it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fight {
    pub round: Round,
    /// Of the character's side, once rolled. The highest acts first.
    pub initiative: Option<f64>,
    /// Whether any side has rolled initiative.
    #[serde(default)]
    pub any_rolled: bool,
    /// The initiative of the side that is acting, or is about to.
    pub acting: Option<f64>,
    /// Whether the tracker is still on the round's first combatant.
    pub first_turn: bool,
    /// Whether the tracker keeps or rerolls initiative by itself, and so never shows it unrolled.
    pub standing_initiative: bool,
}

impl Fight {
    /// Ruling: an encounter that has only been prepared is not yet a combat.
    pub(super) fn has_started(&self) -> bool {
        self.round.number > 0
    }

    /// Ruling: declarations close once any side has rolled. Where initiative is never unrolled, they
    /// stay open through the round's first turn.
    fn takes_declarations(&self) -> bool {
        !(self.any_rolled || self.initiative.is_some())
            || (self.standing_initiative && self.round.number > 1 && self.first_turn)
    }

    /// Ruling: sides that tie act together, so neither comes before the other.
    fn is_before_initiative(&self) -> bool {
        self.initiative.is_none_or(|own| self.acting.is_some_and(|acting| acting > own))
    }
}

/// How far a declared spell has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Declared,
    Cast,
    Disrupted,
}

/// The spell that is a character's action in one round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Declaration {
    pub round: Round,
    pub spell: Spell,
    pub stage: Stage,
}

/// What disrupted a spell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Disruption {
    /// Ruling: a loss of hit points.
    Harm,
    FailedSave,
}

impl Character {
    /// This round's declaration.
    pub fn declaration(&self) -> Option<&Declaration> {
        let round = self.fight.as_ref()?.round.counted();
        self.state.declaration.as_ref().filter(|declaration| declaration.round == round)
    }

    pub(super) fn in_combat(&self) -> bool {
        self.fight.as_ref().is_some_and(Fight::has_started)
    }

    fn has_acted(&self) -> bool {
        self.declaration().is_some_and(|declaration| declaration.stage != Stage::Declared)
    }

    fn pending(&self) -> Result<Spell, Refusal> {
        let pending = self.declaration().filter(|declaration| declaration.stage == Stage::Declared);
        Ok(pending.ok_or(Refusal::NotDeclared)?.spell.clone())
    }
}

fn fight(turn: &Turn<'_>) -> Result<Fight, Refusal> {
    turn.character().fight.clone().ok_or(Refusal::NotInCombat)
}

fn reach(turn: &mut Turn<'_>, fight: &Fight, spell: Spell, stage: Stage) {
    turn.edit().state.declaration = Some(Declaration { round: fight.round.counted(), spell, stage });
}

pub(super) fn enter(turn: &mut Turn<'_>) -> Step {
    downtime::forfeit(turn);
    bonuses::count_in_rounds(turn);
    Ok(())
}

pub(super) fn declare(turn: &mut Turn<'_>, key: &SpellKey) -> Step {
    let fight = fight(turn)?;
    let spell = casting::castable(turn, key)?;
    turn.require(!turn.character().has_acted(), Refusal::ActionUsed)?;
    turn.require(fight.takes_declarations(), Refusal::TooLateToDeclare)?;
    turn.tell(Event::Declared { spell: spell.clone() });
    reach(turn, &fight, spell, Stage::Declared);
    Ok(())
}

pub(super) fn withdraw(turn: &mut Turn<'_>) -> Step {
    let spell = turn.character().pending()?.name;
    turn.require(fight(turn)?.takes_declarations(), Refusal::TooLateToDeclare)?;
    turn.edit().state.declaration = None;
    turn.tell(Event::Withdrew { spell });
    Ok(())
}

/// Makes casting this spell the round's action, if there is a combat.
pub(super) fn act(turn: &mut Turn<'_>, spell: &Spell) -> Step {
    let bound = turn.character().in_combat() || turn.character().pending().is_ok();
    let Some(fight) = turn.character().fight.clone().filter(|_| bound) else { return Ok(()) };
    turn.require(!turn.character().has_acted(), Refusal::ActionUsed)?;
    turn.heed(match turn.character().pending() {
        Ok(Spell { key, name, .. }) => (key != spell.key).then_some(Refusal::DeclaredAnother { spell: name }),
        Err(undeclared) => Some(undeclared),
    })?;
    turn.require(!fight.is_before_initiative(), Refusal::NotYet)?;
    reach(turn, &fight, spell.clone(), Stage::Cast);
    Ok(())
}

/// The spell has no effect, and is lost from memory.
pub(super) fn disrupt(turn: &mut Turn<'_>, cause: Disruption) -> Step {
    let (spell, fight) = (turn.character().pending()?, fight(turn)?);
    turn.require(fight.is_before_initiative(), Refusal::TooLateToDisrupt)?;
    turn.edit().erase(&spell.key, None);
    turn.tell(Event::Disrupted { spell: spell.name.clone(), cause });
    reach(turn, &fight, spell, Stage::Disrupted);
    Ok(())
}
