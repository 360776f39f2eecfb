//! The values that an action can change.

use super::{Place, Script, SeenScript};
use serde::{Deserialize, Serialize};

use super::{
    CasterLevel, Character, Command, Energy, Form, KnownSpell, Meditation, NewEra, Refusal, SkillLevel, Value,
};
use crate::time::Timed;
use crate::undo::{Reversible, restore, restore_spell, restore_state};
use crate::{PastAction, Table, differing, gained_and_lost};

/// One value of a character, before and after.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraChange", missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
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
    /// A carried script that is edited or, if it is absent on one side, written or unwritten.
    Script {
        /// Empty for one that is being written.
        uuid: String,
        before: Option<Box<Script>>,
        after: Option<Box<Script>>,
    },
}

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
        for (old, new) in old.scripts.iter().zip(&new.scripts).filter(|(old, new)| old.uuid == new.uuid) {
            changes.extend(differing(&old.script, &new.script).map(|(before, after)| Self::Script {
                uuid: old.uuid.clone(),
                before: Some(before.into()),
                after: Some(after.into()),
            }));
        }
        changes.extend(gained_and_lost(&old.scripts, &new.scripts, |seen| &seen.uuid).map(|(seen, made)| {
            let script = || Box::new(seen.script.clone());
            Self::Script { uuid: seen.uuid.clone(), before: (!made).then(script), after: made.then(script) }
        }));
        changes
    }

    /// The values that changed.
    pub fn values(&self) -> Vec<Value> {
        match self {
            Self::State { before, after } => before.differences(after),
            Self::CasterLevel { .. } => vec![Value::CasterLevel],
            Self::Energy { .. } => vec![Value::Energy],
            Self::Skill { .. } => vec![Value::Skill],
            Self::Spell { .. } => vec![Value::Spell],
            Self::Script { .. } => vec![Value::Script],
        }
    }
}

impl Reversible for NewEra {
    type Value = Value;

    fn last_action(character: &Character) -> Option<&PastAction<Command, Change>> {
        character.last_action.as_ref()
    }

    fn is_undo(command: &Command) -> bool {
        matches!(command, Command::Undo { .. })
    }

    fn changed_since(what: Value) -> Refusal {
        Refusal::ChangedSince { what }
    }

    fn revert(change: &Change, character: &mut Character, table: &Table) -> Result<(), Value> {
        match change {
            Change::State { before, after } => restore_state(
                &mut character.state,
                before.on_table_clock(table).into_owned(),
                &after.on_table_clock(table),
                Meditation::differences,
            ),
            Change::CasterLevel { before, after } => {
                restore(Value::CasterLevel, &mut character.caster_level, before, after)
            }
            Change::Energy { before, after } => restore(Value::Energy, &mut character.energy, before, after),
            Change::Skill { form, before, after } => {
                let what = Value::Skill;
                let skill = character.skill_mut(*form).ok_or(what)?;
                restore(what, &mut skill.level, before, after)
            }
            Change::Spell { spell, before, .. } => {
                restore_spell(Value::Spell, &mut character.known, spell, |spell| &spell.key, *before)
            }
            // A script that has since been handed on stays identified.
            Change::Script { uuid, before: Some(before), .. } => {
                if let Some(seen) = character.scripts.iter_mut().find(|seen| seen.uuid == *uuid) {
                    seen.script.guise.clone_from(&before.guise);
                }
                Ok(())
            }
            Change::Script { after, .. } => {
                let is_it =
                    |seen: &SeenScript| seen.place != Place::Shown && Some(&seen.script) == after.as_deref();
                character.scripts.remove(character.scripts.iter().position(is_it).ok_or(Value::Script)?);
                Ok(())
            }
        }
    }
}
