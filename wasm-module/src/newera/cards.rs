//! NewEra's cards.

use crate::cards::Button;
use rules_core::newera::{Change, Circumstances, Command, Event, Mind, NewEra, Refusal, ScriptView, View};
use rules_core::{Prospect, RecordOf, Ruleset, SituationOf};

use super::script::name;
use crate::bindings::json;
use crate::cards::{Card, Tone};
use crate::game::Game;
use crate::strings::Strings;

/// More scripts than this are left to the panel. A Learn card, which is long already, names at most one.
const MOST_LEARN_BUTTONS: usize = 3;

impl Game for NewEra {
    fn card<'a>(
        strings: &'a Strings,
        record: &RecordOf<Self>,
        after: &SituationOf<Self>,
    ) -> Option<Card<'a>> {
        let mut card = own_heading(strings, record)
            .or_else(|| record.events.iter().find_map(|event| heading(strings, record, event)))
            .or_else(|| {
                (!record.events.is_empty())
                    .then(|| Card::new(strings, "sun", strings.text("NewEra.Card.Awake")))
            })?;
        card.spells = record.events.iter().filter_map(spell_of).cloned().collect();
        let is_plan = matches!(record.command, Command::RunPlan { .. });
        for event in &record.events {
            match event {
                Event::Read { spell, roll, .. } if is_plan => card.named_roll(spell.clone(), roll),
                Event::Learned { .. } if is_plan => {}
                _ => describe_event(&mut card, event),
            }
        }

        let view = Self::view(after);
        if let Mind::SemiConscious { left_seconds, .. } = view.mind {
            card.say_time(Tone::Aside, "NewEra.Card.TranceLeft", left_seconds);
        }
        add_buttons(&mut card, record, &view);
        card.add_footer(&record.waived, view.now, view.ahead_seconds);
        if !matches!(record.command, Command::Undo { .. }) {
            card.offer_undo(&Command::Undo { record: Some(record.id.clone()) });
        }
        Some(card)
    }
}

fn spell_of(event: &Event) -> Option<&String> {
    match event {
        Event::Read { spell, .. }
        | Event::Transcribed { spell, .. }
        | Event::Interrupted { spell: Some(spell), .. } => Some(spell),
        _ => None,
    }
}

/// An empty card for a command that is more than its first event.
fn own_heading<'a>(strings: &'a Strings, record: &RecordOf<NewEra>) -> Option<Card<'a>> {
    match record.command {
        Command::RunPlan { .. } => {
            let count = record.events.iter().filter(|event| matches!(event, Event::Learned { .. })).count();
            Some(Card::new(strings, "list-check", strings.format("NewEra.Card.Plan", &[("count", &count)])))
        }
        Command::WaitAndMeditate { .. } => Some(Card::new(strings, "spa", strings.text("NewEra.Meditate"))),
        _ => None,
    }
}

/// An empty card named after the event, if that is one that a card can be about.
fn heading<'a>(strings: &'a Strings, record: &RecordOf<NewEra>, event: &Event) -> Option<Card<'a>> {
    let (icon, title) = match event {
        Event::Meditated { .. } | Event::Interrupted { reading: false, .. } => {
            ("spa", strings.text("NewEra.Meditate"))
        }
        Event::Read { spell, .. } | Event::Interrupted { spell: Some(spell), .. } => {
            ("scroll", strings.format("NewEra.LearnNamed", &[("spell", spell)]))
        }
        Event::Interrupted { .. } => ("scroll", strings.text("NewEra.Learn")),
        Event::Transcribed { .. } => ("feather-pointed", strings.text("NewEra.Transcribe.Name")),
        Event::Unlocked { .. } => ("lock-open", strings.text("NewEra.Card.Unlocking")),
        Event::CasterLevelRaised { .. } => ("angles-up", strings.text("Modifier.caster-level")),
        Event::TimePassed { .. } => ("hourglass-half", strings.text("Time.Passes")),
        Event::Corrected { .. } => return Some(Card::correction(strings)),
        Event::Undone { .. } => {
            return Some(Card::undo(strings, record.changes.iter().flat_map(Change::values)));
        }
        _ => return None,
    };
    Some(Card::new(strings, icon, title))
}

