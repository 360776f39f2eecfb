//! Changing an entry in one world, for every world or only for this one.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{self, FieldPath};
use super::merge::{self, Conflict, Merged};
use super::{Edition, Entry, Holding, Refusal, Rival};

/// How far an edit is to go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// Only the fields that it changes go. Others that were changed only here stay here.
    Everywhere,
    Here,
}

/// The world in which a change is made, and when.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Editor {
    pub world: String,
    /// In milliseconds since 1970.
    pub at: Option<u64>,
}

/// What a user has saved.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct EntryEdit {
    /// The entry as they were shown it, which may be long out of date.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub shown: Option<Value>,
    /// Absent to remove it.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub content: Option<Value>,
    pub reach: Reach,
    /// The open conflicts that come with it from a file.
    #[serde(default)]
    pub rivals: Vec<Rival>,
}

impl Holding {
    /// Replaces the entry as it is now or, with no content, removes it. A conflict stays open.
    ///
    /// # Errors
    /// If the content is not a valid entry.
    pub fn edit(&mut self, content: Option<Value>, reach: Reach) -> Result<(), Refusal> {
        let shown = self.edition().content.clone();
        self.save(EntryEdit { shown, content, reach, rivals: Vec::new() }, &Editor::default())
    }

    /// Saves an edit. It merges with whatever has changed since it was begun, or conflicts, as another world's would.
    ///
    /// # Errors
    /// If the content, or a rival's, is not a valid entry.
    pub fn save(&mut self, edit: EntryEdit, editor: &Editor) -> Result<(), Refusal> {
        let EntryEdit { shown, content: wanted, mut reach, rivals: filed } = edit;
        for content in filed.iter().map(|rival| &rival.content).chain([&wanted]).flatten() {
            Entry::of(content)?;
        }
        let present = self.edition().content.as_ref();
        let merged = merge::entries(shown.as_ref(), wanted.as_ref(), present);
        let (content, disputed) = match merged {
            Ok(Merged { content, clashes }) => (content, Some(clashes).filter(|clashes| !clashes.is_empty())),
            Err(Conflict) => (present.cloned(), Some(Vec::new())),
        };
        // A rival in every field would carry along what was private in the version that it was made from.
        let is_whole = disputed.as_ref().is_some_and(Vec::is_empty) && wanted.is_some();
        if (is_whole && self.had_private(shown.as_ref())) || self.exists_only_here() && wanted.is_some() {
            reach = Reach::Here;
        }

        let public = if reach == Reach::Here { None } else { Some(self.for_everyone(content.as_ref())) };
        let against = Some(self.provenance.world.clone().unwrap_or_else(|| editor.world.clone()));
        let rival = disputed.map(|fields| {
            let own = Rival { world: editor.world.clone(), content: wanted, fields, against };
            Rival { content: own.in_place_of(public.as_ref().unwrap_or(&content).as_ref()), ..own }
        });
        let with_new = |edition: &Edition| [&edition.rivals[..], &filed, rival.as_slice()].concat();
        let shared = public
            .map_or_else(|| self.shared().clone(), |public| Edition::of(public, with_new(self.shared())));
        let seen = Edition::over(&shared, content, with_new(self.edition()));
        self.replace(shared, seen, Vec::new(), editor.at);
        Ok(())
    }

    fn exists_only_here(&self) -> bool {
        self.edition().content.is_some() && self.shared().content.is_none()
    }

    fn had_private(&self, shown: Option<&Value>) -> bool {
        self.only_here || self.earlier_versions().iter().any(|old| old.private && Some(&old.content) == shown)
    }

    /// What the library is to hold if this world is to see `content`: only the fields that are changing go.
    fn for_everyone(&self, content: Option<&Value>) -> Option<Value> {
        let (Some(seen), Some(content), Some(shared)) =
            (&self.edition().content, content, &self.shared().content)
        else {
            let is_unchanged = content == self.edition().content.as_ref();
            return if is_unchanged { self.shared().content.clone() } else { content.cloned() };
        };
        let mut changed = fields::differences(seen, content);
        // A part of something that exists only here, such as of a spell added to a book, stays with the rest of it.
        changed.retain(|path| fields::settable(shared, path) == path);
        Some(fields::patched(shared, content, &changed))
    }

    /// The fields that were changed only here. One empty path stands for the whole entry.
    pub fn private_fields(&self) -> Vec<FieldPath> {
        let [shared, seen] =
            [self.shared(), self.edition()].map(|it| it.content.as_ref().unwrap_or(&Value::Null));
        fields::differences(shared, seen)
    }

    /// Sends everything that was changed only here to every world.
    pub fn publish(&mut self, editor: &Editor) {
        let Edition { content, rivals } = self.edition();
        let edition = Edition::of(content.clone(), [&self.shared().rivals[..], rivals].concat());
        self.replace(edition.clone(), edition, Vec::new(), editor.at);
    }

    /// Gives up what was changed only here. It is kept among the earlier versions.
    pub fn rejoin(&mut self) {
        let shared = self.shared().clone();
        let private = self.edition().rivals.iter().filter(|rival| !shared.has_rival(rival));
        let lost = private.filter_map(|rival| self.as_lost_version(rival, self.edition())).collect();
        self.replace(shared.clone(), shared, lost, None);
    }
}
