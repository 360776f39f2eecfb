//! The plan for a trance.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rules_core::newera::{
    Circumstances, Command, Difficulty, Event, Form, Minutes, NewEra, Plan, Refusal, SeenScript,
};
use rules_core::{Audience, Ruleset};

use crate::common::random::seeded;
use crate::support::*;

/// The number of its spell, its difficulty and minutes, and whether it is of the reader's weaker form.
type Terms = (usize, u8, u8, bool);

fn reader(level: i32, scripts: &[Terms]) -> Scene {
    let mut scene = mage().entranced(level);
    scene.psionic().modifier = 11;
    let script = |(at, &(number, difficulty, minutes, weaker)): (usize, &Terms)| {
        let mut seen = carried(&at.to_string(), spell(&format!("Spell {number}"), 1));
        seen.script.difficulty = Some(Difficulty::clamped(difficulty));
        seen.script.minutes = Some(Minutes::clamped(minutes));
        seen.script.spell.form = Some(if weaker { Form::Divine } else { Form::Psionic });
        seen
    };
    scene.character.scripts = scripts.iter().enumerate().map(script).collect();
    scene
}

fn all(scene: &Scene) -> Vec<String> {
    scene.character.scripts.iter().map(|seen| seen.uuid.clone()).collect()
}

fn plan(scene: &Scene) -> Plan {
    Plan::of(scene, &all(scene))
}

fn reading(script: &str) -> Command {
    Command::Learn { script: script.into(), circumstances: Circumstances::default() }
}

fn run(scene: &Scene, limit: Option<u16>) -> Command {
    Command::RunPlan { scripts: all(scene), limit }
}

/// Tries every script at every turn. Each comes with its chances of success and of plain failure.
fn brute_force(scripts: &[(&SeenScript, f64, f64)], minutes: u8) -> f64 {
    let worth = |&(seen, success, failure): &(&SeenScript, f64, f64)| {
        let left = minutes.checked_sub(seen.script.terms().minutes.get())?;
        let others: Vec<_> = scripts
            .iter()
            .filter(|other| other.0.script.spell.key != seen.script.spell.key)
            .copied()
            .collect();
        Some(success * (1.0 + brute_force(&others, left)) + failure * brute_force(scripts, left))
    };
    scripts.iter().filter_map(worth).fold(0.0, f64::max)
}

fn terms(spells: usize, minutes: &'static [u8]) -> impl Strategy<Value = Terms> {
    (0..spells, 10..32_u8, select(minutes), any::<bool>())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_plan_is_worth_what_brute_force_finds(level in 13..24, scripts in vec(terms(12, &[12, 20, 20, 30]), 0..7)) {
        let scene = reader(level, &scripts);
        let chances = scene.character.scripts.iter().map(|seen| {
            let odds = scene.odds(reading(&seen.uuid));
            (seen, odds.chance(), odds.failure)
        });
        prop_assert!((plan(&scene).expected - brute_force(&chances.collect::<Vec<_>>(), 60)).abs() < 1e-9);
    }

    #[test]
    fn thirty_scripts_of_the_usual_lengths_are_planned_exactly(level in 13..24, scripts in vec(terms(999, &[10, 10, 15, 20, 30, 60]), 30)) {
        prop_assert!(plan(&reader(level, &scripts)).exact);
    }
}

#[test]
fn running_the_plan_gives_what_it_expects_and_so_does_meditating_first() {
    const TRIALS: u32 = 3_000;
    let scene = reader(
        15,
        &[(0, 15, 30, true), (1, 20, 10, false), (2, 25, 10, false), (3, 20, 20, true), (4, 28, 10, false)],
    );
    let mut rng = StdRng::seed_from_u64(5);
    let mut mean = |commands: &[Command]| {
        let trial = |_| {
            let mut scene = scene.clone();
            // After a failed Meditate the plan is refused, and nothing is learned.
            let _ = commands
                .iter()
                .try_for_each(|command| NewEra::simulate(&mut scene, command, RECORD, &mut rng).map(drop));
            scene.character.known.len() as f64
        };
        (0..TRIALS).map(trial).sum::<f64>() / f64::from(TRIALS)
    };
    assert!((mean(&[run(&scene, None)]) - plan(&scene).expected).abs() < 0.06);
    assert!((mean(&[meditate(), run(&scene, None)]) - plan(&scene).afresh).abs() < 0.08);
}

#[test]
fn of_equal_chances_the_short_scripts_come_first() {
    let plan = plan(&reader(15, &[(0, 10, 60, false), (1, 10, 30, false), (2, 10, 30, false)]));
    assert_eq!(plan.next, Some(reading("1")));
    assert!((plan.expected - 1.9).abs() < 1e-9);
}

#[test]
fn past_its_limits_the_plan_is_an_estimate() {
    let scripts: Vec<_> = (0..70).map(|at| (at, 10, 20, false)).collect();
    let (large, small) = (plan(&reader(15, &scripts)), plan(&reader(15, &scripts[..3])));
    assert_eq!((large.exact, small.exact), (false, true));
    assert!((large.expected - small.expected).abs() < 1e-9);
}

#[test]
fn a_player_s_plan_is_the_same_whatever_a_blind_level_or_an_unidentified_script_hides() {
    let seen = |level, difficulty| {
        let mut scene = reader(level, &[(0, difficulty, 10, false), (1, 20, 20, true)]);
        scene.character.state.audience = Audience::GMS;
        scene.script().guise = Some("A damp scroll".into());
        plan(&scene)
    };
    assert_eq!(seen(13, 10), seen(22, 30));
    assert_eq!((seen(13, 10).next, seen(13, 10).at_least), (Some(reading("1")), true));
}

#[test]
fn a_run_stops_at_its_limit_or_at_a_critical_failure_and_is_undone_whole() {
    let start = reader(13, &[(0, 10, 10, false), (1, 20, 10, true)]).run_by_gm();
    assert_eq!(start.clone().play(run(&start, Some(1)), &[&[10]]).faces.len(), 1);

    let mut scene = start.clone();
    let record = scene.play(run(&start, None), &[&[10], &[5], &[1]]);
    assert!(matches!(record.events.last(), Some(Event::TranceEnded { .. })));
    assert_eq!(
        (scene.character.known.len(), scene.refusal(run(&start, None))),
        (1, Some(Refusal::NotInTrance))
    );
    scene.play(UNDO, &[]);
    assert_eq!(scene.view(), start.view());
    assert_eq!(
        scene.refusal(Command::RunPlan { scripts: vec![], limit: None }),
        Some(Refusal::NothingToRead)
    );
}
