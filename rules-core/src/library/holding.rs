//! One entry as one world holds it.

use serde::{Deserialize, Serialize};

use super::edition::NOTHING;
use super::past::Past;
use super::{Ancestry, EarlierVersion, Edition, Member, Provenance, Refusal, limits};
use crate::format::{Stored, Version};

/// How many unconfirmed editions of its own a world can recognise.
const DRAFTS: usize = 16;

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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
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
    /// Who wrote what the library is to hold, and when this world last saved the entry.
    #[serde(default)]
    pub provenance: Provenance,
    #[serde(default, skip_serializing_if = "Past::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub past: Past,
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
    pub fn shared(&self) -> &Edition {
        if self.only_here { &self.unsent } else { &self.own }.as_ref().unwrap_or(self.base_edition())
    }

    pub(super) fn base_edition(&self) -> &Edition {
        self.base.as_ref().map_or(&NOTHING, |base| &base.edition)
    }

    /// The versions that this world has kept, newest first.
    pub fn earlier_versions(&self) -> Vec<EarlierVersion> {
        self.past.versions(self.edition().content.as_ref())
    }

    /// What this world sees now, for when that is about to be replaced.
    pub(super) fn present_version(&self) -> Option<EarlierVersion> {
        let world = self.provenance.world.clone().filter(|_| !self.only_here);
        let by = Provenance { world, ..self.provenance };
        let content = self.edition().content.clone()?;
        Some(EarlierVersion { content, by, private: self.only_here, lost: false })
    }

    /// Notes a world or file that the content owes something to.
    pub fn add_source(&mut self, source: &Member) {
        if self.sources.iter().all(|known| known.id != source.id) {
            self.sources.push(source.clone());
        }
    }

    /// A change made in this world. The present version is kept, after those that have `lost` a conflict.
    pub(super) fn replace(
        &mut self,
        shared: Edition,
        seen: Edition,
        lost: Vec<EarlierVersion>,
        at: Option<u64>,
    ) {
        let replaced = self.present_version().filter(|_| seen.content != self.edition().content);
        let earlier = self.past_after(lost.into_iter().chain(replaced), &seen);
        let old = self.shared().clone();
        if old != shared {
            self.provenance.world = None;
            if old != *self.base_edition() {
                self.drafts.insert(0, old.digest());
                self.drafts.truncate(DRAFTS);
            }
        }
        self.provenance.at = at;
        self.store(shared, seen, earlier);
    }

    /// The past as it will be once this world sees `seen`.
    pub(super) fn past_after(&self, newer: impl IntoIterator<Item = EarlierVersion>, seen: &Edition) -> Past {
        let versions: Vec<_> = newer.into_iter().chain(self.earlier_versions()).collect();
        Past::of(&versions, seen.content.as_ref())
    }

    /// Stores what the library is to have and what this world sees, each only where it differs from the base.
    pub(super) fn store(&mut self, shared: Edition, seen: Edition, past: Past) {
        self.past = past;
        self.only_here = seen != shared;
        self.unsent = Some(shared).filter(|shared| self.only_here && shared != self.base_edition());
        self.own = Some(seen).filter(|seen| self.only_here || seen != self.base_edition());
    }
}
