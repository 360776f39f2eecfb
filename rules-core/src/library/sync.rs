//! What a holding sends, and how it takes in what is pulled.

use serde::Deserialize;

use super::edition::NOTHING;
use super::{Ancestry, Base, Document, Edition, EntryChange, Holding, Member, Provenance, Revision};
use crate::key::derived_id;

/// A world's place in a library.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    /// The library's id.
    pub library: String,
    pub member: Member,
    pub reader: bool,
    /// A random id, chosen anew whenever the world must pull from the start: on pairing, and when the
    /// server no longer knows its cursor.
    pub epoch: String,
}

/// A pulled revision, with an ancestry that includes it.
struct Head {
    edition: Edition,
    ancestry: Ancestry,
    digest: String,
    /// The name of the world that wrote it.
    writer: String,
    by_us: bool,
    includes_our_work: bool,
}

impl Head {
    fn of(Revision { author, document, .. }: &Revision, link: &Link) -> Self {
        let edition = document.edition();
        Self {
            ancestry: document.ancestry.with(&edition),
            digest: edition.digest(),
            edition,
            writer: document.by.clone().unwrap_or_else(|| author.name.clone()),
            by_us: author.id == link.member.id,
            includes_our_work: document.sources.iter().any(|source| source.id == link.member.id),
        }
    }
}

/// How a head is related to the edition that a world shares.
enum Relation<'a> {
    /// The world has had the head, and gone on from it.
    Older,
    /// The head comes from the world's edition.
    Newer,
    /// Both come from this one.
    Sibling(&'a Edition),
    /// Both come from an edition that the world no longer has.
    Unknown,
}

impl Holding {
    /// What is waiting to go up. Ask only once a pull has reached the log's end: a base from an earlier
    /// epoch is then one that the server lacks, and the entry is sent afresh.
    pub fn change(&self, link: &Link) -> Option<EntryChange> {
        let head = self.base.as_ref().filter(|base| base.epoch == link.epoch);
        let edition = self.shared();
        if link.reader || edition == head.map_or(&NOTHING, |head| &head.edition) {
            return None;
        }
        let base = head.map(|head| head.revision.clone());
        let Edition { content, rivals } = edition.clone();
        Some(EntryChange {
            entry: self.id.clone(),
            id: derived_id(&[&self.id, base.as_deref().unwrap_or_default(), &edition.digest()]),
            base,
            document: Document {
                content,
                rivals,
                sources: self.sources.clone(),
                ancestry: self.ancestry.clone(),
                by: self.provenance.world.clone(),
            },
        })
    }

    /// Takes in the entry's head, as pulled. One that is repeated or late changes nothing.
    pub fn receive(&mut self, revision: &Revision, link: &Link) {
        let has_seen = |base: &Base| base.epoch == link.epoch && base.position >= revision.position;
        if self.base.as_ref().is_some_and(has_seen) {
            return;
        }
        let head = Head::of(revision, link);
        // A reader shares nothing, so whatever it has changed lies over the library's edition.
        let before = if link.reader { self.base_edition() } else { self.shared() };
        let shared = if link.reader { head.edition.clone() } else { self.merged_with(&head, link) };
        let own = self.own.as_ref().filter(|_| self.only_here || link.reader);
        let seen = own.map_or_else(|| shared.clone(), |own| own.carried_over(before, &shared));

        // Every version that this world has seen is kept, since copies of it may be in play here.
        let is_kept = seen.content != self.edition().content;
        let past = self.past_after(self.present_version().filter(|_| is_kept), &seen);
        if shared == head.edition {
            let at = self.provenance.at.filter(|_| seen.content == self.edition().content);
            self.provenance = Provenance { world: Some(head.writer.clone()), at };
        } else if shared != *self.shared() {
            self.provenance.world = None;
        }

        if head.edition != *self.edition() {
            revision
                .document
                .sources
                .iter()
                .chain([&revision.author])
                .for_each(|source| self.add_source(source));
        }
        self.ancestry = if shared == head.edition { head.ancestry } else { self.ancestry_after(&head, link) };
        self.base = Some(Base {
            library: link.library.clone(),
            epoch: link.epoch.clone(),
            revision: revision.id.clone(),
            position: revision.position,
            mark: revision.mark.clone(),
            edition: head.edition,
        });
        self.drafts.clear();
        self.store(shared, seen, past);
    }

    fn merged_with(&self, head: &Head, link: &Link) -> Edition {
        let ours = self.provenance.world.as_deref().unwrap_or(&link.member.name);
        let merged = |common| Edition::merged(common, self.shared(), &head.edition, [ours, &head.writer]);
        match self.relation(head, link) {
            Relation::Older => self.shared().clone(),
            Relation::Newer => head.edition.clone(),
            Relation::Sibling(common) => merged(Some(common)),
            Relation::Unknown => merged(None),
        }
    }

    fn relation(&self, head: &Head, link: &Link) -> Relation<'_> {
        let ours = self.shared().digest();
        // The two may still name different worlds for one rival, which is not worth sending back.
        if head.digest == ours {
            return Relation::Newer;
        }
        if head.by_us && self.drafts.contains(&head.digest) {
            return Relation::Older;
        }
        let Some(base) = self.base_in(link) else {
            // That others once removed the same spell is no reason to take it from a world that brings it.
            let replaces_ours = head.edition.content.is_some() || head.includes_our_work || head.by_us;
            let newer = replaces_ours && head.ancestry.has(&ours);
            return if newer { Relation::Newer } else { Relation::Sibling(&NOTHING) };
        };

        let from_base = base.epoch == link.epoch || head.ancestry.has(&base.edition.digest());
        // An edit that was later undone makes each an ancestor of the other, and then the longer line wins.
        let shorter = head.ancestry.count < self.ancestry.count;
        let resent = head.ancestry.count == self.ancestry.count && self.ancestry.ends_with(&head.digest);
        if resent || self.ancestry.has(&head.digest) && (shorter || !from_base) {
            return Relation::Older;
        }
        let since_base = head.ancestry.since(if from_base { self.ancestry.count } else { 0 });
        match since_base.iter().skip(1).find(|digest| **digest == ours || self.drafts.contains(digest)) {
            Some(digest) if *digest == ours => Relation::Newer,
            None if from_base => Relation::Sibling(&base.edition),
            // After a draft, a merge from the base would bring back whatever has since been taken out of it.
            _ => Relation::Unknown,
        }
    }

    /// Editions that a restored server lacks stay in the ancestry, for the other worlds that hold them.
    fn ancestry_after(&self, head: &Head, link: &Link) -> Ancestry {
        let lacking =
            |base: &Base| base.epoch != link.epoch || !self.ancestry.ends_with(&base.edition.digest());
        if !self.base_in(link).is_some_and(lacking) {
            head.ancestry.clone()
        } else if self.ancestry.has(&head.digest) && self.ancestry.count > head.ancestry.count {
            self.ancestry.clone()
        } else {
            head.ancestry.joined_by(&self.ancestry)
        }
    }

    fn base_in(&self, link: &Link) -> Option<&Base> {
        self.base.as_ref().filter(|base| base.library == link.library)
    }
}
