//! The values that an action can change.

use serde::{Deserialize, Serialize};

use super::{CasterLevel, Character, Energy, Form, KnownSpell, Meditation, SkillLevel};
use crate::Refusal;
use crate::record::{differing, gained_and_lost, restore};

/// One value of a character, before and after.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraChange"))]
#[serde(tag = "type", rename_all = "kebab-case")]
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

    /// Takes the change back, unless its value has changed again.
    pub(super) fn revert(&self, character: &mut Character) -> Result<(), Refusal> {
        match self {
            Self::State { before, after } => restore("state", &mut character.state, before, after),
            Self::CasterLevel { before, after } => {
                restore("caster-level", &mut character.caster_level, before, after)
            }
            Self::Energy { before, after } => restore("energy", &mut character.energy, before, after),
            Self::Skill { form, before, after } => {
                let skill = character.skill_mut(*form).ok_or(Refusal::ChangedSince { what: "skill" })?;
                restore("skill", &mut skill.level, before, after)
            }
            Self::Spell { spell, before, after } => {
                restore("spell", &mut character.knows(&spell.key), before, after)?;
                character.known.retain(|known| known.key != spell.key);
                character.known.extend(before.then(|| spell.clone()));
                Ok(())
            }
        }
    }
}
