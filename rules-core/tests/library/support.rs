//! Sample entries, and short ways to work on one of them.

use rules_core::library::*;
use serde_json::{Value, json};

pub(crate) use crate::model::{Server, World};

pub(crate) const ID: &str = "glow";

pub(crate) fn spell() -> Value {
    json!({
        "version": 1, "kind": "spell", "system": "example", "ruleset": "example", "facts": { "level": 1 },
        "item": { "name": "Glow", "type": "Spell", "range": 10, "cost": 1, "tags": ["light"] },
    })
}

pub(crate) fn book(capacity: usize, keys: &[&str]) -> Value {
    let empty = spell().with("kind", "book").with("capacity", capacity).with("spells", json!({}));
    keys.iter().fold(empty, |book, key| {
        book.with(&format!("spells/{key}"), json!({ "item": { "name": key, "type": "Spell" }, "facts": {} }))
    })
}

/// Paths are field names joined by slashes.
pub(crate) trait Fields {
    fn with(self, path: &str, value: impl Into<Value>) -> Self;
    fn without(self, path: &str) -> Self;
}

impl Fields for Value {
    fn with(mut self, path: &str, value: impl Into<Value>) -> Self {
        *path.split('/').fold(&mut self, |parent, name| &mut parent[name]) = value.into();
        self
    }

    fn without(mut self, path: &str) -> Self {
        let (parent, name) = path.rsplit_once('/').unwrap();
        self.pointer_mut(&format!("/{parent}")).unwrap().as_object_mut().unwrap().remove(name).unwrap();
        self
    }
}

pub(crate) fn path(text: &str) -> FieldPath {
    text.split('/').map(str::to_owned).collect()
}

pub(crate) fn ranged(range: u32) -> Value {
    spell().with("item/range", range)
}

pub(crate) fn plain(content: impl Into<Option<Value>>) -> Edition {
    Edition { content: content.into(), rivals: Vec::new() }
}

pub(crate) fn disputed(
    content: impl Into<Option<Value>>,
    world: &str,
    rival: impl Into<Option<Value>>,
) -> Edition {
    Edition {
        content: content.into(),
        rivals: vec![Rival { world: world.to_owned(), content: rival.into(), ..Rival::default() }],
    }
}

impl World {
    pub(crate) fn edit(&mut self, content: impl Into<Option<Value>>) -> &mut Self {
        self.holding(ID).edit(content.into(), Reach::Everywhere).unwrap();
        self
    }

    pub(crate) fn edit_here(&mut self, content: impl Into<Option<Value>>) -> &mut Self {
        self.holding(ID).edit(content.into(), Reach::Here).unwrap();
        self
    }

    /// Saves a form that was opened when the entry was as `shown`.
    pub(crate) fn save(&mut self, shown: Value, content: Value, reach: Reach) -> &mut Self {
        let edit = EntryEdit { shown: Some(shown), content: Some(content), reach, rivals: Vec::new() };
        let editor = Editor { world: self.link.member.name.clone(), at: None };
        self.holding(ID).save(edit, &editor).unwrap();
        self
    }

    pub(crate) fn disputes(&self) -> Vec<Dispute> {
        self.holdings[ID].disputes()
    }

    /// Settles a conflict wholly for the rival at this position, or the first for what stands.
    pub(crate) fn settle(&mut self, rival: Option<usize>) -> Result<(), Refusal> {
        let dispute = self.disputes().into_iter().nth(rival.unwrap_or(0)).ok_or(Refusal::Settled)?;
        self.choose(&dispute, if rival.is_some() { dispute.fields.clone() } else { Vec::new() })
    }

    pub(crate) fn choose(&mut self, dispute: &Dispute, taken: Vec<FieldPath>) -> Result<(), Refusal> {
        let settlement = Settlement { dispute: dispute.id.clone(), taken, reach: Reach::Everywhere };
        self.holding(ID).settle(&settlement, &Editor::default())
    }

    /// The contents of the versions that it keeps, newest first.
    pub(crate) fn earlier(&self) -> Vec<Value> {
        self.holdings[ID].earlier_versions().into_iter().map(|version| version.content).collect()
    }

    /// The sides of the entry, without what is noted about each conflict.
    pub(crate) fn sees(&self) -> Edition {
        let Edition { content, rivals } = self.holdings[ID].edition().clone();
        let bare = |Rival { world, content, .. }| Rival { world, content, ..Rival::default() };
        Edition { content, rivals: rivals.into_iter().map(bare).collect() }
    }
}

/// North and South, which both have North's entry.
pub(crate) fn sharing(content: Value) -> (Server, World, World) {
    let (mut server, mut north, mut south) = (Server::default(), World::new("North"), World::new("South"));
    north.edit(content).sync(&mut server);
    south.sync(&mut server);
    (server, north, south)
}

/// Syncs the worlds in order, twice, and gives the edition on which they must then agree.
#[track_caller]
pub(crate) fn agreed<const N: usize>(server: &mut Server, worlds: [&mut World; N]) -> Edition {
    for turn in 0..2 * N {
        worlds[turn % N].sync(server);
    }
    for world in &worlds {
        assert_eq!(world.sees(), worlds[0].sees());
        assert_eq!(world.waiting(), []);
    }
    worlds[0].sees()
}
