//! Chat cards. Each game tells its events into a [`Card`], and one template draws them all.

mod dolmenwood;
mod inert;
mod newera;
mod roll;
pub mod script;
mod summary;

use std::fmt::Display;

use askama::Template;
use rules_core::time::{Moment, Seconds};
use rules_core::{RecordOf, Refusal, Ruleset, SituationOf, Value};
use serde::Serialize;

pub use self::inert::Inert;

use self::roll::Roll;
pub use self::summary::Summary;
use crate::door::json;
use crate::strings::{Facts, Strings};

/// A ruleset that can tell what happened.
pub trait Narrator: Ruleset {
    /// The card for a record, given the situation after it, or `None` if there is nothing to tell.
    fn card<'a>(strings: &'a Strings, record: &RecordOf<Self>, after: &SituationOf<Self>)
    -> Option<Card<'a>>;
}

/// A card. Its `Display` is its HTML.
#[derive(Template)]
#[template(path = "card.html", whitespace = "suppress")]
pub struct Card<'a> {
    strings: &'a Strings,
    /// A Font Awesome name.
    icon: &'static str,
    title: Inert,
    blocks: Vec<Block>,
    buttons: Vec<Button>,
}

enum Block {
    Roll(Roll),
    Line { tone: Tone, text: Inert },
}

#[derive(Clone, Copy)]
enum Tone {
    Plain,
    Good,
    Bad,
    Aside,
    Warning,
}

impl Display for Tone {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Plain => "plain",
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Aside => "aside",
            Self::Warning => "warning",
        })
    }
}

/// `action` names a handler in `scripts/chat`, which is given `value`.
struct Button {
    label: Inert,
    action: &'static str,
    value: String,
    gm_only: bool,
    /// A command in JSON. The button outlives its actor's next action, for as long as this is open.
    lasting: Option<String>,
}

impl Button {
    fn new(label: String, action: &'static str, value: String) -> Self {
        Self { label: Inert(label), action, value, gm_only: false, lasting: None }
    }

    fn command(label: String, command: &impl Serialize) -> Self {
        Self::new(label, "command", json(command))
    }

    fn for_gm(self) -> Self {
        Self { gm_only: true, ..self }
    }

    fn lasting_while(self, open: &impl Serialize) -> Self {
        Self { lasting: Some(json(open)), ..self }
    }
}

impl<'a> Card<'a> {
    fn new(strings: &'a Strings, icon: &'static str, title: String) -> Self {
        Self { strings, icon, title: Inert(title), blocks: Vec::new(), buttons: Vec::new() }
    }

    fn correction(strings: &'a Strings) -> Self {
        Self::new(strings, "pen", strings.text("Card.Correction"))
    }

    /// The card of an undo, which has put these values back.
    fn undo(strings: &'a Strings, values: impl IntoIterator<Item = Value>) -> Self {
        let mut card = Self::new(strings, "rotate-left", strings.text("Undo.Name"));
        card.say(Tone::Warning, "Undo.Told", &[]);
        card.say_values("Undo.PutBack", values);
        card
    }

    fn line(&mut self, tone: Tone, text: String) {
        self.blocks.push(Block::Line { tone, text: Inert(text) });
    }

    fn say(&mut self, tone: Tone, key: &str, facts: Facts<'_>) {
        self.line(tone, self.strings.format(key, facts));
    }

    /// Says a string whose one placeholder is `{time}`.
    fn say_time(&mut self, tone: Tone, key: &str, length: Seconds) {
        self.say(tone, key, &[("time", &self.strings.duration(length))]);
    }

    fn button(&mut self, label: String, action: &'static str, value: String) {
        self.buttons.push(Button::new(label, action, value));
    }

    fn offer(&mut self, label: String, command: &impl Serialize) {
        self.buttons.push(Button::command(label, command));
    }

    fn gm_button(&mut self, key: &str, action: &'static str, value: String) {
        self.buttons.push(Button::new(self.strings.text(key), action, value).for_gm());
    }

    /// Says a string whose one placeholder is `{values}`.
    fn say_values(&mut self, key: &str, values: impl IntoIterator<Item = Value>) {
        let mut names: Vec<_> = values.into_iter().map(|value| self.strings.name("Value", value)).collect();
        names.dedup();
        if !names.is_empty() {
            self.say(Tone::Plain, key, &[("values", &names.join(&self.strings.text("Comma")))]);
        }
    }

    fn offer_undo(&mut self, command: &impl Serialize) {
        self.gm_button("Undo.Name", "command", json(command));
    }

    /// The end of every action's card: what the GM overrode, and whether the world has fallen behind.
    fn close(&mut self, waived: &[Refusal], now: Moment, ahead: Option<Seconds>) {
        for refusal in waived {
            self.say(Tone::Warning, "Card.Overridden", &[("rule", &self.strings.refusal(&json(refusal)))]);
        }
        if let Some(ahead) = ahead {
            self.say_time(Tone::Aside, "Time.Ahead", ahead);
            self.gm_button("Card.AdvanceWorld", "advance-world", now.0.to_string());
        }
    }
}
