//! Odds in percent, from critical failure to critical success, under the default settings.

use rules_core::check::Odds;
use rules_core::newera::{Circumstances, Command, Difficulty};

use crate::support::*;

#[track_caller]
fn assert_percent(odds: Odds, expected: [f64; 4]) {
    assert_eq!(in_order(odds).map(|chance| (chance * 1e8).round() / 1e6), expected);
}

fn reader(modifier: i16, difficulty: u8, meditation_level: i32) -> Scene {
    let mut scene = mage().entranced(meditation_level);
    scene.psionic().modifier = modifier;
    scene.script().difficulty = Some(Difficulty::clamped(difficulty));
    scene
}

#[test]
fn meditating_at_plus_0_succeeds_two_times_in_five() {
    assert_percent(mage().odds(meditate()), [10., 50., 35., 5.]);
}

#[test]
fn meditating_at_plus_3_fails_critically_only_on_a_1() {
    let mut scene = mage();
    scene.character.intelligence = 3;
    assert_percent(scene.odds(meditate()), [5., 40., 50., 5.]);
}

#[test]
fn a_meditation_level_above_the_difficulty_fails_only_on_a_1() {
    assert_percent(reader(5, 10, 13).odds(learn()), [0., 5., 90., 5.]);
}

#[test]
fn a_meditation_level_below_the_difficulty_leaves_it_to_the_die() {
    assert_percent(reader(5, 15, 13).odds(learn()), [5., 40., 50., 5.]);
}

#[test]
fn a_meditation_level_equal_to_the_difficulty_fails_only_on_a_1() {
    assert_percent(reader(5, 15, 15).odds(learn()), [0., 5., 90., 5.]);
}

#[test]
fn a_legendary_spell_at_plus_5_needs_a_20() {
    assert_percent(reader(5, 25, 13).odds(learn()), [45., 50., 0., 5.]);
}

#[test]
fn advantage_out_of_reach_succeeds_on_either_20() {
    let command = learn_with(Circumstances { advantage: true, ..Circumstances::default() });
    assert_percent(reader(3, 25, 23).odds(command), [0.25, 90., 9.75, 0.]);
}

#[test]
fn honing_at_plus_2_succeeds_three_times_in_twenty() {
    let mut scene = mage().entranced(13);
    scene.script().spell.level = 3;
    assert_percent(scene.check(learn(), &[&[10]]).odds(), [35., 50., 10., 5.]);
}

#[test]
fn an_interrupted_action_is_sure_to_fail() {
    assert_percent(mage().odds(meditate_with(broken_after(minutes(5)))), [0., 100., 0., 0.]);
    assert_percent(mage().entranced(20).odds(learn_with(broken_after(minutes(5)))), [0., 100., 0., 0.]);
}

#[test]
fn a_command_with_no_check_is_sure_to_succeed() {
    assert_percent(mage().odds(Command::Rest { seconds: None }), [0., 0., 100., 0.]);
}
