//! The library's side of the door. Holdings cross as the text in which a world stores them.

use rules_core::Refusal;
use rules_core::format::Stored;
use rules_core::library::{EntryChange, FiledEntry, Holding, Link, Member, Reach, Revision, limits};
use serde::Deserialize;
use serde_json::Value;

use crate::door::{facts, json};

/// Something to be done to a holding.
#[derive(Deserialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Amendment {
    /// No `content` removes the entry. `sources` are the files or worlds that the content comes from.
    Edit {
        #[tsify(type = "unknown")]
        content: Option<Value>,
        reach: Reach,
        #[serde(default)]
        sources: Vec<Member>,
    },
    /// The position of the rival to keep, or nothing to keep what stands.
    Settle(Option<usize>),
    Rejoin,
    Receive {
        revision: Box<Revision>,
        link: Link,
    },
}

/// Gives the holding's new text.
///
/// # Errors
/// If the holding cannot be read, or refuses.
pub fn amend(id: &str, stored: Option<&str>, amendment: &str) -> Result<String, Refusal> {
    let mut holding = stored.map_or_else(|| Holding::new(id), Holding::read)?;
    match facts(amendment)? {
        Amendment::Edit { content, reach, sources } => {
            holding.edit(content, reach)?;
            sources.iter().for_each(|source| holding.credit(source));
        }
        Amendment::Settle(rival) => holding.settle(rival)?,
        Amendment::Rejoin => holding.rejoin(),
        Amendment::Receive { revision, .. } if revision.entry != holding.id => {
            return Err(Refusal::InvalidId);
        }
        Amendment::Receive { revision, link } => holding.receive(&revision, &link),
    }
    Ok(json(&holding))
}

/// What is waiting to go up.
///
/// # Errors
/// If the holding cannot be read.
pub fn change(stored: &str, link: &str) -> Result<Option<EntryChange>, Refusal> {
    Ok(Holding::read(stored)?.change(&facts(link)?))
}

/// Whether this is an entry that a library accepts.
///
/// # Errors
/// Why it is not.
pub fn check(id: &str, content: &str) -> Result<(), Refusal> {
    limits::check_entry(content)?;
    FiledEntry { id: id.to_owned(), content: facts(content)? }.check()
}
