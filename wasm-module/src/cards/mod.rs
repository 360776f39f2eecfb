//! Chat cards. Each game tells its events into a [`Card`], and one template draws them all.

mod inert;
mod roll;
mod summary;

use std::fmt::Display;

use askama::Template;
use rules_core::time::{Moment, Seconds};
use serde::Serialize;

pub use self::inert::Inert;
use self::inert::Naming;
pub(crate) use self::roll::Roll;
pub use self::summary::Summary;
use crate::bindings::json;
use crate::strings::{Facts, Strings};

/// A card. Its `Display` is its HTML.
#[derive(Template)]
#[template(path = "card.html", whitespace = "suppress")]
pub struct Card<'a> {
    pub(crate) strings: &'a Strings,
    /// A Font Awesome name.
    icon: &'static str,
    title: Inert,
    pub(crate) blocks: Vec<Block>,
    pub(crate) buttons: Vec<Button>,
    /// The names of the spells that it tells of.
    pub(crate) spells: Vec<String>,
}

pub(crate) enum Block {
    Roll(Roll),
    Line { tone: Tone, text: Inert },
}

#[derive(Clone, Copy)]
pub(crate) enum Tone {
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
pub(crate) struct Button {
    label: Inert,
    action: &'static str,
    value: String,
    gm_only: bool,
    /// A command in JSON. The button outlives its actor's next action, for as long as this is open.
    lasting: Option<String>,
}

impl Button {
    pub(crate) fn new(label: String, action: &'static str, value: String) -> Self {
        Self { label: Inert(label), action, value, gm_only: false, lasting: None }
    }

    pub(crate) fn command(label: String, command: &impl Serialize) -> Self {
        Self::new(label, "command", json(command))
    }

    pub(crate) fn for_gm(self) -> Self {
        Self { gm_only: true, ..self }
    }

    pub(crate) fn lasting_while(self, open: &impl Serialize) -> Self {
        Self { lasting: Some(json(open)), ..self }
    }
}

impl<'a> Card<'a> {
    pub(crate) fn new(strings: &'a Strings, icon: &'static str, title: String) -> Self {
        Self {
            strings,
            icon,
            title: Inert(title),
            blocks: Vec::new(),
            buttons: Vec::new(),
            spells: Vec::new(),
        }
    }

    fn naming<'text>(&'text self, text: &'text Inert) -> Naming<'text> {
        Naming { text, spells: &self.spells }
    }

    pub(crate) fn correction(strings: &'a Strings) -> Self {
        Self::new(strings, "pen", strings.text("Card.Correction"))
    }

    /// The card of an undo, which has put these values back.
    pub(crate) fn undo(strings: &'a Strings, values: impl IntoIterator<Item: Into<&'static str>>) -> Self {
        let mut card = Self::new(strings, "rotate-left", strings.text("Undo.Name"));
        card.say(Tone::Warning, "Undo.Told", &[]);
        card.say_values("Undo.PutBack", values);
        card
    }

    pub(crate) fn line(&mut self, tone: Tone, text: String) {
        self.blocks.push(Block::Line { tone, text: Inert(text) });
    }

    pub(crate) fn say(&mut self, tone: Tone, key: &str, facts: Facts<'_>) {
        self.line(tone, self.strings.format(key, facts));
    }

    /// Says a string whose one placeholder is `{time}`.
    pub(crate) fn say_time(&mut self, tone: Tone, key: &str, length: Seconds) {
        self.say(tone, key, &[("time", &self.strings.duration(length))]);
    }

    pub(crate) fn button(&mut self, label: String, action: &'static str, value: String) {
        self.buttons.push(Button::new(label, action, value));
    }

    pub(crate) fn offer(&mut self, label: String, command: &impl Serialize) {
        self.buttons.push(Button::command(label, command));
    }

    pub(crate) fn gm_button(&mut self, key: &str, action: &'static str, value: String) {
        self.buttons.push(Button::new(self.strings.text(key), action, value).for_gm());
    }

    /// Says a string whose one placeholder is `{values}`.
    pub(crate) fn say_values(&mut self, key: &str, values: impl IntoIterator<Item: Into<&'static str>>) {
        let mut names: Vec<_> = values.into_iter().map(|value| self.strings.name("Value", value)).collect();
        names.dedup();
        if !names.is_empty() {
            self.say(Tone::Plain, key, &[("values", &names.join(&self.strings.text("Comma")))]);
        }
    }

    pub(crate) fn offer_undo(&mut self, command: &impl Serialize) {
        self.gm_button("Undo.Name", "command", json(command));
    }

    /// The same, on the card of an action that is undone with its sequels.
    pub(crate) fn offer_undo_all(&mut self, command: &impl Serialize) {
        self.gm_button("Undo.All", "command", json(command));
    }

    /// The end of every action's card: what the GM overrode, and whether the world has fallen behind.
    pub(crate) fn add_footer(&mut self, waived: &[impl Serialize], now: Moment, ahead: Option<Seconds>) {
        for refusal in waived {
            self.say(Tone::Warning, "Card.Overridden", &[("rule", &self.strings.refusal(&json(refusal)))]);
        }
        if let Some(ahead) = ahead {
            self.say_time(Tone::Aside, "Time.Ahead", ahead);
            self.gm_button("Card.AdvanceWorld", "advance-world", now.0.to_string());
        }
    }
}
