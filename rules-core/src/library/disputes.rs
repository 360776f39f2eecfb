//! Showing a conflict, and settling it field by field.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fields::{self, FieldPath};
use super::{EarlierVersion, Edition, Editor, Entry, Holding, Provenance, Reach, Refusal, Rival};
use crate::key::derived_id;

/// One rival, beside what stands. The two differ in the disputed fields and no others.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Dispute {
    /// It changes if either side does, so that nobody settles what they have not seen.
    pub id: String,
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub standing: Option<Value>,
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub rival: Option<Value>,
    /// The names of the worlds that wrote them.
    pub against: Option<String>,
    pub world: String,
    /// One empty path if a side is a removal.
    #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
    pub fields: Vec<FieldPath>,
    /// Whether it is between edits that stay in this world.
    pub private: bool,
}

/// How a dispute is to end.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Settlement {
    pub dispute: String,
    /// The fields in which the rival wins. What stands wins the others.
    #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
    pub taken: Vec<FieldPath>,
    /// Only a world that cannot write to the library has reason to settle a conflict just for itself.
    pub reach: Reach,
}

impl Holding {
    /// The open conflicts. One that every world has is shown as every world has it.
    pub fn disputes(&self) -> Vec<Dispute> {
        self.edition().rivals.iter().map(|rival| self.dispute(rival)).collect()
    }

    fn dispute(&self, rival: &Rival) -> Dispute {
        let private = !self.shared().has_rival(rival);
        let standing = if private { self.edition() } else { self.shared() }.content.clone();
        let other = rival.in_place_of(standing.as_ref());
        let [one, two] = [&standing, &other].map(|side| side.as_ref().unwrap_or(&Value::Null));
        let fields = fields::differences(one, two);
        let disputed = fields.iter().filter_map(|path| fields::at(one, path)).chain(&rival.content);
        let texts: Vec<_> = disputed.map(Value::to_string).collect();
        Dispute {
            id: derived_id(&texts.iter().map(String::as_str).collect::<Vec<_>>()),
            world: rival.world.clone(),
            against: rival.against.clone(),
            standing,
            rival: other,
            fields,
            private,
        }
    }

    /// Ends one conflict. Both sides stay among the earlier versions, and what was changed only here stays here.
    ///
    /// # Errors
    /// If there is no such conflict any more, or the chosen fields do not make a valid entry.
    pub fn settle(&mut self, settlement: &Settlement, editor: &Editor) -> Result<(), Refusal> {
        let is_meant = |rival: &&Rival| self.dispute(rival).id == settlement.dispute;
        let rival = self.edition().rivals.iter().find(is_meant).ok_or(Refusal::Settled)?;
        let is_shared = settlement.reach == Reach::Everywhere && self.shared().has_rival(rival);
        let layer = if is_shared { self.shared() } else { self.edition() };

        let content = match (&layer.content, &rival.content) {
            (standing, _) if settlement.taken.is_empty() => standing.clone(),
            (Some(standing), Some(other)) => Some(fields::patched(standing, other, &settlement.taken)),
            (_, other) => other.clone(),
        };
        if !settlement.taken.is_empty() {
            content.as_ref().map(Entry::of).transpose()?;
        }
        let others = layer.rivals.iter().filter(|other| other.content != rival.content).cloned();
        let (shared, seen) = if is_shared {
            let shared = Edition::of(content.clone(), others);
            let seen = self.edition().carried_over(layer, &shared);
            (shared, seen)
        } else {
            (self.shared().clone(), Edition::over(self.shared(), content.clone(), others))
        };
        // A private edit may hide the side that stood, so that it is not the present version.
        let hidden =
            layer.content.clone().filter(|_| self.only_here && is_shared).map(|content| EarlierVersion {
                content,
                by: Provenance { world: rival.against.clone(), at: None },
                private: false,
                lost: true,
            });
        let sides = self.as_lost_version(rival, layer).into_iter().chain(hidden);
        let lost = sides.filter(|side| Some(&side.content) != content.as_ref()).collect();
        self.replace(shared, seen, lost, editor.at);
        Ok(())
    }

    /// A rival of `layer`, as the earlier version that it becomes.
    pub(super) fn as_lost_version(&self, rival: &Rival, layer: &Edition) -> Option<EarlierVersion> {
        Some(EarlierVersion {
            content: rival.in_place_of(layer.content.as_ref())?,
            by: Provenance { world: Some(rival.world.clone()), at: None },
            private: layer != self.shared(),
            lost: true,
        })
    }
}
