//! Learn Spell: reading a script while Semi-Conscious.

use super::checks::d20;
use super::interruption::Activity;
use super::{
    Character, Circumstances, Event, HouseRules, KnownSpell, Place, Script, Secrecy, SeenScript, SpellFacts,
    Trance, TranceEnd, Turn, honing, interruption, trance, unlocking,
};
use crate::check::{Check, Degree, Floor};
use crate::time::Seconds;
use crate::{Audience, Refusal, Step};

const GIFTED_STUDENT_BONUS: i16 = 5;
const FAST_READER_MINUTES: u8 = 15;

pub(super) fn learn(turn: &mut Turn<'_>, uuid: &str, circumstances: &Circumstances) -> Step {
    let seen = turn.character().script(uuid).filter(|seen| turn.table.sees(&seen.audience));
    let SeenScript { place, script, audience, .. } = seen.ok_or(Refusal::MissingScript)?.clone();
    let script = recognised(turn.character(), script);
    let spell = &script.spell;
    let seconds = Seconds::MINUTE * minutes(turn.character(), &script);

    turn.telling.follow(&audience);
    if script.hidden() > Secrecy::Nothing {
        turn.telling.rest_on(&Audience::GMS);
    }
    // That the spell is known would be news of an illegible script.
    if let Some(known) = turn.character().learned(&spell.key).filter(|_| script.legible || turn.table.gm) {
        turn.insist(has_use_for(turn.character(), spell), Refusal::already_known(&spell.name, &known.name))?;
    }
    turn.require(place != Place::Elsewhere, Refusal::ScriptOutOfView)?;
    turn.require(place != Place::Stored, Refusal::ScriptStored)?;
    turn.require(script.legible, Refusal::ScriptIllegible)?;
    turn.require(script.complete, Refusal::ScriptIncomplete)?;
    turn.require(unlocking::has_spellcasting(turn.character()), Refusal::NoSpellcasting)?;
    turn.require(!turn.character().in_combat, Refusal::InCombat)?;
    let trance = trance::current(turn);
    turn.require(trance.is_some(), Refusal::NotInTrance)?;
    if let Some(trance) = trance {
        turn.telling.rest_on(&turn.character.state.audience);
        // Ruling: the attempt must fit in the trance, and may end on its last second.
        let left_seconds = turn.now().until(trance.until);
        turn.require(
            seconds <= left_seconds,
            Refusal::TranceTooShort { needed_seconds: seconds, left_seconds },
        )?;
    }

    trance::lasting(turn, |turn| {
        if let Some(after) = circumstances.interrupted_after {
            return interruption::break_off(turn, Activity::Reading(Some(script.clone())), after, seconds);
        }

        let roll = turn.roll(check(turn.character(), turn.house, &script, trance, circumstances))?;
        let degree = roll.degree;
        turn.tell(Event::Read { spell: spell.name.clone(), roll, seconds });
        match degree {
            Degree::Success | Degree::CriticalSuccess => commit_to_memory(turn, spell)?,
            Degree::Failure => {}
            Degree::CriticalFailure => trance::end(turn, TranceEnd::Jarred),
        }
        turn.spend(seconds);
        Ok(())
    })
}

/// Ruling: a script keeps no secret from a character who knows its spell.
pub(super) fn recognised(character: &Character, mut script: Script) -> Script {
    script.secrecy.take_if(|_| character.knows(&script.spell.key));
    script
}

/// Ruling: a locked character may learn a spell that they already have, as their first.
pub(super) fn has_use_for(character: &Character, spell: &SpellFacts) -> bool {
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

fn commit_to_memory(turn: &mut Turn<'_>, spell: &SpellFacts) -> Step {
    let anew = !turn.character().knows(&spell.key);
    if anew {
        let SpellFacts { key, name, level, form, .. } = spell.clone();
        turn.edit().known.push(KnownSpell { key, name, level, form });
    }
    turn.tell(Event::Learned { spell: spell.name.clone(), anew });
    // Ruling: unlocking comes first, so that honing uses the new caster level.
    unlocking::after_learning(turn);
    honing::hone(turn, spell)
}
