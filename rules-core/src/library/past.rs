//! The earlier versions of an entry that a world keeps by itself, since a server may never have had them.
//! They also tell a copy that is out of date from one that somebody has edited.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fields::{self, FieldPath};
use super::limits;

/// Who saved a version, and when.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Provenance {
    /// Another world's name. It is absent for this world's own work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub world: Option<String>,
    /// In milliseconds since 1970, if it was saved here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<u64>,
}

/// An earlier version, in full.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EarlierVersion {
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub content: Value,
    pub by: Provenance,
    /// Whether any of it was to stay in this world.
    pub private: bool,
    /// Whether it was a side of a conflict, and lost.
    pub lost: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Field {
    path: FieldPath,
    value: Value,
}

/// A version, as the fields in which it differs from the one after it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Difference {
    set: Vec<Field>,
    unset: Vec<FieldPath>,
    by: Provenance,
    private: bool,
    lost: bool,
}

/// The newest comes first. It is stored as differences, since a holding is sent whole whenever it changes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Past(Vec<Difference>);

impl Past {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `present` is the content that it was written against.
    pub(super) fn versions(&self, present: Option<&Value>) -> Vec<EarlierVersion> {
        let mut content = present.cloned().unwrap_or_default();
        let step_back = |Difference { set, unset, by, private, lost }: &Difference| {
            for Field { path, value } in set {
                fields::put(&mut content, path, Some(value));
            }
            for path in unset {
                fields::put(&mut content, path, None);
            }
            EarlierVersion { content: content.clone(), by: by.clone(), private: *private, lost: *lost }
        };
        self.0.iter().map(step_back).collect()
    }

    /// Keeps as many of the newest as the limits allow, and always one. A repeat is left out.
    pub(super) fn of(versions: &[EarlierVersion], present: Option<&Value>) -> Self {
        let (mut newer, mut bytes) = (present.unwrap_or(&Value::Null), 0);
        let mut kept: Vec<&Value> = Vec::new();
        let mut differences = Vec::new();
        for EarlierVersion { content, by, private, lost } in versions {
            if kept.contains(&content) {
                continue;
            }
            let (mut set, mut unset) = (Vec::new(), Vec::new());
            for path in fields::differences(newer, content) {
                match fields::at(content, &path).cloned() {
                    Some(value) => set.push(Field { path, value }),
                    None => unset.push(path),
                }
            }
            bytes += set.iter().map(|field| field.value.to_string().len()).sum::<usize>();
            if kept.len() == limits::PAST_VERSIONS || (bytes > limits::PAST_BYTES && !kept.is_empty()) {
                break;
            }
            differences.push(Difference { set, unset, by: by.clone(), private: *private, lost: *lost });
            kept.push(content);
            newer = content;
        }
        Self(differences)
    }
}
