//! An entry's state: what stands, and what conflicts with it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fields::{self, FieldPath};
use super::merge::{self, Conflict, Merged};
use crate::key::derived_id;

pub(super) static NOTHING: Edition = Edition { content: None, rivals: Vec::new() };

/// The side of a conflict that came second.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Rival {
    /// The name of the world that it comes from.
    pub world: String,
    /// Absent for a removal.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub content: Option<Value>,
    /// The fields in dispute. With none named, the whole entry is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
    pub fields: Vec<FieldPath>,
    /// The name of the world that wrote the side that stands, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<String>,
}

impl Rival {
    /// What the entry would be if this side won in every field that is in dispute.
    pub(super) fn in_place_of(&self, standing: Option<&Value>) -> Option<Value> {
        match (standing, &self.content) {
            (Some(standing), Some(own)) if !self.fields.is_empty() => {
                Some(fields::patched(standing, own, &self.fields))
            }
            _ => self.content.clone(),
        }
    }

    /// Takes in another rival of the same content, which may dispute other fields.
    fn widen(&mut self, other: Self) {
        if self.fields.is_empty() || other.fields.is_empty() {
            return self.fields.clear();
        }
        let more: Vec<_> = other.fields.into_iter().filter(|field| !self.fields.contains(field)).collect();
        self.fields.extend(more);
    }
}

/// One state of an entry. A conflict is part of it, so it reaches every world as any edit does.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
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

    pub(super) fn has_rival(&self, rival: &Rival) -> bool {
        self.rivals.iter().any(|own| own.content == rival.content)
    }

    /// Where the contents clash, theirs stands and ours becomes a rival. `worlds` name our world and theirs. If the
    /// edition that both come from is unknown, any difference is in dispute.
    pub(super) fn merged(base: Option<&Self>, ours: &Self, theirs: &Self, worlds: [&str; 2]) -> Self {
        let mut rivals = open_rivals(base.unwrap_or(&NOTHING), ours, theirs);
        let merged = base.map_or(Err(Conflict), |base| merged_content(base, ours, theirs));
        let (content, disputed) = match merged {
            Ok(Merged { content, clashes }) => (content, Some(clashes).filter(|clashes| !clashes.is_empty())),
            Err(Conflict) => (theirs.content.clone(), Some(Vec::new())),
        };
        let [world, against] = worlds.map(str::to_owned);
        rivals.extend(disputed.map(|fields| Rival {
            world,
            content: ours.content.clone(),
            fields,
            against: Some(against),
        }));
        Self::of(content, rivals)
    }

    /// An edit that stays in its world, when what it was made to goes `from` one edition `to` another.
    /// Where they clash, the edit stands.
    pub(super) fn carried_over(&self, from: &Self, to: &Self) -> Self {
        let content =
            merged_content(from, to, self).map_or_else(|Conflict| self.content.clone(), |it| it.content);
        Self::over(to, content, open_rivals(from, self, to))
    }

    /// A rival that repeats another, or agrees with what stands, is none.
    pub(super) fn of(content: Option<Value>, rivals: impl IntoIterator<Item = Rival>) -> Self {
        Self::over(&NOTHING, content, rivals)
    }

    /// The same for what lies over `shared` in one world. The conflicts beneath it stay open whatever it says.
    pub(super) fn over(
        shared: &Self,
        content: Option<Value>,
        rivals: impl IntoIterator<Item = Rival>,
    ) -> Self {
        let mut open: Vec<Rival> = Vec::new();
        for rival in rivals {
            if let Some(same) = open.iter_mut().find(|other| other.content == rival.content) {
                same.widen(rival);
            } else if shared.has_rival(&rival) || rival.in_place_of(content.as_ref()) != content {
                open.push(rival);
            }
        }
        Self { content, rivals: open }
    }
}

fn merged_content(base: &Edition, ours: &Edition, theirs: &Edition) -> Result<Merged, Conflict> {
    merge::entries(base.content.as_ref(), ours.content.as_ref(), theirs.content.as_ref())
}

/// Both sides' rivals, less those that either has settled.
fn open_rivals(base: &Edition, ours: &Edition, theirs: &Edition) -> Vec<Rival> {
    let open = |rival: &&Rival| !base.has_rival(rival) || ours.has_rival(rival) && theirs.has_rival(rival);
    theirs.rivals.iter().chain(&ours.rivals).filter(open).cloned().collect()
}
