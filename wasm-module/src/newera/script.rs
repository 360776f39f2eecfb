//! A NewEra script in words, as far as its reader may know it.

use rules_core::newera::{ScriptSight, Secrecy};

use crate::cards::{Card, Tone};
use crate::strings::Strings;

/// The spell's name or, if that is hidden, what the script goes by.
pub fn name(strings: &Strings, sight: &ScriptSight) -> String {
    sight.spell.name.clone().unwrap_or_else(|| title(strings, sight))
}

/// The name of the script's item, or another if that would give its spell away.
pub fn title(strings: &Strings, sight: &ScriptSight) -> String {
    let key = if sight.legible { "NewEra.Script.Unknown" } else { "NewEra.Script.Illegible" };
    sight.title.clone().filter(|title| !title.is_empty()).unwrap_or_else(|| strings.text(key))
}

/// Such as "Psionic 1 · difficulty 10 · 20 min".
pub fn terms(strings: &Strings, sight: &ScriptSight) -> String {
    let form = strings.name("NewEra.Form", sight.spell.form.map_or("none", Into::into));
    let spell = match sight.spell.level {
        Some(level) => {
            Some(strings.format("NewEra.Script.FormAndLevel", &[("form", &form), ("level", &level)]))
        }
        None => (sight.hidden < Secrecy::Form).then_some(form),
    };
    let difficulty =
        sight.difficulty.map(|it| strings.format("NewEra.Script.OfDifficulty", &[("difficulty", &it)]));
    let minutes = sight.minutes.map(|it| strings.format("NewEra.Script.OfMinutes", &[("minutes", &it)]));
    [spell, difficulty, minutes].into_iter().flatten().collect::<Vec<_>>().join(&strings.text("Dot"))
}

/// The card of a script that is on show, or has been.
pub fn card<'a>(strings: &'a Strings, sight: &ScriptSight, withdrawn: bool) -> Card<'a> {
    let mut card = Card::new(strings, "scroll", title(strings, sight));
    if withdrawn {
        card.say(Tone::Aside, "NewEra.Script.Withdrawn", &[]);
        return card;
    }
    card.spells.extend(sight.spell.name.clone());
    let sound = sight.complete && sight.legible;
    match &sight.spell.name {
        Some(spell) if sound => card.say(Tone::Plain, "NewEra.Script.Holds", &[("spell", spell)]),
        None if sound => card.say(Tone::Plain, "NewEra.Script.HoldsUnknown", &[]),
        _ if sight.legible => card.say(Tone::Bad, "Refusal.script-incomplete", &[]),
        _ => card.say(Tone::Bad, "Refusal.script-illegible", &[]),
    }
    if sight.legible {
        card.line(Tone::Aside, terms(strings, sight));
    }
    if sound {
        card.button(strings.text("NewEra.Learn"), "learn-shown", String::new());
    }
    card.button(strings.text("NewEra.Script.Withdraw"), "withdraw", String::new());
    card
}

/// What the scripts need to show a script in a list or on a sheet.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct ScriptWords {
    name: String,
    title: String,
    terms: String,
}

pub fn words(strings: &Strings, sight: &ScriptSight) -> ScriptWords {
    ScriptWords { name: name(strings, sight), title: title(strings, sight), terms: terms(strings, sight) }
}
