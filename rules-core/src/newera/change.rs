//! The values that an action can change.

use serde::Serialize;

use super::{CasterLevel, Character, Command, Energy, Form, KnownSpell, Meditation, NewEra, SkillLevel};
use crate::json::tagged;
use crate::record::{differing, gained_and_lost};
use crate::undo::{Reversible, restore, restore_spell};
use crate::{PastAction, Refusal, Value};

tagged!(
    /// One value of a character, before and after.
    #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
    #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraChange"))]
    pub enum Change {
        State {
            before: Meditation,
            after: Meditation,
        },
        CasterLevel {
            before: CasterLevel,
            after: CasterLevel,
        },
        Energy {
            before: Energy,
            after: Energy,
        },
        Skill {
            form: Form,
            before: SkillLevel,
            after: SkillLevel,
        },
        /// Whether the spell is known.
        Spell {
            spell: KnownSpell,
            before: bool,
            after: bool,
        },
    }
);

impl Change {
    pub(super) fn between(old: &Character, new: &Character) -> Vec<Self> {
        let values = [
            differing(&old.state, &new.state).map(|(before, after)| Self::State { before, after }),
            differing(&old.caster_level, &new.caster_level)
                .map(|(before, after)| Self::CasterLevel { before, after }),
            differing(&old.energy, &new.energy).map(|(before, after)| Self::Energy { before, after }),
        ];
        let mut changes: Vec<Self> = values.into_iter().flatten().collect();
        for (old, new) in old.skills.iter().zip(&new.skills).filter(|(old, new)| old.level != new.level) {
            changes.push(Self::Skill { form: old.form, before: old.level, after: new.level });
        }
        changes.extend(
            gained_and_lost(&old.known, &new.known, |spell| &spell.key).map(|(spell, after)| Self::Spell {
                spell: spell.clone(),
                before: !after,
                after,
            }),
        );
        changes
    }

    /// The value that changed.
    pub fn value(&self) -> Value {
        match self {
            Self::State { .. } => Value::State,
            Self::CasterLevel { .. } => Value::CasterLevel,
            Self::Energy { .. } => Value::Energy,
            Self::Skill { .. } => Value::Skill,
            Self::Spell { .. } => Value::Spell,
        }
    }
}

impl Reversible for NewEra {
    fn last_action(character: &Character) -> Option<&PastAction<Command, Change>> {
        character.last_action.as_ref()
    }

    fn is_undo(command: &Command) -> bool {
        matches!(command, Command::Undo { .. })
    }

    fn revert(change: &Change, character: &mut Character) -> Result<(), Refusal> {
        let what = change.value();
        match change {
            Change::State { before, after } => restore(what, &mut character.state, before, after),
            Change::CasterLevel { before, after } => {
                restore(what, &mut character.caster_level, before, after)
            }
            Change::Energy { before, after } => restore(what, &mut character.energy, before, after),
            Change::Skill { form, before, after } => {
                let skill = character.skill_mut(*form).ok_or(Refusal::ChangedSince { what })?;
                restore(what, &mut skill.level, before, after)
            }
            Change::Spell { spell, before, .. } => {
                restore_spell(&mut character.known, spell, |spell| &spell.key, *before)
            }
        }
    }
}
