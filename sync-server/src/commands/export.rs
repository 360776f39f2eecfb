//! Writing a library to a file.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use rules_core::library::{Document, Edition, FiledEntry, LibraryFile};

use super::{libraries, pictures};
use crate::files;
use crate::log::Revision;
use crate::membership::Name;
use crate::store::Store;

pub(super) async fn export(
    store: &Store,
    library: &Name,
    path: Option<&Path>,
    with_pictures: bool,
) -> Result<()> {
    let library = libraries::find(store, library).await?;
    let (mut file, mut conflicts) = (LibraryFile::default(), 0);
    for (id, head) in all_heads(store, &library.id).await? {
        let Document { content, rivals, .. } = serde_json::from_str(head.document.get())?;
        conflicts += usize::from(!rivals.is_empty());
        file.entries.extend(FiledEntry::of(&id, Edition { content, rivals }));
    }
    if with_pictures {
        pictures::pack(store, &library.id, &mut file).await?;
    }
    match path {
        Some(path) => files::create_whole(path, async |draft| Ok(write(&file, draft.as_file())?)).await?,
        None => write(&file, io::stdout().lock())?,
    }
    eprintln!("Entries exported: {}.", file.entries.len());
    if conflicts > 0 {
        eprintln!("Open conflicts: {conflicts}. The file holds every side.");
    }
    Ok(())
}

/// By entry. One that changes meanwhile comes again on a later page, and replaces itself.
pub(super) async fn all_heads(store: &Store, library: &str) -> Result<BTreeMap<String, Revision>> {
    let (mut heads, mut after) = (BTreeMap::new(), None);
    loop {
        let page = store.heads_after(library, after).await?;
        after = page.revisions.last().map(|last| last.mark);
        heads.extend(page.revisions.into_iter().map(|head| (head.entry.clone(), head)));
        if !page.more {
            return Ok(heads);
        }
    }
}

fn write(file: &LibraryFile, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    serde_json::to_writer(&mut output, file)?;
    writeln!(output)?;
    output.flush()
}
