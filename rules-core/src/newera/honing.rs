//! Honing: learning a spell above one's skill can raise the skill.

use super::checks::d20;
use super::{Action, Character, Event, RuleResult, Skill, SkillLevel, SpellFacts};

const DIFFICULTY: u8 = 20;
const EASED_PER_SPELL: u8 = 5;

/// The skill that learning this spell could raise.
pub(super) fn skill_below(character: &Character, spell: &SpellFacts) -> Option<Skill> {
    character
        .skill(spell.form?)
        .filter(|skill| spell.level > skill.level.get() && skill.level < SkillLevel::MAX)
}

pub(super) fn hone(action: &mut Action<'_>, spell: &SpellFacts) -> RuleResult {
    let Some(skill) = skill_below(action.character(), spell) else { return Ok(()) };
    let roll = match difficulty(action.character(), spell, skill) {
        0 => None,
        // Ruling: the trance gives this check no advantage and no floor.
        difficulty => {
            let caster_level = action.character().caster_level.get();
            Some(action.roll(d20(difficulty, action.house).plus("caster-level", caster_level.into()))?)
        }
    };

    let succeeded = roll.as_ref().is_none_or(|roll| roll.degree.succeeded());
    let level = succeeded.then(|| SkillLevel::clamped(skill.level.get() + 1));
    if let (Some(level), Some(skill)) = (level, action.character_mut().skill_mut(skill.form)) {
        skill.level = level;
    }
    action.emit(Event::Honed { form: skill.form, roll, level });
    Ok(())
}

/// Ruling: enchantments count as spells, and copies of one spell count once.
fn difficulty(character: &Character, learned: &SpellFacts, skill: Skill) -> u8 {
    let mut counted = vec![&learned.key];
    let mut difficulty = DIFFICULTY;
    for known in &character.known {
        let eases = known.form == Some(skill.form) && known.level > skill.level.get();
        if difficulty > 0 && eases && !counted.contains(&&known.key) {
            counted.push(&known.key);
            difficulty = difficulty.saturating_sub(EASED_PER_SPELL);
        }
    }
    difficulty
}
