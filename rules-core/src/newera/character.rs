//! The facts that the rules need about a character.

use super::Script;
use serde::{Deserialize, Serialize};

use super::{Change, ClassLevels, Command, Form, SeenScript, Trance, Value};

use crate::bounded::bounded;
use crate::format::{Stored, Version};
use crate::key::SpellKey;
use crate::time::{Moment, Timed};
use crate::undo::differing_values;
use crate::{Audience, PastAction, Table};

bounded!(
    /// Zero until the character is unlocked.
    CasterLevel(u8), "a caster level", 0..=10
);
bounded!(
    /// The level of skill in one form of magic.
    SkillLevel(u8), "a skill level", 0..=10
);

/// A character, as the sheet and our own flag describe them.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraCharacter", missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Character {
    /// The ability's modifier.
    pub intelligence: i16,
    /// The ability's modifier.
    pub wisdom: i16,
    pub caster_level: CasterLevel,
    pub energy: Energy,
    pub skills: Vec<Skill>,
    /// The class held longest comes first.
    pub classes: Vec<ClassLevels>,
    pub feats: Feats,
    pub known: Vec<KnownSpell>,
    pub scripts: Vec<SeenScript>,
    pub in_combat: bool,
    /// Whether Transcribe Spell is among the known spells.
    #[serde(default)]
    pub knows_transcribe: bool,
    /// Whether a blank script is carried.
    #[serde(default)]
    pub has_blank: bool,
    /// Needed only by a command that writes a script: what that script would be.
    #[serde(default)]
    pub original: Option<Script>,
    #[serde(default)]
    pub state: Meditation,
    /// Needed only by a command that takes that action back.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "PastAction<NeweraCommand, NeweraChange>"))]
    pub last_action: Option<PastAction<Command, Change>>,
}

impl Character {
    /// Whether the character has yet to gain a caster level.
    pub fn is_locked(&self) -> bool {
        self.caster_level == CasterLevel::MIN
    }

    /// Whether the spell is on the character's list.
    pub fn knows(&self, key: &SpellKey) -> bool {
        self.learned(key).is_some()
    }

    pub(super) fn learned(&self, key: &SpellKey) -> Option<&KnownSpell> {
        self.known.iter().find(|spell| spell.key == *key)
    }

    /// The skill in a form of magic, if the sheet has it.
    pub fn skill(&self, form: Form) -> Option<Skill> {
        self.skills.iter().find(|skill| skill.form == form).copied()
    }

    pub(super) fn skill_mut(&mut self, form: Form) -> Option<&mut Skill> {
        self.skills.iter_mut().find(|skill| skill.form == form)
    }

    pub(super) fn script(&self, uuid: &str) -> Option<&SeenScript> {
        self.scripts.iter().find(|seen| seen.uuid == uuid)
    }
}

/// What pays for casting.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Energy {
    pub value: i32,
    pub max: i32,
}

/// Skill in one form of magic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Skill {
    pub form: Form,
    pub level: SkillLevel,
    /// What the sheet adds to a check of this skill.
    pub modifier: i16,
}

/// The feats that bear on learning.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Feats {
    pub gifted_student: bool,
    /// The tier of Mindfulness Mastery, or 0.
    pub mindfulness: u8,
    pub level_headed: bool,
    pub fast_reader: bool,
}

/// A spell or enchantment on the character's list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct KnownSpell {
    pub key: SpellKey,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub level: u8,
    pub form: Option<Form>,
}

/// What the rules track and the sheet has no place for.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Meditation {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub world: String,
    pub clock: Option<Moment>,
    /// The latest trance, which may have run out.
    pub trance: Option<Trance>,
    /// When the wait after a failed Meditate ends, or ended.
    pub wait_until: Option<Moment>,
    /// A first spell has been learned, and casting it will unlock the character.
    pub awaits_first_cast: bool,
    /// Those who saw the roll that the trance or the wait came from.
    #[serde(default, skip_serializing_if = "Audience::is_everyone")]
    pub audience: Audience,
}

impl Stored for Meditation {
    const VERSION: u32 = 1;
}

impl Meditation {
    /// The values in which two states differ.
    pub(super) fn differences(&self, other: &Self) -> Vec<Value> {
        differing_values([
            (Value::Trance, self.trance != other.trance),
            (Value::Wait, self.wait_until != other.wait_until),
            (Value::FirstCast, self.awaits_first_cast != other.awaits_first_cast),
            (Value::Clock, self.clock != other.clock),
        ])
    }
}

impl Timed for Meditation {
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
        self.world.clone_from(&table.world);
    }

    fn shift(&mut self, own: i64, _world: i64) {
        let trance_end = self.trance.as_mut().map(|trance| &mut trance.until);
        for moment in [self.clock.as_mut(), self.wait_until.as_mut(), trance_end].into_iter().flatten() {
            *moment = moment.shifted(own);
        }
    }

    fn end_times(&mut self, _now: Moment) {
        (self.clock, self.trance, self.wait_until) = (None, None, None);
    }
}
