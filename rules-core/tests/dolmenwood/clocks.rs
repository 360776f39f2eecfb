//! Time adds up, whatever happens to the clock that it is read from.

use proptest::prelude::*;
use rules_core::Table;
use rules_core::dolmenwood::*;
use rules_core::time::{Moment, Seconds};
use rules_core::travel::arrive;

use crate::bonuses::on;
use crate::common::random::{seeded, table};
use crate::properties::play_out;
use crate::strategies::campaign;
use crate::support::*;

/// What is left of each running bonus, of the downtime and of the character's lead, and whether they may memorise.
fn times_left(scene: &Scene) -> (Vec<Seconds>, Seconds, Seconds, bool) {
    let view = scene.seen_by("player").view();
    let bonuses = on("ally", scene, &[]).received.iter().map(|bonus| bonus.left_seconds).collect();
    (bonuses, view.downtime_seconds, scene.table.world_time.until(view.now), view.memorise.is_open())
}

/// A caster with a bonus running, after a campaign in the world "home" that leaves its clock within bounds.
fn played(home: Table, moves: Vec<crate::strategies::Move>) -> Option<Scene> {
    let scene = Scene { table: home, ..caster() }.then(bestow(&["ally"], Statistic::Attack, 1, weeks(12)));
    let within = |time: Moment| time.0.abs() < 1 << 40;
    let scenes = play_out(scene, moves).map(|played| played.after);
    scenes.take_while(|scene| within(scene.view().now) && within(scene.table.world_time)).last()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_character_arrives_in_another_world_with_the_times_that_they_left_with(
        home in table("home"), abroad in table("abroad"), moves in campaign(),
    ) {
        let Some(left) = played(home, moves) else { return Ok(()) };
        let mut arrived = Scene { table: abroad, ..left.clone() };
        arrived.character.state = arrive(&left.character.state, &left.table, &arrived.table);
        prop_assert_eq!(times_left(&arrived), times_left(&left));
    }

    #[test]
    fn one_who_comes_with_no_word_of_their_clock_has_no_time_left(
        home in table("home"), abroad in table("abroad"), moves in campaign(),
    ) {
        let Some(left) = played(home, moves) else { return Ok(()) };
        let copied = Scene { table: abroad, ..left.clone() };
        prop_assert_eq!(times_left(&copied), (vec![], Seconds::ZERO, Seconds::ZERO, times_left(&left).3));
    }

    #[test]
    fn switching_the_clock_setting_changes_no_time_left(home in table("home"), moves in campaign()) {
        let Some(before) = played(home, moves) else { return Ok(()) };
        let mut after = before.clone();
        after.table.clock_kept ^= true;
        prop_assert_eq!(times_left(&after), times_left(&before));
    }
}

#[test]
fn back_in_their_own_world_the_time_since_has_passed() {
    let mut left = caster().then(bestow(&["ally"], Statistic::Attack, 1, hours(3)));
    left.table.world = "home".into();
    let mut later = left.clone();
    later.table.world_time = at(hours(1));
    later.character.state = arrive(&left.character.state, &left.table, &later.table);
    assert_eq!(times_left(&later).0, [hours(2)]);
}

#[test]
fn a_bonus_stored_on_its_casters_clock_keeps_what_it_had_left() {
    let mut scene = caster().then(bestow(&["ally"], Statistic::Attack, 1, weeks(2) + hours(1)));
    scene.character.state.clock = Some(at(weeks(2)));
    (scene.table.clock_kept, scene.table.world) = (false, "home".into());
    assert_eq!(times_left(&scene).0, [hours(1)]);
}

#[test]
fn a_mentor_who_has_no_sheet_in_the_new_world_stays_as_one_with_none() {
    let mut scene = magician();
    let absent_mentors = std::mem::take(&mut scene.character.teachers);
    scene.character.state.resettle(&Moved { absent_mentors, old_uuid: "old".into(), new_uuid: "new".into() });
    assert_eq!((scene.view().mentors[0].level, scene.refusal(lesson(DEW))), (Some(6), None));
}

#[test]
fn unused_downtime_ends_when_the_worlds_clock_moves_on_for_another_reason() {
    let mut scene = magician().then(study(MOSS));
    scene.gm(downtime(weeks(12)));
    for (moved, left) in [
        (minutes(59), weeks(11)),
        (days(2), Seconds::ZERO),
        (weeks(12), weeks(11)),
        (weeks(12) + days(2), Seconds::ZERO),
    ] {
        scene.table.world_time = at(moved);
        assert_eq!(scene.view().downtime_seconds, left, "after {moved:?}");
        assert_eq!(scene.clone().then(study(THORN)).character.state.projects[1].worked, left.min(weeks(2)));
    }
}

#[test]
fn unused_downtime_ends_when_time_is_passed() {
    let mut scene = magician();
    scene.gm(downtime(weeks(1)));
    scene.gm(Command::PassTime { seconds: days(1) });
    assert_eq!(scene.view().downtime_seconds, Seconds::ZERO);
}

#[test]
fn unused_downtime_ends_with_a_night_that_follows_a_day_of_spells() {
    let mut scene = magician();
    scene.gm(downtime(weeks(4)));
    scene = scene.then(REST);
    assert_eq!(scene.view().downtime_seconds, weeks(4));
    scene = scene.then(memorise(&[GLOW])).then(REST);
    assert_eq!(scene.view().downtime_seconds, Seconds::ZERO);
}

#[test]
fn a_night_ends_the_bonuses_that_it_outlasts_though_nobody_moves_a_kept_clock() {
    for (length, left) in [(minutes(10), vec![]), (weeks(1), vec![weeks(1)])] {
        let scene =
            magician().then(memorise(&[GLOW, HUSH])).then(bestow(&["ally"], Statistic::Attack, 1, length));
        assert!(scene.table.clock_kept);
        assert_eq!(times_left(&scene.then(REST)).0, left);
    }
}
