//! Casting in combat: declaring, the round's one action, and disruption.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Action, Character, Event, Refusal, RuleResult, Spell, bonuses, casting, downtime};
use crate::key::SpellKey;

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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Fight {
    pub round: Round,
    /// Of the character's side, once rolled. The highest acts first.
    pub initiative: Option<f64>,
    /// Of every combatant, this character included.
    #[serde(default)]
    pub initiatives: Vec<Option<f64>>,
    /// Of the combatant whose turn the tracker shows.
    pub on_turn: Option<f64>,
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
        self.initiatives.iter().chain([&self.initiative]).all(Option::is_none)
            || (self.standing_initiative && self.round.number > 1 && self.first_turn)
    }

    /// The initiative of the side that is acting, or is about to. Ruling: at the top of a round, a side that has yet
    /// to roll counts as acting first.
    fn acting(&self) -> Option<f64> {
        let highest = self.initiatives.iter().map(|rolled| rolled.unwrap_or(f64::INFINITY)).reduce(f64::max);
        highest.filter(|_| self.first_turn).or(self.on_turn)
    }

    /// Ruling: sides that tie act together, so neither comes before the other.
    fn is_before_initiative(&self) -> bool {
        self.initiative.is_none_or(|own| self.acting().is_some_and(|acting| acting > own))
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
    /// See [`is_harm`].
    Harm,
    FailedSave,
}

/// Whether a change of hit points is harm. Ruling: any loss is.
pub fn is_harm(before: f64, after: f64) -> bool {
    after < before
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

    fn declared_spell(&self) -> Result<Spell, Refusal> {
        let pending = self.declaration().filter(|declaration| declaration.stage == Stage::Declared);
        Ok(pending.ok_or(Refusal::NotDeclared)?.spell.clone())
    }
}

fn fight(action: &Action<'_>) -> Result<Fight, Refusal> {
    action.character().fight.clone().ok_or(Refusal::NotInCombat)
}

fn set_declaration(action: &mut Action<'_>, fight: &Fight, spell: Spell, stage: Stage) {
    action.character_mut().state.declaration =
        Some(Declaration { round: fight.round.counted(), spell, stage });
}

pub(super) fn enter(action: &mut Action<'_>) -> RuleResult {
    downtime::forfeit(action);
    bonuses::count_in_rounds(action);
    Ok(())
}

pub(super) fn declare(action: &mut Action<'_>, key: &SpellKey) -> RuleResult {
    let fight = fight(action)?;
    let spell = casting::castable(action, key)?;
    action.ensure_or_waive(!action.character().has_acted(), Refusal::ActionUsed)?;
    action.ensure_or_waive(fight.takes_declarations(), Refusal::TooLateToDeclare)?;
    action.emit(Event::Declared { spell: spell.clone() });
    set_declaration(action, &fight, spell, Stage::Declared);
    Ok(())
}

pub(super) fn withdraw(action: &mut Action<'_>) -> RuleResult {
    let spell = action.character().declared_spell()?.name;
    action.ensure_or_waive(fight(action)?.takes_declarations(), Refusal::TooLateToDeclare)?;
    action.character_mut().state.declaration = None;
    action.emit(Event::Withdrew { spell });
    Ok(())
}

/// Makes casting this spell the round's action, if there is a combat.
pub(super) fn use_round_action(action: &mut Action<'_>, spell: &Spell) -> RuleResult {
    let bound = action.character().in_combat() || action.character().declared_spell().is_ok();
    let Some(fight) = action.character().fight.clone().filter(|_| bound) else { return Ok(()) };
    action.ensure_or_waive(!action.character().has_acted(), Refusal::ActionUsed)?;
    action.refuse_or_waive(match action.character().declared_spell() {
        Ok(Spell { key, name, .. }) => (key != spell.key).then_some(Refusal::DeclaredAnother { spell: name }),
        Err(undeclared) => Some(undeclared),
    })?;
    action.ensure_or_waive(!fight.is_before_initiative(), Refusal::NotYet)?;
    set_declaration(action, &fight, spell.clone(), Stage::Cast);
    Ok(())
}

/// The spell has no effect, and is lost from memory.
pub(super) fn disrupt(action: &mut Action<'_>, cause: Disruption) -> RuleResult {
    let (spell, fight) = (action.character().declared_spell()?, fight(action)?);
    action.ensure_or_waive(fight.is_before_initiative(), Refusal::TooLateToDisrupt)?;
    action.character_mut().erase(&spell.key, None);
    action.emit(Event::Disrupted { spell: spell.name.clone(), cause });
    set_declaration(action, &fight, spell, Stage::Disrupted);
    Ok(())
}
