//! One entry as one world holds it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ancestry, Document, Edition, Entry, EntryChange, Member, Revision, limits, merge};
use crate::Refusal;
use crate::format::{Stored, Version};
use crate::key::derived_id;

/// How many unconfirmed editions of its own a world can recognise.
const DRAFTS: usize = 16;

static NOTHING: Edition = Edition { content: None, rivals: Vec::new() };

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

/// How far an edit is to go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// This also sends any earlier edits that were kept here.
    Everywhere,
    Here,
}

/// The revision that a world last pulled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Base {
    pub library: String,
    pub epoch: String,
    pub revision: String,
    pub position: u64,
    pub mark: String,
    pub edition: Edition,
}

/// All that a world stores about an entry. A removed entry keeps its holding.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Holding {
    #[cfg_attr(feature = "typescript", tsify(type = "1"))]
    pub version: Version<1>,
    pub id: String,
    /// What this world has, where that differs from the base.
    pub own: Option<Edition>,
    /// Whether that difference is to stay in this world.
    pub only_here: bool,
    pub base: Option<Base>,
    /// Every world and file that had a hand in it, first to last. Empty for this world's own work.
    pub sources: Vec<Member>,
    /// The base and what came before it.
    pub ancestry: Ancestry,
    /// The digests of own editions that were replaced, and may have been pushed before that.
    pub drafts: Vec<String>,
}

impl Stored for Holding {
    const VERSION: u32 = 1;
}

impl Holding {
    /// A holding with nothing in it.
    ///
    /// # Errors
    /// If the id is not valid.
    pub fn new(id: &str) -> Result<Self, Refusal> {
        limits::check_id(id)?;
        Ok(Self { id: id.to_owned(), ..Self::default() })
    }

    /// What this world sees.
    pub fn edition(&self) -> &Edition {
        self.own.as_ref().unwrap_or(self.base_edition())
    }

    fn base_edition(&self) -> &Edition {
        self.base.as_ref().map_or(&NOTHING, |base| &base.edition)
    }

    /// Replaces the entry or, with no content, removes it. A conflict stays open.
    ///
    /// # Errors
    /// If the content is not a valid entry.
    pub fn edit(&mut self, content: Option<Value>, reach: Reach) -> Result<(), Refusal> {
        content.as_ref().map(Entry::of).transpose()?;
        self.replace(Edition::of(content, self.edition().rivals.clone()), reach);
        Ok(())
    }

    /// Ends a conflict, in favour of the rival at this position or else of what stands.
    ///
    /// # Errors
    /// If there is no such conflict.
    pub fn settle(&mut self, rival: Option<usize>) -> Result<(), Refusal> {
        let Edition { content, rivals } = self.edition();
        let chosen = rivals.get(rival.unwrap_or(0)).ok_or(Refusal::Settled)?;
        let content = if rival.is_some() { &chosen.content } else { content }.clone();
        self.replace(Edition::of(content, []), if self.only_here { Reach::Here } else { Reach::Everywhere });
        Ok(())
    }

    /// Gives up what was changed only here.
    pub fn rejoin(&mut self) {
        if self.only_here {
            self.replace(self.base_edition().clone(), Reach::Everywhere);
        }
    }

    /// Notes a world or file that the content owes something to.
    pub fn credit(&mut self, source: &Member) {
        if self.sources.iter().all(|known| known.id != source.id) {
            self.sources.push(source.clone());
        }
    }

    fn replace(&mut self, edition: Edition, reach: Reach) {
        if let Some(old) = self.own.as_ref().filter(|_| !self.only_here) {
            self.drafts.insert(0, old.digest());
            self.drafts.truncate(DRAFTS);
        }
        self.only_here = reach == Reach::Here;
        self.keep(edition);
    }

    fn keep(&mut self, edition: Edition) {
        self.own = Some(edition).filter(|own| own != self.base_edition());
        self.only_here &= self.own.is_some();
    }

    /// What is waiting to go up. Ask only once a pull has reached the log's end: a base from an earlier
    /// epoch is then one that the server lacks, and the entry is sent afresh.
    pub fn change(&self, link: &Link) -> Option<EntryChange> {
        let head = self.base.as_ref().filter(|base| base.epoch == link.epoch);
        let edition = if self.only_here { self.base_edition() } else { self.edition() };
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
            },
        })
    }

    /// Takes in the entry's head, as pulled.
    pub fn receive(&mut self, revision: &Revision, link: &Link) {
        let Revision { id, position, mark, author, document, .. } = revision;
        if self.base.as_ref().is_some_and(|base| base.epoch == link.epoch && base.position >= *position) {
            return;
        }
        let (ours, theirs) = (self.edition().clone(), document.edition());
        let ancestry = document.ancestry.with(&theirs);
        let (common, behind) = self.common_ground(revision, &theirs, &ancestry, link);
        let merged = if self.only_here || link.reader {
            let content =
                merge::entries(common.content.as_ref(), ours.content.as_ref(), theirs.content.as_ref());
            if self.own.is_some() {
                Edition::of(content.unwrap_or(ours.content.clone()), [])
            } else if behind {
                ours.clone()
            } else {
                theirs.clone()
            }
        } else {
            Edition::merged(common, &ours, &theirs, &link.member.name)
        };

        if theirs != ours {
            document.sources.iter().chain([author]).for_each(|source| self.credit(source));
        }
        self.ancestry = if behind { self.ancestry.followed_by(&ancestry) } else { ancestry };
        self.base = Some(Base {
            library: link.library.clone(),
            epoch: link.epoch.clone(),
            revision: id.clone(),
            position: *position,
            mark: mark.clone(),
            edition: theirs,
        });
        self.drafts.clear();
        self.keep(merged);
    }

    /// The edition from which both ours and the head descend, and whether the head is older than our base.
    fn common_ground<'a>(
        &'a self,
        head: &Revision,
        theirs: &'a Edition,
        ancestry: &Ancestry,
        link: &Link,
    ) -> (&'a Edition, bool) {
        let digest = theirs.digest();
        if head.author.id == link.member.id && self.drafts.contains(&digest) {
            return (theirs, false);
        }
        match &self.base {
            Some(base) if base.epoch == link.epoch => (&base.edition, false),
            Some(base) if base.library == link.library => {
                let newer = ancestry.digests.contains(&base.edition.digest());
                // An edit that was later undone makes each an ancestor of the other.
                let older = self.ancestry.digests.contains(&digest)
                    && (!newer || ancestry.count < self.ancestry.count);
                match (older, newer) {
                    (true, _) => (theirs, true),
                    (false, true) => (&base.edition, false),
                    (false, false) => (&NOTHING, false),
                }
            }
            _ => (&NOTHING, false),
        }
    }
}
