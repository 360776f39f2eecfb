//! What the GMs do in their Library windows.

use rules_core::library::*;
use serde_json::Value;

use super::campaign::{Campaign, READER, shared};
use crate::support::*;

/// A dialog that has been opened, and shows the entry as it was then.
struct Form {
    world: usize,
    id: String,
    shown: Option<Value>,
    /// For an import: the entry in the file, and all who had a hand in it.
    filed: Option<(FiledEntry, Vec<Member>)>,
}

#[derive(Default)]
pub(super) struct Desks {
    forms: Vec<Form>,
    files: Vec<(FiledEntry, Vec<Member>)>,
}

impl Desks {
    pub(super) fn close(&mut self, world: usize) {
        self.forms.retain(|form| form.world != world);
    }
}

impl Campaign {
    pub(super) fn use_the_window(&mut self, world: usize, id: &str) {
        let shown = self.worlds[world].holding(id).edition().content.clone();
        let form = Form { world, id: id.to_owned(), shown, filed: None };
        match self.below(40) {
            0..14 => self.submit(form),
            14..18 => self.desks.forms.push(form),
            18..23 if !self.desks.forms.is_empty() => {
                let oldest = self.desks.forms.remove(0);
                self.submit(oldest);
            }
            23..25 => {
                let reach = self.reach(world);
                self.amend(world, id, |holding| holding.edit(None, reach).unwrap());
            }
            25 => self.worlds[world].holding(id).rejoin(),
            26 if world != READER => {
                self.ledger.release(self.worlds[world].holding(id).edition());
                self.amend(world, id, |holding| holding.publish(&Editor::default()));
            }
            27 => self.export(world, id),
            28..30 => {
                let filed = self.desks.files.iter().rfind(|(entry, _)| entry.id == id).cloned();
                self.desks.forms.push(Form { filed, ..form });
            }
            30 => self.restore_a_version(world, id),
            _ => self.settle(world, id),
        }
    }

    fn reach(&mut self, world: usize) -> Reach {
        if world == READER || self.below(6) == 0 { Reach::Here } else { Reach::Everywhere }
    }

    fn amend(&mut self, world: usize, id: &str, amend: impl FnOnce(&mut Holding)) {
        let holding = self.worlds[world].holding(id);
        let before = shared(holding);
        amend(holding);
        if world != READER {
            self.ledger.share(&before, &shared(holding));
        }
    }

    fn submit(&mut self, Form { world, id, shown, filed }: Form) {
        let reach = self.reach(world);
        let (content, rivals, sources) = match filed {
            Some((entry, sources)) => (Some(entry.content), entry.rivals, sources),
            // Going back to the first edition makes digests repeat.
            None if self.below(10) == 0 => (Some(spell()), Vec::new(), Vec::new()),
            None => {
                let text = self.ledger.new_edit(&self.worlds[world], &id, reach == Reach::Here);
                let field = format!("notes/{}", self.below(4));
                (Some(shown.clone().unwrap_or_else(spell).with(&field, text)), Vec::new(), Vec::new())
            }
        };
        let editor = Editor { world: self.worlds[world].link.member.name.clone(), at: None };
        self.amend(world, &id, |holding| {
            holding.save(EntryEdit { shown, content, reach, rivals }, &editor).unwrap();
            for source in &sources {
                holding.add_source(source);
            }
        });
    }

    fn export(&mut self, world: usize, id: &str) {
        let member = self.worlds[world].link.member.clone();
        let holding = self.worlds[world].holding(id);
        let Edition { content, rivals } = holding.shared();
        self.ledger.assert_may_leave(content, rivals, self.seed);
        let sources = [&holding.sources[..], &[member]].concat();
        self.desks.files.extend(FiledEntry::of(id, shared(holding)).map(|entry| (entry, sources)));
    }

    /// The window offers a private version only for this world.
    fn restore_a_version(&mut self, world: usize, id: &str) {
        let (mut versions, reach) = (self.worlds[world].holding(id).earlier_versions(), self.reach(world));
        if !versions.is_empty() {
            let old = versions.swap_remove(self.below(versions.len()));
            let reach = if old.private { Reach::Here } else { reach };
            self.amend(world, id, |holding| holding.edit(Some(old.content), reach).unwrap());
        }
    }

    pub(super) fn settle(&mut self, world: usize, id: &str) {
        let mut disputes = self.worlds[world].holding(id).disputes();
        if !disputes.is_empty() {
            let Dispute { id: dispute, fields, .. } = disputes.swap_remove(self.below(disputes.len()));
            let taken = fields.into_iter().filter(|_| self.below(2) == 0).collect();
            let reach = if world == READER { Reach::Here } else { Reach::Everywhere };
            let settlement = Settlement { dispute, taken, reach };
            self.amend(world, id, |holding| holding.settle(&settlement, &Editor::default()).unwrap());
        }
    }
}
