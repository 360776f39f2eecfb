use rules_core::CommonRefusal;
use rules_core::newera::{Command, Mind};
use rules_core::time::{Moment, Seconds};

use crate::support::*;

fn keeping_the_clock(mut scene: Scene) -> Scene {
    scene.table.clock_kept = true;
    scene
}

#[test]
fn a_characters_time_is_the_later_of_the_worlds_and_their_own() {
    let mut scene = mage();
    scene.play(pass(hours(2)), &[]);
    for (world, now) in [(1, 2), (2, 2), (3, 3)] {
        scene.table.world_time = at(hours(world));
        assert_eq!(scene.view().now, at(hours(now)));
    }
}

#[test]
fn an_action_starts_from_the_characters_time() {
    let mut scene = mage();
    scene.table.world_time = Moment(-7200);
    assert_eq!(scene.play(meditate(), &[&[13]]).at, Moment(-7200));
    assert_eq!(scene.play(learn(), &[&[13]]).at, Moment(-3600));
}

#[test]
fn the_worlds_clock_runs_out_a_trance_or_a_wait_with_no_command() {
    for face in [13, 12] {
        let mut scene = mage();
        scene.play(meditate(), &[&[face]]);
        scene.table.world_time = Moment(7199);
        assert_ne!(scene.view().mind, Mind::Awake);
        scene.table.world_time = Moment(7200);
        assert_eq!(scene.view().mind, Mind::Awake);
    }
}

#[test]
fn a_rest_lasts_its_hours_and_counts_towards_a_wait() {
    let mut scene = mage();
    scene.play(meditate(), &[&[1]]);
    scene.play(Command::Rest { seconds: Some(hours(8)) }, &[]);
    assert_eq!(scene.view().mind, Mind::Waiting { left_seconds: hours(16) });
}

#[test]
fn a_rest_of_no_stated_length_lasts_until_the_next_six_in_the_morning() {
    const HOUR: i64 = 3600;
    for (from, to) in [(0, 6), (6 * HOUR - 1, 6), (6 * HOUR, 30), (22 * HOUR, 30), (-20 * HOUR, -18)] {
        let mut scene = mage();
        scene.table.world_time = Moment(from);
        scene.play(Command::Rest { seconds: None }, &[]);
        assert_eq!(scene.view().now, Moment(to * HOUR), "from {from}");
    }
}

#[test]
fn where_the_clock_is_kept_a_rest_ends_a_trance_and_moves_no_clock() {
    let mut scene = keeping_the_clock(mage().entranced(13));
    scene.play(Command::Rest { seconds: Some(hours(8)) }, &[]);
    assert_eq!((scene.view().now, scene.view().mind), (Moment(0), Mind::Awake));
}

#[test]
fn where_the_clock_is_kept_only_the_gm_passes_time() {
    let scene = keeping_the_clock(mage());
    assert_eq!(scene.refusal(pass(hours(1))), Some(CommonRefusal::ClockIsKept.into()));
    assert_eq!(scene.run_by_gm().refusal(pass(hours(1))), None);
}

#[test]
fn being_ahead_of_the_world_shows_only_where_the_clock_is_kept() {
    let mut scene = mage();
    scene.play(meditate(), &[&[13]]);
    assert_eq!(scene.view().ahead_seconds, None);

    let mut scene = keeping_the_clock(scene);
    assert_eq!(scene.view().ahead_seconds, Some(hours(1)));
    scene.table.world_time = at(hours(1));
    assert_eq!(scene.view().ahead_seconds, None);
}

#[test]
fn shifting_with_a_clock_that_went_back_keeps_what_is_left_of_a_trance_or_a_wait() {
    for face in [13, 1] {
        let mut scene = mage().run_by_gm();
        scene.play(meditate(), &[&[face]]);
        let before = scene.view().mind;

        scene.table.world_time = Moment(-100_000);
        scene.play(Command::ShiftTime { seconds: -100_000 }, &[]);
        assert_eq!((scene.view().now, scene.view().mind), (Moment(-96_400), before));
    }
}

#[test]
fn only_the_gm_shifts_stored_times() {
    assert_eq!(mage().refusal(Command::ShiftTime { seconds: -1 }), Some(CommonRefusal::GmOnly.into()));
}

/// JavaScript would round a larger number, perhaps to one that cannot be read back.
#[test]
fn stored_times_stay_within_what_javascript_holds_exactly() {
    const SAFE: i64 = 9_007_199_254_740_991;
    for (seconds, clock) in [(i64::MAX, SAFE), (i64::MIN, -SAFE)] {
        let mut scene = mage().run_by_gm();
        scene.play(pass(Seconds(u32::MAX)), &[]);
        scene.play(Command::ShiftTime { seconds }, &[]);
        assert_eq!(scene.character.state.clock, Some(Moment(clock)));
    }
}
