//! Learn Spell: reading a script while Semi-Conscious.

use super::checks::d20;
use super::interruption::Activity;
use super::{
    Action, Character, Circumstances, Event, HouseRules, KnownSpell, Place, Refusal, RuleResult, Script,
    Secrecy, SeenScript, SpellFacts, Trance, TranceEnd, honing, interruption, trance, unlocking,
};
use crate::check::{Check, Degree, Floor};
use crate::time::Seconds;
use crate::{Audience, CommonRefusal};

const GIFTED_STUDENT_BONUS: i16 = 5;
const FAST_READER_MINUTES: u8 = 15;

pub(super) fn learn(action: &mut Action<'_>, uuid: &str, circumstances: &Circumstances) -> RuleResult {
    let seen = action.character().script(uuid).filter(|seen| action.table.sees(&seen.audience));
    let SeenScript { place, script, audience, .. } = seen.ok_or(Refusal::MissingScript)?.clone();
    let script = recognised(action.character(), script);
    let spell = &script.spell;
    let seconds = Seconds::MINUTE * minutes(action.character(), &script);

    action.privacy.follows_from(&audience);
    // That the spell is known would be news of an illegible script.
    if let Some(known) = action.character().learned(&spell.key).filter(|_| script.legible || action.table.gm)
    {
        action.ensure(
            can_gain_from(action.character(), spell),
            CommonRefusal::already_known(&spell.name, &known.name),
        )?;
    }
    action.ensure_or_waive(place != Place::Elsewhere, Refusal::ScriptOutOfView)?;
    action.ensure_or_waive(place != Place::Stored, Refusal::ScriptStored)?;
    action.ensure_or_waive(script.legible, Refusal::ScriptIllegible)?;
    action.ensure_or_waive(script.complete, Refusal::ScriptIncomplete)?;
    action.ensure_or_waive(unlocking::has_spellcasting(action.character()), Refusal::NoSpellcasting)?;
    action.ensure_or_waive(!action.character().in_combat, Refusal::InCombat)?;
    let trance = trance::ensure_fits(action, seconds)?;
    if trance.is_some() {
        let audience = action.character().state.audience.clone();
        action.privacy.roll_reveals(&audience);
    }
    let if_identified = action.privacy.clone();
    if script.hidden() > Secrecy::Nothing {
        action.privacy.roll_reveals(&Audience::GMS);
    }

    trance::noting_expiry(action, |action| {
        if let Some(after) = circumstances.interrupted_after {
            return interruption::break_off(action, Activity::Reading(Some(script.clone())), after, seconds);
        }

        let roll = action.roll(check(action.character(), action.house, &script, trance, circumstances))?;
        let degree = roll.degree;
        action.emit(Event::Read { spell: spell.name.clone(), roll, seconds });
        match degree {
            Degree::Success | Degree::CriticalSuccess => {
                if identify(action, uuid) {
                    action.privacy = if_identified;
                }
                commit_to_memory(action, spell)?;
            }
            Degree::Failure => {}
            Degree::CriticalFailure => trance::end(action, TranceEnd::Jarred),
        }
        action.spend(seconds);
        Ok(())
    })
}

/// Ruling: a script keeps no secret from a character who knows its spell.
pub(super) fn recognised(character: &Character, mut script: Script) -> Script {
    if character.knows(&script.spell.key) {
        (script.secrecy, script.guise) = (None, None);
    }
    script
}

/// Ruling: a script that is learned from is identified for everyone, if its reader carries it.
/// Tells whether it is left with no secret.
fn identify(action: &mut Action<'_>, uuid: &str) -> bool {
    let scripts = &mut action.character_mut().scripts;
    let carried = scripts.iter_mut().find(|seen| seen.uuid == uuid && seen.place == Place::Carried);
    carried.is_some_and(|seen| {
        seen.script.guise = None;
        seen.script.hidden() == Secrecy::Nothing
    })
}

/// Ruling: a locked character may learn a spell that they already have, as their first.
pub(super) fn can_gain_from(character: &Character, spell: &SpellFacts) -> bool {
    !character.knows(&spell.key) || (character.is_locked() && !character.state.awaits_first_cast)
}

/// Ruling: Fast Reader gives the shorter of its own time and the script's.
pub(super) fn minutes(character: &Character, script: &Script) -> u8 {
    let minutes = script.terms().minutes.get();
    if character.feats.fast_reader { minutes.min(FAST_READER_MINUTES) } else { minutes }
}

pub(super) fn check(
    character: &Character,
    house: &HouseRules,
    script: &Script,
    trance: Option<Trance>,
    circumstances: &Circumstances,
) -> Check {
    let check = d20(script.terms().difficulty.get(), house);
    let check = match script.spell.form.and_then(|form| character.skill(form)) {
        Some(skill) => check.plus(skill.form.into(), skill.modifier),
        // Ruling: a spell with no form skill is read with the caster level.
        None => check.plus("caster-level", character.caster_level.get().into()),
    };
    let check = check
        .plus_any("gifted-student", if character.feats.gifted_student { GIFTED_STUDENT_BONUS } else { 0 });
    let floor = trance.map(|trance| Floor { total: trance.level, forgives_one: !house.replaced_one_counts });
    circumstances.apply(Check { floor, ..check }, trance.is_some_and(|trance| trance.advantage))
}

fn commit_to_memory(action: &mut Action<'_>, spell: &SpellFacts) -> RuleResult {
    let anew = !action.character().knows(&spell.key);
    if anew {
        let SpellFacts { key, name, level, form, .. } = spell.clone();
        action.character_mut().known.push(KnownSpell { key, name, level, form });
    }
    action.emit(Event::Learned { spell: spell.name.clone(), anew });
    // Ruling: unlocking comes first, so that honing uses the new caster level.
    unlocking::after_learning(action);
    honing::hone(action, spell)
}
