//! Follows every edit. Each writes a text of its own into one field, by which it is found again.

#![expect(clippy::ref_option, reason = "an entry's content is an `Option` wherever it is stored")]

use std::collections::{BTreeMap, BTreeSet};

use rules_core::library::{Document, Edition, Holding, Rival, limits};
use serde_json::Value;

use crate::model::{Server, World};

type Edits = BTreeSet<String>;

fn within(content: &Option<Value>, rivals: &[Rival]) -> Edits {
    let sides = rivals.iter().map(|rival| &rival.content).chain([content]).flatten();
    let fields = sides.filter_map(|side| side["notes"].as_object()).flat_map(|notes| notes.values());
    fields.filter_map(Value::as_str).map(str::to_owned).collect()
}

fn in_edition(edition: &Edition) -> Edits {
    within(&edition.content, &edition.rivals)
}

fn in_document(document: &Document) -> Edits {
    within(&document.content, &document.rivals)
}

/// All that a world's window can show of an entry.
fn readable(holding: &Holding) -> Edits {
    let earlier = holding.earlier_versions().into_iter().flat_map(|old| within(&Some(old.content), &[]));
    earlier.chain(in_edition(holding.edition())).collect()
}

#[derive(Default)]
pub(super) struct Ledger {
    /// The member that made each.
    authors: BTreeMap<String, String>,
    /// Meant for every world.
    shared: Edits,
    /// Knowingly overwritten, removed or settled away.
    replaced: Edits,
    acknowledged: Edits,
    /// By edit, the entry that it was saved in.
    saved: BTreeMap<String, String>,
    /// Saved only here, and not sent everywhere since.
    private: Edits,
}

impl Ledger {
    pub(super) fn new_edit(&mut self, world: &World, entry: &str, private: bool) -> String {
        let edit = format!("edit {}", self.authors.len());
        self.authors.insert(edit.clone(), world.link.member.id.clone());
        self.saved.insert(edit.clone(), entry.to_owned());
        self.private.extend(private.then(|| edit.clone()));
        edit
    }

    /// The GM has said that all of this may go to every world.
    pub(super) fn release(&mut self, edition: &Edition) {
        self.private = &self.private - &in_edition(edition);
    }

    pub(super) fn assert_may_leave(&self, content: &Option<Value>, rivals: &[Rival], seed: u64) {
        assert_eq!(&within(content, rivals) & &self.private, Edits::new(), "seed {seed}: published unasked");
    }

    /// Only a world's own history, which is bounded, may have let go of a text.
    pub(super) fn assert_all_can_be_reached(&self, server: &Server, worlds: &[World], seed: u64) {
        let holdings = || worlds.iter().flat_map(|world| world.holdings.values());
        let logged = server.log.iter().flat_map(|revision| in_document(&revision.document));
        let reached: Edits = holdings().flat_map(readable).chain(logged).collect();
        let is_full = |id: &str| {
            holdings().any(|it| it.id == id && it.earlier_versions().len() == limits::PAST_VERSIONS)
        };
        for (edit, id) in &self.saved {
            assert!(reached.contains(edit) || is_full(id), "seed {seed}: {edit} is on no screen");
        }
    }

    /// A user has changed what the library is to hold. An edit counts as replaced as soon as it leaves the
    /// standing side or a rival, since a merge carries either step to the other.
    pub(super) fn share(&mut self, before: &Edition, after: &Edition) {
        let standing = |edition: &Edition| within(&edition.content, &[]);
        self.replaced.extend(&standing(before) - &standing(after));
        self.replaced.extend(&in_edition(before) - &in_edition(after));
        self.shared.extend(in_edition(after));
    }

    /// The world is gone, with whatever no other world has.
    pub(super) fn forget(&mut self, lost: &World, others: &[World]) {
        let held = |world: &World| -> Edits {
            world
                .holdings
                .values()
                .flat_map(|holding| in_edition(&super::campaign::shared(holding)))
                .collect()
        };
        let kept: Edits = others.iter().filter(|world| !world.link.reader).flat_map(held).collect();
        self.shared = &self.shared - &(&held(lost) - &kept);
        for edit in lost.holdings.values().flat_map(readable) {
            self.saved.remove(&edit);
        }
    }

    pub(super) fn acknowledge(&mut self, document: &Document) {
        self.acknowledged.extend(in_document(document));
    }

    pub(super) fn assert_acknowledged_are_kept(&self, server: &Server, seed: u64) {
        let kept: Edits = server.log.iter().flat_map(|revision| in_document(&revision.document)).collect();
        assert_eq!(&self.acknowledged - &kept, Edits::new(), "seed {seed}: not even in the history");
    }

    /// An edit that nobody replaced is in its entry or a conflict, acknowledged or not.
    pub(super) fn assert_nothing_vanished(&self, server: &Server, seed: u64) {
        let heads = server.log.iter().filter_map(|revision| server.head(&revision.entry));
        let present: Edits = heads.flat_map(|head| in_document(&head.document)).collect();
        assert_eq!(&(&self.shared - &self.replaced) - &present, Edits::new(), "seed {seed}: vanished");
    }

    pub(super) fn assert_sources(&self, world: &World, seed: u64) {
        for holding in world.holdings.values() {
            for edit in in_edition(holding.edition()) {
                let mut known = holding.sources.iter().chain([&world.link.member]);
                assert!(
                    known.any(|source| source.id == self.authors[&edit]),
                    "seed {seed}: {edit} has no source"
                );
            }
        }
    }
}
