//! The server and a world, cut down to what the protocol asks of each.

use std::collections::BTreeMap;

use rules_core::library::*;

pub(crate) const PAGE: usize = 2;

/// A clone is a backup.
#[derive(Clone, Default)]
pub(crate) struct Server {
    pub log: Vec<Revision>,
    /// Stands in for the random part of a mark, which no backup brings back.
    written: u64,
}

pub(crate) enum Answer {
    Accepted,
    Stale,
    Refused(Refusal),
}

impl Server {
    pub(crate) fn head(&self, entry: &str) -> Option<&Revision> {
        self.log.iter().rfind(|revision| revision.entry == entry)
    }

    pub(crate) fn restore(&mut self, backup: &Self) {
        self.log.clone_from(&backup.log);
    }

    pub(crate) fn accept(&mut self, author: &Member, change: &EntryChange) -> Answer {
        let EntryChange { entry, id, base, document } = change.clone();
        if let Err(refusal) = limits::check_document(&serde_json::to_string(&document).unwrap()) {
            return Answer::Refused(refusal);
        }
        if self.log.iter().any(|revision| revision.entry == entry && revision.id == id) {
            return Answer::Accepted;
        }
        if self.head(&entry).map(|head| &head.id) != base.as_ref() {
            return Answer::Stale;
        }
        self.written += 1;
        let (position, mark) = (self.log.len() as u64 + 1, self.written.to_string());
        self.log.push(Revision { entry, id, position, mark, author: author.clone(), document });
        Answer::Accepted
    }

    /// How many revisions lead up to a mark, if it is in this log.
    fn find(&self, mark: Option<&String>) -> Option<usize> {
        mark.map_or(Some(0), |mark| Some(1 + self.log.iter().position(|revision| revision.mark == *mark)?))
    }

    /// A page of heads, or nothing if the log was replaced.
    fn changes(&self, after: Option<&String>, witness: Option<&String>) -> Option<Vec<Revision>> {
        self.find(witness)?;
        let is_head = |revision: &&Revision| self.head(&revision.entry).unwrap().mark == revision.mark;
        Some(self.log[self.find(after)?..].iter().filter(is_head).take(PAGE).cloned().collect())
    }
}

/// A clone is a copied world.
#[derive(Clone)]
pub(crate) struct World {
    pub link: Link,
    pub holdings: BTreeMap<String, Holding>,
    cursor: Option<String>,
}

impl World {
    pub(crate) fn new(name: &str) -> Self {
        let member = Member { id: name.to_lowercase(), name: name.to_owned() };
        let link = Link { library: "campaign".to_owned(), member, reader: false, epoch: "0".to_owned() };
        Self { link, holdings: BTreeMap::new(), cursor: None }
    }

    pub(crate) fn holding(&mut self, id: &str) -> &mut Holding {
        self.holdings.entry(id.to_owned()).or_insert_with(|| Holding::new(id).unwrap())
    }

    pub(crate) fn start_over(&mut self) {
        self.link.epoch.push('+');
        self.cursor = None;
    }

    /// Stores up to `most` revisions of one page, and the cursor only after all of them. Says whether
    /// the log's end was reached.
    pub(crate) fn pull_page(&mut self, server: &Server, most: usize) -> bool {
        let bases = self.holdings.values().filter_map(|holding| holding.base.as_ref());
        let witness = bases.filter(|base| base.epoch == self.link.epoch).max_by_key(|base| base.position);
        let Some(page) = server.changes(self.cursor.as_ref(), witness.map(|base| &base.mark)) else {
            self.start_over();
            return false;
        };
        let link = self.link.clone();
        for revision in page.iter().take(most) {
            self.holding(&revision.entry).receive(revision, &link);
        }
        if let Some(last) = page.last().filter(|_| page.len() <= most) {
            self.cursor = Some(last.mark.clone());
        }
        page.is_empty()
    }

    pub(crate) fn pull(&mut self, server: &Server) {
        while !self.pull_page(server, PAGE) {}
    }

    pub(crate) fn waiting(&self) -> Vec<EntryChange> {
        self.holdings.values().filter_map(|holding| holding.change(&self.link)).collect()
    }

    /// Pulls and pushes, and then hears no more.
    pub(crate) fn push(&mut self, server: &mut Server) {
        self.pull(server);
        for change in self.waiting() {
            server.accept(&self.link.member, &change);
        }
    }

    pub(crate) fn sync(&mut self, server: &mut Server) {
        self.push(server);
        self.pull(server);
    }
}
