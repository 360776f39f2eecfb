//! Random campaigns. Most values are ordinary, so that projects do get finished; some are extreme.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use rules_core::dolmenwood::*;
use rules_core::time::Seconds;

use crate::common::random::{mostly, sometimes};
use crate::support::*;

/// Something that happens with no command.
#[derive(Debug, Clone)]
pub(crate) enum Upset {
    LoseBook(Index),
    Loot(Vec<&'static str>, Writing),
    Level(u8),
    ClockJump(i64),
    Settings([bool; 4]),
    Combat(Option<Fight>),
    /// A fight in which a spell has been declared.
    Ambush,
    Robbery,
    DeleteMentor,
    DeleteSpell(Index),
}

impl Upset {
    /// `id` names anything new.
    pub(crate) fn befall(self, Scene { character, house, table }: &mut Scene, id: &str) {
        match self {
            Self::LoseBook(which) => remove(&mut character.books, which),
            Self::Loot(names, writing) => {
                let mut loot = book(id, &names);
                loot.book.writing = writing;
                character.books.push(loot);
            }
            Self::Level(level) => {
                character.level = level;
                for slots in &mut character.slots {
                    slots.from_class = (level / slots.rank.get()).min(3);
                    slots.max = slots.from_class;
                }
            }
            Self::ClockJump(seconds) => table.world_time = table.world_time.shifted(seconds),
            Self::Settings(on) => {
                [house.simple_books, house.replace_uncast, house.players_take_downtime, table.clock_kept] =
                    on;
            }
            Self::Combat(fight) => character.fight = fight,
            Self::Ambush => {
                character.fight = fight(None);
                character.state.declaration =
                    Some(Declaration { round: round(1), spell: spell(GLOW), stage: Stage::Declared });
            }
            Self::Robbery => character.books.clear(),
            Self::DeleteMentor => character.teachers.clear(),
            Self::DeleteSpell(which) => remove(&mut character.known, which),
        }
    }
}

fn remove<T>(list: &mut Vec<T>, which: Index) {
    if !list.is_empty() {
        list.remove(which.index(list.len()));
    }
}

/// One thing that happens in a campaign.
#[derive(Debug, Clone)]
pub(crate) struct Move {
    pub upset: Option<Upset>,
    pub command: Command,
    /// Presses one of the panel's open buttons instead, which reaches the commands that need an id.
    pub button: Option<Index>,
    pub gm: bool,
    pub overriding: bool,
    /// The seed of the dice.
    pub seed: u64,
}

fn name() -> impl Strategy<Value = &'static str> {
    select(SPELLS.to_vec())
}

fn seconds() -> impl Strategy<Value = Seconds> {
    mostly((1..30_u32).prop_map(days), &[Seconds::ZERO, Seconds(1), Seconds(u32::MAX)])
}

fn jump() -> impl Strategy<Value = i64> {
    mostly(-90_000..300_000_i64, &[-31_536_000, i64::MIN, i64::MAX])
}

fn upset() -> impl Strategy<Value = Upset> {
    let writing = mostly(Just(Writing::Plain), &[Writing::Cipher]);
    let combat = (weighted(0.5, (1..4_u8, 1..4_u8)), mostly(0..3_u32, &[u32::MAX]))
        .prop_map(|(rolled, number)| fight(rolled).map(|it| Fight { round: round(number), ..it }));
    prop_oneof![
        2 => any::<Index>().prop_map(Upset::LoseBook),
        3 => (subsequence(SPELLS.to_vec(), 0..=3), writing).prop_map(|(names, how)| Upset::Loot(names, how)),
        2 => mostly(1..7_u8, &[0, u8::MAX]).prop_map(Upset::Level),
        4 => jump().prop_map(Upset::ClockJump),
        2 => any::<[bool; 4]>().prop_map(Upset::Settings),
        2 => combat.prop_map(Upset::Combat),
        6 => Just(Upset::Combat(None)),
        1 => Just(Upset::Ambush),
        1 => Just(Upset::Robbery),
        1 => Just(Upset::DeleteMentor),
        1 => any::<Index>().prop_map(Upset::DeleteSpell),
    ]
}

fn command() -> impl Strategy<Value = Command> {
    let learned = || mostly(select(vec![GLOW, HUSH, MOSS]), &SPELLS);
    let book = || select(vec![OWN, LOOT]);
    let plain = vec![
        REST,
        REST,
        FINISH,
        FINISH_ELSEWHERE,
        HARM,
        Command::Pause,
        Command::BuyBook,
        Command::EnterCombat,
        propose("Bee Song"),
    ];
    prop_oneof![
        4 => (select(vec![study as fn(&str) -> Command, lesson, research]), name()).prop_map(|(begin, name)| begin(name)),
        2 => vec(learned(), 0..4).prop_map(|names| rewrite(&names)),
        3 => seconds().prop_map(downtime),
        3 => vec(learned(), 0..4).prop_map(|names| memorise(&names)),
        6 => select(plain),
        1 => (any::<i8>(), seconds()).prop_map(|(amount, time)| bestow(&["ally"], Statistic::Saves, amount, time)),
        1 => (book(), sometimes()).prop_map(|(book, left)| leave(book, left)),
        1 => (mostly(4..12_u8, &[0, u8::MAX]), name()).prop_map(|(level, name)| describe_mentor("The Heron", level, &[name])),
        1 => (weighted(0.4, seconds()), vec(name().prop_map(key), 0..3), any::<bool>()).prop_map(|(ahead_seconds, lift_bars, forget_memorising)| {
            Command::Correct(Correction { ahead_seconds, lift_bars, forget_memorising, ..Correction::default() })
        }),
        1 => jump().prop_map(|seconds| Command::ShiftTime { seconds }),
    ]
}

pub(crate) fn scene() -> impl Strategy<Value = Scene> {
    let coins = || mostly(0..3_000_u32, &[0, u32::MAX]);
    let purse = (coins(), coins(), coins(), coins(), weighted(0.5, 0..500_000_u64)).prop_map(
        |(copper, silver, gold, pellucidium, banked)| Purse { copper, silver, gold, pellucidium, banked },
    );
    let held = vec(weighted(0.6, select(vec![GLOW, HUSH, "Deleted"]).prop_map(key)), 0..4);
    (purse, mostly(-3..=3_i16, &[i16::MIN, i16::MAX]), held, sometimes()).prop_map(
        |(purse, intelligence, held, veteran)| {
            magician().with(|it| {
                (it.purse, it.intelligence, it.slots[0].held) = (purse, intelligence, held);
                if veteran {
                    (it.books, it.state.adoption) = (vec![], Adoption::Open);
                }
            })
        },
    )
}

pub(crate) fn campaign() -> impl Strategy<Value = Vec<Move>> {
    let parts = (
        weighted(0.25, upset()),
        command(),
        weighted(0.4, any::<Index>()),
        any::<bool>(),
        sometimes(),
        any::<u64>(),
    );
    let one = parts.prop_map(|(upset, command, button, gm, overriding, seed)| Move {
        upset,
        command,
        button,
        gm,
        overriding,
        seed,
    });
    vec(one, 20..60)
}
