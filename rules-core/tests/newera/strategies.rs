//! Random scenes and sessions. Most values are ordinary, so that spells do get learned; some are extreme.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use rules_core::Table;
use rules_core::check::Criticals;
use rules_core::newera::*;
use rules_core::time::{Moment, Seconds};

use crate::common::random::{mostly, sometimes};
use crate::support::*;

/// One thing that happens in a session.
#[derive(Debug, Clone)]
pub(crate) struct Move {
    pub command: Command,
    pub gm: bool,
    pub overriding: bool,
    pub in_combat: bool,
    /// How far the world's clock moves first.
    pub drift: i64,
    /// The seed of the dice.
    pub seed: u64,
}

fn modifier() -> impl Strategy<Value = i16> {
    mostly(-2..12_i16, &[i16::MIN, i16::MAX])
}

fn seconds() -> impl Strategy<Value = Seconds> {
    mostly(0..4000_u32, &[0, 86_400, u32::MAX]).prop_map(Seconds)
}

/// Drawn from few names, so that scripts and known spells often hold the same one.
fn spell_facts() -> impl Strategy<Value = SpellFacts> {
    let forms = vec![Some(Form::Psionic), Some(Form::Divine), Some(Form::Temporal), None];
    let kinds = vec![Kind::Cantrip, Kind::Standard, Kind::Ritual, Kind::Enchantment];
    (mostly(1..6_u8, &[0, u8::MAX]), 0..5_u8, select(forms), select(kinds)).prop_map(
        |(level, rarity, form, kind)| SpellFacts {
            rarity: Rarity::clamped(rarity),
            form,
            kind,
            ..spell("Echo", level)
        },
    )
}

fn scripts() -> impl Strategy<Value = Vec<SeenScript>> {
    let place = mostly(Just(Place::Carried), &[Place::Stored, Place::Shown, Place::Elsewhere]);
    vec((spell_facts(), place, sometimes()), 3).prop_map(|scripts| {
        let numbered = scripts.into_iter().enumerate();
        numbered
            .map(|(n, (spell, place, smudged))| {
                let mut seen = SeenScript { place, ..carried(&n.to_string(), spell) };
                seen.script.legible = !smudged;
                seen
            })
            .collect()
    })
}

fn character() -> impl Strategy<Value = Character> {
    let feats = (sometimes(), 0..3_u8, sometimes(), sometimes()).prop_map(
        |(gifted_student, mindfulness, level_headed, fast_reader)| Feats {
            gifted_student,
            mindfulness,
            level_headed,
            fast_reader,
        },
    );
    let names = vec![Class::Scholar, Class::Delver, Class::Ranger, Class::Other];
    let classes =
        vec((select(names), mostly(1..12_u8, &[0, u8::MAX])).prop_map(|(name, n)| class(name, n)), 1..3);
    let skills = [Form::Psionic, Form::Divine].map(|form| {
        (mostly(0..3_u8, &[10]), modifier()).prop_map(move |(level, modifier)| Skill {
            form,
            level: SkillLevel::clamped(level),
            modifier,
        })
    });
    let magic = (select(vec![0, 0, 2, 10]), mostly(0..50, &[i32::MIN, i32::MAX]));
    ((modifier(), modifier()), magic, skills, classes, feats, vec(spell_facts(), 0..3), scripts()).prop_map(
        |((intelligence, wisdom), (caster_level, energy), skills, classes, feats, spells, scripts)| {
            Character {
                intelligence,
                wisdom,
                caster_level: CasterLevel::clamped(caster_level),
                energy: Energy { value: energy, max: energy },
                skills: skills.to_vec(),
                classes,
                feats,
                known: spells.iter().map(known).collect(),
                scripts,
                ..Character::default()
            }
        },
    )
}

pub(crate) fn scene() -> impl Strategy<Value = Scene> {
    let house =
        any::<[bool; 4]>().prop_map(|[natural, replaced_one_counts, casting, play_out_first_spell]| {
            HouseRules {
                criticals: if natural { Criticals::Natural } else { Criticals::Stepped },
                replaced_one_counts,
                unlock_on: if casting { UnlockOn::Casting } else { UnlockOn::Learning },
                play_out_first_spell,
            }
        });
    let table = (mostly(-100_000..100_000_i64, &[i64::MIN, i64::MAX]), sometimes())
        .prop_map(|(time, clock_kept)| Table { world_time: Moment(time), clock_kept, ..Table::default() });
    (character(), house, table, weighted(0.6, mostly(13..26, &[i32::MIN, i32::MAX]))).prop_map(
        |(character, house, table, trance)| {
            let scene = Scene { character, house, table };
            trance.into_iter().fold(scene, Mage::entranced)
        },
    )
}

fn circumstances() -> impl Strategy<Value = Circumstances> {
    (mostly(-3..4_i16, &[-99, 99]), sometimes(), sometimes(), weighted(0.1, seconds())).prop_map(
        |(modifier, advantage, disadvantage, interrupted_after)| Circumstances {
            advantage,
            disadvantage,
            interrupted_after,
            ..modified(modifier)
        },
    )
}

/// Meditate or Learn Spell, at times from a script that does not exist.
pub(crate) fn attempt() -> impl Strategy<Value = Command> {
    prop_oneof![
        1 => (select(vec![Ability::Intelligence, Ability::Wisdom]), circumstances())
            .prop_map(|(ability, circumstances)| Command::Meditate { ability, circumstances }),
        2 => (mostly(0..3, &[3]), circumstances())
            .prop_map(|(n, circumstances)| Command::Learn { script: n.to_string(), circumstances }),
    ]
}

fn correction() -> impl Strategy<Value = Correction> {
    let trance = (seconds(), any::<i16>(), any::<bool>()).prop_map(|(seconds, level, advantage)| {
        TranceLeft { seconds: Some(seconds), level: Some(level), advantage: Some(advantage) }
    });
    (weighted(0.4, seconds()), weighted(0.4, seconds()), weighted(0.4, trance), weighted(0.2, any::<bool>()))
        .prop_map(|(ahead_seconds, wait_seconds, trance, awaits_first_cast)| Correction {
            ahead_seconds,
            wait_seconds,
            trance,
            awaits_first_cast,
        })
}

fn command() -> impl Strategy<Value = Command> {
    let plain = vec![
        Command::Wake,
        Command::EnterCombat,
        Command::Unlock,
        Command::FirstCast,
        Command::RaiseCasterLevel,
    ];
    prop_oneof![
        12 => attempt(),
        3 => select(plain),
        2 => weighted(0.3, seconds()).prop_map(|after| Command::Interrupt { record: RECORD.to_owned(), after }),
        1 => correction().prop_map(Command::Correct),
        1 => seconds().prop_map(pass),
        1 => weighted(0.5, seconds()).prop_map(|seconds| Command::Rest { seconds }),
        1 => mostly(-9000..9000_i64, &[i64::MIN, i64::MAX]).prop_map(|seconds| Command::ShiftTime { seconds }),
    ]
}

pub(crate) fn session() -> impl Strategy<Value = Vec<Move>> {
    let drift = mostly(Just(0), &[-5000, 600, 90_000]);
    let one = (command(), any::<[bool; 2]>(), sometimes(), drift, any::<u64>()).prop_map(
        |(command, [gm, overriding], in_combat, drift, seed)| Move {
            command,
            gm,
            overriding,
            in_combat,
            drift,
            seed,
        },
    );
    vec(one, 1..30)
}
