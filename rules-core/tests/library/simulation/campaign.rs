//! The random steps.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rules_core::library::{Edition, EntryChange, Holding, Member, Refusal};

use super::ledger::Ledger;
use super::window::Desks;
use crate::model::{Answer, PAGE};
use crate::support::*;

const WORLDS: [&str; 5] = ["North", "South", "East", "West", "Reader"];
pub(super) const READER: usize = 4;
const ENTRIES: [&str; 3] = ["glow", "hush", "mend"];

pub(super) struct Campaign {
    pub seed: u64,
    pub server: Server,
    pub worlds: [World; 5],
    pub ledger: Ledger,
    pub desks: Desks,
    random: StdRng,
    offline: [bool; 5],
    /// Pushes that may arrive late, or again.
    in_flight: Vec<(Member, EntryChange)>,
    /// Absent if the server is never restored.
    backups: Option<Vec<Server>>,
}

/// What the world sees, less what it keeps to itself.
pub(super) fn shared(holding: &Holding) -> Edition {
    holding.shared().clone()
}

impl Campaign {
    pub(super) fn new(seed: u64, restores: bool) -> Self {
        let mut worlds = WORLDS.map(World::new);
        worlds[READER].link.reader = true;
        Self {
            seed,
            server: Server::default(),
            worlds,
            ledger: Ledger::default(),
            desks: Desks::default(),
            random: StdRng::seed_from_u64(seed),
            offline: [false; 5],
            in_flight: Vec::new(),
            backups: restores.then(|| vec![Server::default()]),
        }
    }

    pub(super) fn below(&mut self, end: usize) -> usize {
        self.random.random_range(0..end)
    }

    pub(super) fn step(&mut self) {
        let (world, id) = (self.below(WORLDS.len()), ENTRIES[self.below(ENTRIES.len())]);
        match self.below(100) {
            0..38 => self.use_the_window(world, id),
            38..43 => self.offline[world] = self.below(3) == 0,
            43 => self.copy(world),
            44 => self.worlds[world].start_over(),
            45..47 => self.backups.iter_mut().for_each(|backups| backups.push(self.server.clone())),
            47..49 => self.restore(),
            49..57 => self.deliver_an_old_push(),
            _ if self.offline[world] => {}
            57..67 => {
                let most = self.below(PAGE + 1);
                self.worlds[world].pull_page(&self.server, most);
            }
            _ => self.sync(world),
        }
    }

    /// A copy of the world takes another's place, with its original's token.
    fn copy(&mut self, world: usize) {
        if world != READER {
            let copy = self.worlds[world].clone();
            self.desks.close((world + 1) % READER);
            let lost = std::mem::replace(&mut self.worlds[(world + 1) % READER], copy);
            self.ledger.forget(&lost, &self.worlds);
        }
    }

    fn restore(&mut self) {
        if let Some(backups) = &self.backups {
            self.server.restore(&backups[self.random.random_range(0..backups.len())]);
        }
    }

    fn deliver(&mut self, author: &Member, change: &EntryChange) -> Answer {
        self.ledger.assert_may_leave(&change.document.content, &change.document.rivals, self.seed);
        let answer = self.server.accept(author, change);
        if matches!(answer, Answer::Accepted) {
            self.ledger.acknowledge(&change.document);
        }
        answer
    }

    fn deliver_an_old_push(&mut self) {
        let age = self.below(8);
        if let Some((author, change)) = self.in_flight.iter().nth_back(age).cloned() {
            self.deliver(&author, &change);
        }
    }

    /// A push may be held up, and its reply may be lost.
    fn sync(&mut self, world: usize) {
        self.worlds[world].pull(&self.server);
        let author = self.worlds[world].link.member.clone();
        for change in self.worlds[world].waiting() {
            if self.below(5) > 0 {
                self.deliver(&author, &change);
            }
            self.in_flight.push((author.clone(), change));
        }
        if self.below(3) > 0 {
            self.worlds[world].pull(&self.server);
        }
    }

    /// Every world syncs three times with nothing going wrong, which must be enough.
    pub(super) fn heal(&mut self) {
        for world in (0..WORLDS.len()).cycle().take(3 * WORLDS.len()) {
            self.worlds[world].pull(&self.server);
            let author = self.worlds[world].link.member.clone();
            for change in self.worlds[world].waiting() {
                if let Answer::Refused(refusal) = self.deliver(&author, &change) {
                    assert_eq!(refusal, Refusal::TooManyRivals { limit: 8 });
                    self.worlds[world].holding(&change.entry).rejoin();
                    while !self.worlds[world].holding(&change.entry).disputes().is_empty() {
                        self.settle(world, &change.entry);
                    }
                }
            }
        }
    }
}
