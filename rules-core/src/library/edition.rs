//! An entry's state: what stands, and what conflicts with it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge;
use crate::key::derived_id;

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

    /// Where the contents conflict, theirs stands and ours becomes a rival, from `world`.
    pub(super) fn merged(base: &Self, ours: &Self, theirs: &Self, world: &str) -> Self {
        let (content, loser) =
            match merge::entries(base.content.as_ref(), ours.content.as_ref(), theirs.content.as_ref()) {
                Ok(content) => (content, None),
                Err(_) => (
                    theirs.content.clone(),
                    Some(Rival { world: world.to_owned(), content: ours.content.clone() }),
                ),
            };
        let settled = |rival| base.has_rival(rival) && !(ours.has_rival(rival) && theirs.has_rival(rival));
        let open = theirs.rivals.iter().chain(&ours.rivals).filter(|rival| !settled(rival)).cloned();
        Self::of(content, open.chain(loser))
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
