//! Writing a script of a known spell.

use super::{
    Action, Character, Class, Event, KnownSpell, Place, Refusal, RuleResult, Script, SeenScript, trance,
};
use crate::Audience;
use crate::key::{SpellKey, derived_id};
use crate::time::Seconds;

pub(super) const LENGTH: Seconds = Seconds(20 * 60);
const SPELL_SCRIBE_LEVEL: u8 = 15;

impl Character {
    fn is_spell_scribe(&self) -> bool {
        self.classes.iter().any(|held| held.class == Class::Scholar && held.level >= SPELL_SCRIBE_LEVEL)
    }

    pub(super) fn writes_scripts(&self) -> bool {
        self.knows_transcribe || self.is_spell_scribe()
    }

    pub(super) fn can_write(&self, spell: &KnownSpell) -> bool {
        self.is_spell_scribe() || spell.level <= self.caster_level.get()
    }
}

/// Ruling: a Spell Scribe too takes 20 minutes, which must fit in a trance.
pub(super) fn ensure_may_write(action: &mut Action<'_>) -> RuleResult {
    action.ensure_or_waive(action.character().writes_scripts(), Refusal::CannotTranscribe)?;
    action.ensure_or_waive(!action.character().in_combat, Refusal::InCombat)?;
    trance::ensure_fits(action, LENGTH).map(drop)
}

/// Ruling: it needs no roll, and uses a blank script if one is carried.
pub(super) fn transcribe(action: &mut Action<'_>, key: &SpellKey) -> RuleResult {
    let character = action.character();
    let original = character.original.clone().filter(|script| script.spell.key == *key);
    let (spell, original) = character.learned(key).zip(original).ok_or(Refusal::NotKnown)?;
    let too_high =
        Refusal::AboveCasterLevel { level: spell.level, caster_level: character.caster_level.get() };
    let can_write = character.can_write(spell);
    ensure_may_write(action)?;
    action.ensure_or_waive(can_write, too_high)?;

    if original.hidden() > super::Secrecy::Nothing {
        let owners = Audience::Whisper { gms: true, users: action.table.owners.clone(), blind: false };
        action.privacy.follows_from(&owners);
    }
    let (spell, on_blank) = (original.spell.name.clone(), action.character().has_blank);
    action.emit(Event::Transcribed { spell, seconds: LENGTH, on_blank });
    let script = Script { id: derived_id(&[action.id, "script"]), ..original };
    action.character_mut().scripts.push(SeenScript {
        uuid: String::new(),
        name: String::new(),
        place: Place::Carried,
        audience: Audience::Everyone,
        script,
    });
    trance::noting_expiry(action, |action| {
        action.spend(LENGTH);
        Ok(())
    })
}
