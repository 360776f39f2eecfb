//! An entry's state: what stands, and what conflicts with it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge::{self, Conflict};
use crate::key::derived_id;

pub(super) static NOTHING: Edition = Edition { content: None, rivals: Vec::new() };

/// The side of a conflict that came second.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rival {
    /// The name of the world that it comes from.
    pub world: String,
    /// Absent for a removal.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub content: Option<Value>,
}

/// One state of an entry. A conflict is part of it, so it reaches every world as any edit does.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Edition {
    /// Absent once it is removed.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub content: Option<Value>,
    pub rivals: Vec<Rival>,
}

impl Edition {
    /// Equal editions have one digest, since objects are written with their keys in order.
    pub(super) fn digest(&self) -> String {
        let sides = self.rivals.iter().map(|rival| &rival.content).chain([&self.content]);
        let texts: Vec<_> =
            sides.map(|side| side.as_ref().map(Value::to_string).unwrap_or_default()).collect();
        derived_id(&texts.iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn has_rival(&self, rival: &Rival) -> bool {
        self.rivals.iter().any(|own| own.content == rival.content)
    }

    /// Where the contents conflict, theirs stands and ours becomes a rival, from `world`. If the edition
    /// that both come from is unknown, any difference is a conflict.
    pub(super) fn merged(base: Option<&Self>, ours: &Self, theirs: &Self, world: &str) -> Self {
        let rivals = open_rivals(base.unwrap_or(&NOTHING), ours, theirs);
        match base.map_or(Err(Conflict), |base| merged_content(base, ours, theirs)) {
            Ok(content) => Self::of(content, rivals),
            Err(Conflict) => {
                let loser = Rival { world: world.to_owned(), content: ours.content.clone() };
                Self::of(theirs.content.clone(), rivals.into_iter().chain([loser]))
            }
        }
    }

    /// An edit that stays in its world, when what it was made to goes `from` one edition `to` another.
    /// Where they conflict, the edit stands.
    pub(super) fn carried_over(&self, from: &Self, to: &Self) -> Self {
        let content = merged_content(from, self, to).unwrap_or_else(|Conflict| self.content.clone());
        Self::of(content, open_rivals(from, self, to))
    }

    /// A rival that repeats another, or agrees with what stands, is none.
    pub(super) fn of(content: Option<Value>, rivals: impl IntoIterator<Item = Rival>) -> Self {
        let mut edition = Self { content, rivals: Vec::new() };
        for rival in rivals {
            if rival.content != edition.content && !edition.has_rival(&rival) {
                edition.rivals.push(rival);
            }
        }
        edition
    }
}

fn merged_content(base: &Edition, ours: &Edition, theirs: &Edition) -> Result<Option<Value>, Conflict> {
    merge::entries(base.content.as_ref(), ours.content.as_ref(), theirs.content.as_ref())
}

/// Both sides' rivals, less those that either has settled.
fn open_rivals(base: &Edition, ours: &Edition, theirs: &Edition) -> Vec<Rival> {
    let open = |rival: &&Rival| !base.has_rival(rival) || ours.has_rival(rival) && theirs.has_rival(rival);
    theirs.rivals.iter().chain(&ours.rivals).filter(open).cloned().collect()
}
