//! One entry as one world holds it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::edition::NOTHING;
use super::{Ancestry, Edition, Entry, Member, limits};
use crate::Refusal;
use crate::format::{Stored, Version};

/// How many unconfirmed editions of its own a world can recognise.
const DRAFTS: usize = 16;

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
    /// What is still to go up from beneath an edit that stays here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsent: Option<Edition>,
    pub base: Option<Base>,
    /// Every world and file that had a hand in it, first to last. Empty for this world's own work.
    pub sources: Vec<Member>,
    /// The base, what came before it, and any later editions that a restored server lacks.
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

    /// What this world would have the library hold.
    pub(super) fn shared(&self) -> &Edition {
        if self.only_here { &self.unsent } else { &self.own }.as_ref().unwrap_or(self.base_edition())
    }

    pub(super) fn base_edition(&self) -> &Edition {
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
        self.replace(self.shared().clone(), Reach::Here);
    }

    /// Notes a world or file that the content owes something to.
    pub fn credit(&mut self, source: &Member) {
        if self.sources.iter().all(|known| known.id != source.id) {
            self.sources.push(source.clone());
        }
    }

    fn replace(&mut self, edition: Edition, reach: Reach) {
        let old = self.shared().clone();
        if reach == Reach::Here {
            return self.hold(old, edition);
        }
        if old != edition && old != *self.base_edition() {
            self.drafts.insert(0, old.digest());
            self.drafts.truncate(DRAFTS);
        }
        self.hold(edition.clone(), edition);
    }

    /// Stores what the library is to have and what this world sees, each only where it differs from the base.
    pub(super) fn hold(&mut self, shared: Edition, seen: Edition) {
        self.only_here = seen != shared;
        self.unsent = Some(shared).filter(|shared| self.only_here && shared != self.base_edition());
        self.own = Some(seen).filter(|seen| self.only_here || seen != self.base_edition());
    }
}
