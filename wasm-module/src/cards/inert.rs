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
