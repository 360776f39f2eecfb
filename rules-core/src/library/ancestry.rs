//! The editions that came before one.

use serde::{Deserialize, Serialize};

use super::Edition;

/// How many editions an ancestry names.
const REMEMBERED: usize = 16;

/// The editions that came before one. A pull gives only heads, so this is how a world learns that its own
/// change went in between, and whether what a restored server has is older or newer than what it holds.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ancestry {
    /// How many there were.
    pub count: u32,
    /// Of the latest, newest first.
    pub digests: Vec<String>,
}

impl Ancestry {
    /// An edition that is sent again is not counted again.
    pub(super) fn with(&self, newest: &Edition) -> Self {
        let digest = newest.digest();
        self.extended(if self.ends_with(&digest) { &[] } else { std::slice::from_ref(&digest) })
    }

    /// These, and then what `other` has had since the two parted.
    pub(super) fn joined_by(&self, other: &Self) -> Self {
        let apart = other.digests.iter().take_while(|digest| !self.has(digest)).count();
        self.extended(&other.digests[..apart])
    }

    fn extended(&self, newer: &[String]) -> Self {
        Self {
            count: self.count.saturating_add(newer.len() as u32),
            digests: newer.iter().chain(&self.digests).take(REMEMBERED).cloned().collect(),
        }
    }

    pub(super) fn has(&self, digest: &str) -> bool {
        self.digests.iter().any(|own| own == digest)
    }

    pub(super) fn ends_with(&self, digest: &str) -> bool {
        self.digests.first().is_some_and(|newest| newest == digest)
    }

    /// The digests from the `count`th edition on.
    pub(super) fn since(&self, count: u32) -> &[String] {
        let wanted = self.count.saturating_add(1).saturating_sub(count) as usize;
        &self.digests[..wanted.min(self.digests.len())]
    }
}
