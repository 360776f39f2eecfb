//! Adding a file's entries to a library.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rules_core::library::{Editor, EntryChange, EntryEdit, FiledEntry, Holding, LibraryFile, Link, Reach};
use serde_json::value::to_raw_value;

use super::export::all_heads;
use super::{libraries, pictures};
use crate::limits;
use crate::log::{Change, Outcome, Revision};
use crate::membership::{Membership, Name};
use crate::store::Store;

#[derive(Default)]
struct Tally {
    new: usize,
    replaced: usize,
    same: usize,
    different: usize,
    refused: usize,
}

impl Tally {
    fn refuse(&mut self, entry: &str, cause: impl std::fmt::Display) {
        eprintln!("Refused {entry:?}: {cause}.");
        self.refused += 1;
    }
}

/// Adds the entries of `file`, which was read from `path`.
pub(super) async fn import(
    store: &Store,
    library: &Name,
    file: LibraryFile,
    path: &Path,
    replace: bool,
) -> Result<()> {
    let library = libraries::find_or_create(store, library).await?;
    let heads = all_heads(store, &library.id).await?;

    let (mut tally, mut changes, mut seen) = (Tally::default(), Vec::new(), HashSet::new());
    for (name, text) in &file.pictures {
        if let Err(cause) = pictures::unpack(store, &library.id, text).await {
            tally.refuse(name, cause);
        }
    }
    for entry in file.entries {
        let id = entry.id.clone();
        if !seen.insert(id.clone()) {
            tally.refuse(&id, "an earlier entry of the file has this id");
            continue;
        }
        match change(entry, heads.get(&id)) {
            Ok(None) => tally.same += 1,
            Ok(Some(change)) if change.base.is_some() && !replace => tally.different += 1,
            Ok(Some(change)) => changes.push(change),
            Err(cause) => tally.refuse(&id, cause),
        }
    }
    if !changes.is_empty() {
        let name = path.file_name().unwrap_or_default().to_string_lossy().parse()?;
        let author = store.add_importer(&library, &name).await?;
        for chunk in changes.chunks(limits::PAGE_LENGTH) {
            append(store, &author, chunk, &mut tally).await?;
        }
    }

    let Tally { new, replaced, same, different, refused } = tally;
    writeln!(
        io::stdout(),
        "{new} new, {replaced} replaced, {same} the same, {different} different, {refused} refused"
    )?;
    if different > 0 {
        eprintln!("The entries that differ were left as they are. To replace them, add --replace.");
    }
    ensure!(refused == 0, "not all of the file was imported");
    Ok(())
}

/// Edits the entry as a world would, which gives the change its ancestry and its sources.
fn change(entry: FiledEntry, head: Option<&Revision>) -> Result<Option<EntryChange>> {
    let (link, mut holding) = (Link::default(), Holding::new(&entry.id)?);
    if let Some(head) = head {
        holding.receive(&serde_json::from_str(&serde_json::to_string(head)?)?, &link);
    }
    let shown = holding.edition().content.clone();
    let edit =
        EntryEdit { shown, content: Some(entry.content), reach: Reach::Everywhere, rivals: entry.rivals };
    holding.save(edit, &Editor::default())?;
    Ok(holding.change(&link))
}

async fn append(
    store: &Store,
    author: &Membership,
    changes: &[EntryChange],
    tally: &mut Tally,
) -> Result<()> {
    let documents =
        changes.iter().map(|change| to_raw_value(&change.document)).collect::<Result<Vec<_>, _>>()?;
    let changes: Vec<_> = changes
        .iter()
        .zip(&documents)
        .map(|(EntryChange { entry, id, base, .. }, document)| Change {
            entry: entry.clone(),
            id: id.clone(),
            base: base.clone(),
            document,
        })
        .collect();
    let outcomes = store.append(author, &changes).await?.context("the import's author was revoked")?;
    for (change, outcome) in changes.iter().zip(outcomes) {
        match outcome {
            Outcome::Accepted if change.base.is_some() => tally.replaced += 1,
            Outcome::Accepted => tally.new += 1,
            Outcome::Stale => tally.refuse(&change.entry, "a world changed it during the import"),
            Outcome::Refused { message, .. } => tally.refuse(&change.entry, message),
        }
    }
    Ok(())
}
