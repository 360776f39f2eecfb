//! Text that stays text in a chat message.

use std::fmt::{Display, Formatter, Result};

use askama::filters::{Escaper, Html, HtmlSafe};

/// Escaping is not enough in chat: Foundry also turns `[[1d6]]`, `@UUID[...]` and web addresses into
/// rolls and links. It looks at one text node at a time, so their key characters get a node each.
pub struct Inert(pub String);

impl Display for Inert {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut rest = self.0.as_str();
        while let Some(at) = rest.find(['[', '@', '/']) {
            Html.write_escaped_str(&mut *f, &rest[..at])?;
            write!(f, "<span>{}</span>", &rest[at..=at])?;
            rest = &rest[at + 1..];
        }
        Html.write_escaped_str(f, rest)
    }
}

impl HtmlSafe for Inert {}

/// The same, with each of these spells' names marked, so that the scripts can link it to its stat block.
pub(crate) struct Naming<'a> {
    pub(crate) text: &'a Inert,
    pub(crate) spells: &'a [String],
}

impl Naming<'_> {
    /// The first name that stands as whole words at `from` or later. Of two that start together, the longer.
    fn next_name(&self, from: usize) -> Option<(usize, &str)> {
        let text = &self.text.0;
        let is_edge = |letter: Option<char>| !letter.is_some_and(char::is_alphanumeric);
        let found = self.spells.iter().filter(|name| !name.is_empty()).filter_map(|name| {
            let mut starts = text[from..].match_indices(name.as_str()).map(|(at, _)| from + at);
            let stands_alone = |&at: &usize| {
                is_edge(text[..at].chars().next_back()) && is_edge(text[at + name.len()..].chars().next())
            };
            Some((starts.find(stands_alone)?, name.as_str()))
        });
        found.min_by_key(|(at, name)| (*at, std::cmp::Reverse(name.len())))
    }
}

impl Display for Naming<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut from = 0;
        while let Some((at, name)) = self.next_name(from) {
            let (before, marked) = (Inert(self.text.0[from..at].to_owned()), Inert(name.to_owned()));
            write!(f, r#"{before}<span class="scriptorium-spell">{marked}</span>"#)?;
            from = at + name.len();
        }
        Inert(self.text.0[from..].to_owned()).fmt(f)
    }
}

impl HtmlSafe for Naming<'_> {}