fn describe_event(card: &mut Card<'_>, event: &Event) {
    let strings = card.strings;
    let taking = |key, seconds| strings.format(key, &[("time", &strings.duration(seconds))]);
    match event {
        Event::Meditated { roll, seconds } => card.roll(taking("NewEra.Card.Meditation", *seconds), roll),
        Event::Read { roll, seconds, .. } => {
            card.roll(taking("NewEra.Card.Reading", *seconds), roll);
            if !roll.degree.succeeded() {
                card.say(Tone::Bad, "NewEra.Card.NothingLearned", &[]);
            }
        }
        Event::Interrupted { seconds, .. } => card.say_time(Tone::Bad, "NewEra.Card.Interrupted", *seconds),
        Event::Replaced { .. } => card.say(Tone::Warning, "NewEra.Card.Replaced", &[]),
        Event::TranceBegan { level, advantage } => {
            card.say(Tone::Good, "NewEra.Card.TranceBegan", &[("level", level)]);
            if *advantage {
                card.say(Tone::Good, "NewEra.TranceAdvantage", &[]);
            }
        }
        Event::TranceEnded { cause } => card.line(Tone::Plain, strings.name("NewEra.TranceEnd", *cause)),
        Event::MustWait { seconds } => card.say_time(Tone::Bad, "NewEra.Card.MustWait", *seconds),
        Event::Learned { spell, anew: true } => {
            card.say(Tone::Good, "NewEra.Card.Learned", &[("spell", spell)]);
        }
        Event::Learned { spell, anew: false } => {
            card.say(Tone::Good, "NewEra.Card.Relearned", &[("spell", spell)]);
        }
        Event::Transcribed { spell, seconds, on_blank } => {
            card.say(
                Tone::Good,
                "NewEra.Card.Transcribed",
                &[("spell", spell), ("time", &strings.duration(*seconds))],
            );
            if *on_blank {
                card.say(Tone::Aside, "NewEra.Card.UsedBlank", &[]);
            }
        }
        Event::AwaitsFirstCast => card.say(Tone::Plain, "NewEra.AwaitsFirstCast", &[]),
        Event::Unlocked { caster_level, energy } => {
            card.say(Tone::Good, "NewEra.Card.Unlocked", &[("level", caster_level), ("energy", energy)]);
        }
        Event::CasterLevelRaised { caster_level, energy } => {
            card.say(Tone::Good, "NewEra.Card.Raised", &[("level", caster_level), ("energy", energy)]);
        }
        Event::Honed { form, roll, level } => {
            let form = strings.name("NewEra.Form", *form);
            match roll {
                Some(roll) => card.named_roll(strings.text("NewEra.Card.Honing"), roll),
                None => card.say(Tone::Plain, "NewEra.Card.HoningIsAutomatic", &[]),
            }
            match level {
                Some(level) => {
                    card.say(Tone::Good, "NewEra.Card.Honed", &[("form", &form), ("level", level)]);
                }
                None => card.say(Tone::Plain, "NewEra.Card.NotHoned", &[("form", &form)]),
            }
        }
        Event::TimePassed { seconds } => card.say_time(Tone::Plain, "Time.Passed", *seconds),
        Event::Corrected { values } => card.say_values("Card.Corrected", values.iter().copied()),
        Event::Undone { .. } => {}
    }
}

fn add_buttons(card: &mut Card<'_>, record: &RecordOf<NewEra>, view: &View) {
    let strings = card.strings;
    let just_tried = match &record.command {
        Command::Learn { script, .. } => {
            Some(Command::Learn { script: script.clone(), circumstances: Circumstances::default() })
        }
        _ => None,
    };
    let learnable: Vec<_> = view.scripts.iter().filter(|script| script.learn.prospect.is_open()).collect();
    let any = |wanted: fn(&Event) -> bool| record.events.iter().any(wanted);

    if let Some(first_cast) = &view.first_cast {
        card.offer(strings.text("NewEra.FirstCast"), &first_cast.command);
    }
    if let Some(again) = learnable.iter().find(|script| Some(&script.learn.command) == just_tried.as_ref()) {
        card.offer(strings.text("Card.TryAgain"), &again.learn.command);
    } else if learnable.len() > if just_tried.is_some() { 1 } else { MOST_LEARN_BUTTONS } {
        card.button(strings.text("NewEra.Card.ChooseScript"), "open-panel", String::new());
    } else {
        for script in &learnable {
            card.offer(
                strings.format("NewEra.LearnNamed", &[("spell", &name(strings, &script.sight))]),
                &script.learn.command,
            );
        }
    }

    let unfinished =
        view.scripts.iter().any(|ScriptView { known, sight, .. }| !known && sight.complete && sight.legible);
    let out_of_time = learnable.is_empty()
        && view.scripts.iter().any(|script| {
            matches!(script.learn.prospect, Prospect::Closed { refusal: Refusal::TranceTooShort { .. }, .. })
        });
    match view.mind {
        Mind::Awake if any(|event| matches!(event, Event::Interrupted { reading: false, .. })) => {
            card.offer(strings.text("Card.TryAgain"), &view.meditate.command);
        }
        Mind::Awake if unfinished && view.meditate.prospect.is_open() => {
            card.offer(strings.text("NewEra.Meditate"), &view.meditate.command);
        }
        Mind::SemiConscious { .. } if out_of_time && view.meditate.prospect.is_open() => {
            card.offer(strings.text("NewEra.Meditate"), &view.meditate.command);
        }
        Mind::Waiting { .. } => {
            let Command::Meditate { ability, circumstances } = view.meditate.command else { return };
            let again = Button::command(
                strings.text("NewEra.WaitAndMeditate"),
                &Command::WaitAndMeditate { ability, circumstances },
            );
            card.buttons.push(if view.wait_and_meditate.is_some() { again } else { again.for_gm() });
        }
        _ => {}
    }

    let rolled = record.events.iter().find_map(|event| match event {
        Event::Meditated { seconds, .. } | Event::Read { seconds, .. } => Some(*seconds),
        _ => None,
    });
    if rolled.is_some() && !matches!(record.command, Command::RunPlan { .. }) {
        let interrupt = Command::Interrupt { record: record.id.clone(), after: rolled };
        card.gm_button("NewEra.Interrupt", "command", json(&interrupt));
    }
}
