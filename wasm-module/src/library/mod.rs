//! The library's functions. Holdings and entries come in as JSON text, since that is how a world stores them
//! and how their limits are measured.

use rules_core::format::Stored;
use rules_core::library::{
    Dispute, EarlierVersion, Editor, EntryChange, EntryEdit, FieldPath, FiledEntry, Holding, Link, Member,
    Refusal, Revision, Settlement, limits,
};
use serde::{Deserialize, Serialize};

use crate::bindings::{Argument, Refused, facts, json};

/// Something to be done to a holding.
#[derive(Deserialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Amendment {
    /// `sources` are the files or worlds that the content comes from.
    Edit {
        edit: Box<EntryEdit>,
        #[serde(default)]
        sources: Vec<Member>,
    },
    Settle(Settlement),
    Publish,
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
pub fn amend(
    id: &str,
    stored: Option<&str>,
    amendment: &str,
    editor: &(impl Argument + ?Sized),
) -> Result<String, Refused> {
    let editor: Editor = facts(editor)?;
    let mut holding = stored.map_or_else(|| Holding::new(id), |text| Ok(Holding::read(text)?))?;
    match facts(amendment)? {
        Amendment::Edit { edit, sources } => {
            holding.save(*edit, &editor)?;
            for source in &sources {
                holding.add_source(source);
            }
        }
        Amendment::Settle(settlement) => holding.settle(&settlement, &editor)?,
        Amendment::Publish => holding.publish(&editor),
        Amendment::Rejoin => holding.rejoin(),
        Amendment::Receive { revision, .. } if revision.entry != holding.id => {
            return Err(Refusal::InvalidId.into());
        }
        Amendment::Receive { revision, link } => holding.receive(&revision, &link),
    }
    Ok(json(&holding))
}

/// What the Library window shows of a holding, beyond its content.
#[derive(Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct HoldingDetails {
    disputes: Vec<Dispute>,
    earlier: Vec<EarlierVersion>,
    /// How many of those are kept.
    most_earlier: usize,
    #[tsify(type = "string[][]")]
    private_fields: Vec<FieldPath>,
    /// The entry as a file has it, without those fields and with them.
    filed: Option<FiledEntry>,
    filed_whole: Option<FiledEntry>,
}

/// # Errors
/// If the holding cannot be read.
pub fn details(stored: &str) -> Result<HoldingDetails, Refused> {
    let holding = Holding::read(stored)?;
    Ok(HoldingDetails {
        disputes: holding.disputes(),
        earlier: holding.earlier_versions(),
        most_earlier: limits::PAST_VERSIONS,
        private_fields: holding.private_fields(),
        filed: FiledEntry::of(&holding.id, holding.shared().clone()),
        filed_whole: FiledEntry::of(&holding.id, holding.edition().clone()),
    })
}

/// The fields in which two versions of an entry differ.
///
/// # Errors
/// If either is not JSON.
pub fn differences(one: &str, other: &str) -> Result<Vec<FieldPath>, Refused> {
    Ok(rules_core::library::differences(&facts(one)?, &facts(other)?))
}

/// What is waiting to go up.
///
/// # Errors
/// If the holding cannot be read.
pub fn change(stored: &str, link: &(impl Argument + ?Sized)) -> Result<Option<EntryChange>, Refused> {
    Ok(Holding::read(stored)?.change(&facts(link)?))
}

/// Whether this is an entry that a library accepts.
///
/// # Errors
/// Why it is not.
pub fn check(id: &str, content: &str) -> Result<(), Refused> {
    limits::check_entry(content)?;
    Ok(FiledEntry { id: id.to_owned(), content: facts(content)?, rivals: Vec::new() }.check()?)
}
