//! A sample magician, and what they own. Spells and books go by their names, which also serve as their
//! keys, ids and UUIDs.

use std::sync::atomic::{AtomicU32, Ordering};

use rules_core::dolmenwood::*;
use rules_core::key::SpellKey;
use rules_core::time::Seconds;

pub(crate) use crate::commands::*;
pub(crate) use crate::common::play::*;

/// Learned, and in the magician's own book.
pub(crate) const GLOW: &str = "Glow";
pub(crate) const HUSH: &str = "Hush";
/// In the looted book. These are of ranks 1, 2 and 3.
pub(crate) const MOSS: &str = "Moss";
pub(crate) const THORN: &str = "Thorn";
pub(crate) const STORM: &str = "Storm";
/// In no book, and known to the mentor. These are of ranks 1 and 2.
pub(crate) const DEW: &str = "Dew";
pub(crate) const MIST: &str = "Mist";
/// The one spell that is not listed.
pub(crate) const SECRET: &str = "Secret";
pub(crate) const SPELLS: [&str; 8] = [GLOW, HUSH, MOSS, THORN, STORM, DEW, MIST, SECRET];

pub(crate) const OWN: &str = "Primer";
pub(crate) const LOOT: &str = "Folio";
pub(crate) const MENTOR: &str = "Old Nettle";

pub(crate) const fn days(count: u32) -> Seconds {
    hours(count * 24)
}

pub(crate) const fn weeks(count: u32) -> Seconds {
    days(count * 7)
}

pub(crate) fn terms(count: u32, gold: u32) -> Terms {
    Terms { seconds: weeks(count), gold: Gold(gold) }
}

pub(crate) fn key(name: &str) -> SpellKey {
    serde_json::from_value(name.into()).unwrap()
}

pub(crate) fn spell(name: &str) -> Spell {
    let rank = match name {
        THORN | MIST => 2,
        STORM => 3,
        _ => 1,
    };
    Spell { key: key(name), name: name.into(), rank: Rank::clamped(rank) }
}

pub(crate) fn spells(names: &[&str]) -> Vec<Spell> {
    names.iter().map(|name| spell(name)).collect()
}

pub(crate) fn book(name: &str, names: &[&str]) -> CarriedBook {
    let pages = spells(names).into_iter().map(|spell| Page { spell, ciphered: false }).collect();
    let book = Book { id: name.into(), language: "Woldish".into(), pages, ..Book::default() };
    CarriedBook { uuid: name.into(), name: name.into(), book }
}

pub(crate) fn slots(rank: u8, count: u8) -> Slots {
    Slots { rank: Rank::clamped(rank), from_class: count, max: count, held: vec![] }
}

pub(crate) fn round(number: u32) -> Round {
    Round { combat: "ambush".into(), number }
}

/// Round 1, with the initiative of the magician's side and of the side that is acting.
pub(crate) fn fight(rolled: Option<(u8, u8)>) -> Option<Fight> {
    let (initiative, acting) = rolled.map(|(own, acting)| (own.into(), acting.into())).unzip();
    Some(Fight {
        round: round(1),
        initiative,
        initiatives: vec![initiative, acting],
        on_turn: acting,
        first_turn: true,
        standing_initiative: false,
    })
}

/// Level 3, with +0, 10,000gp, two slots of rank 1 and one of rank 2, and room for one more spell. The
/// mentor is level 6, and the world's clock is kept.
pub(crate) fn magician() -> Scene {
    let mentor =
        Teacher { id: MENTOR.into(), name: MENTOR.into(), level: 6, spells: spells(&[MOSS, DEW, MIST]) };
    let source = |name: &str| Source { uuid: name.into(), spell: spell(name), listed: name != SECRET };
    let character = Character {
        level: 3,
        has_class: true,
        languages: vec!["woldish".into()],
        purse: Purse { gold: 10_000, ..Purse::default() },
        slots: vec![slots(1, 2), slots(2, 1), slots(3, 0)],
        known: spells(&[GLOW, HUSH]),
        books: vec![book(OWN, &[GLOW, HUSH]), book(LOOT, &[MOSS, THORN, STORM])],
        teachers: vec![mentor],
        sources: SPELLS.map(source).into(),
        state: Studies {
            adoption: Adoption::Closed,
            mentors: vec![Mentor::Actor { id: MENTOR.into(), name: MENTOR.into() }],
            ..Studies::default()
        },
        ..Character::default()
    };
    let mut scene = Scene { character, ..Scene::default() };
    scene.table.clock_kept = true;
    scene
}

/// The magician, with a copy of each learned spell in mind.
pub(crate) fn caster() -> Scene {
    magician().with(|it| it.slots[0].held = vec![Some(key(GLOW)), Some(key(HUSH))])
}

impl Game for Dolmenwood {
    /// Projects, proposals and bonuses take their ids from their records.
    fn next_id() -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        format!("{RECORD}{}", COUNT.fetch_add(1, Ordering::Relaxed))
    }

    fn remember(character: &mut Character, record: &Record) {
        if !record.toggle {
            character.last_action = Some(record.clone().into());
        }
    }
}

pub(crate) trait Magician: Sized {
    fn with(self, change: impl FnOnce(&mut Character)) -> Self;
    /// The scene after a command that rolls nothing.
    fn then(self, command: Command) -> Self;
    /// Plays such a command as the GM.
    fn gm(&mut self, command: Command) -> Record;
    /// The scene after the GM has begun a project and granted all the downtime that it needs.
    fn worked_on(self, command: Command) -> Self;
    fn lose(&mut self, book: &str) -> CarriedBook;
    fn pages(&self, book: usize) -> Vec<&str>;
    fn held(&self, rank: usize) -> Vec<Option<&str>>;
    /// The oldest project.
    fn project(&self) -> Project;
    fn knows(&self, name: &str) -> bool;
    /// What the panel offers to rewrite because it is in no book.
    fn lost(&self) -> Vec<Rewritable>;
}

impl Magician for Scene {
    fn with(mut self, change: impl FnOnce(&mut Character)) -> Self {
        change(&mut self.character);
        self
    }

    #[track_caller]
    fn then(mut self, command: Command) -> Self {
        self.play(command, &[]);
        self
    }

    #[track_caller]
    fn gm(&mut self, command: Command) -> Record {
        let was = std::mem::replace(&mut self.table.gm, true);
        let record = self.play(command, &[]);
        self.table.gm = was;
        record
    }

    #[track_caller]
    fn worked_on(mut self, command: Command) -> Self {
        self.gm(command);
        self.gm(self.view().downtime.command);
        self
    }

    fn lose(&mut self, book: &str) -> CarriedBook {
        let books = &mut self.character.books;
        books.remove(books.iter().position(|carried| carried.name == book).unwrap())
    }

    fn pages(&self, book: usize) -> Vec<&str> {
        self.character.books[book].book.pages.iter().map(|page| page.spell.name.as_str()).collect()
    }

    fn held(&self, rank: usize) -> Vec<Option<&str>> {
        self.character.slots[rank - 1].held.iter().map(|held| held.as_ref().map(SpellKey::as_str)).collect()
    }

    fn lost(&self) -> Vec<Rewritable> {
        self.view().rewritable.into_iter().filter(|it| it.lost).collect()
    }

    fn project(&self) -> Project {
        self.character.state.projects[0].clone()
    }

    fn knows(&self, name: &str) -> bool {
        self.character.knows(&key(name))
    }
}
