//! The GM's corrections by hand.

use rules_core::CommonRefusal;
use rules_core::dolmenwood::*;
use rules_core::time::{Moment, Seconds};

use crate::support::*;

fn correct(set: impl FnOnce(&mut Correction)) -> Command {
    let mut correction = Correction::default();
    set(&mut correction);
    Command::Correct(correction)
}

fn progress(scene: &Scene, worked_seconds: Seconds) -> Command {
    correct(|it| it.progress.push(Worked { project: scene.project().id, worked_seconds }))
}

#[test]
fn the_gm_and_no_one_else_lifts_a_bar() {
    let lift = || correct(|it| it.lift_bars.push(key(MOSS)));
    let mut scene = magician().worked_on(study(MOSS));
    scene.play(FINISH, &[&[1]]);
    assert_eq!(scene.refusal(lift()), Some(CommonRefusal::GmOnly.into()));
    assert_eq!(scene.gm(lift()).events, [Event::Corrected { values: vec![Value::Bars] }]);
    assert_eq!(scene.refusal(study(MOSS)), None);
    assert_eq!(scene.run_by_gm().refusal(lift()), Some(Refusal::NothingToCorrect));
}

#[test]
fn progress_is_set_from_none_to_all_and_no_further() {
    let mut scene = magician().then(study(MOSS)).run_by_gm();
    let too_much = progress(&scene, weeks(1) + Seconds(1));
    assert_eq!(scene.refusal(too_much), Some(Refusal::TooMuchWork { limit_seconds: weeks(1) }));

    scene.gm(progress(&scene, weeks(1)));
    assert_eq!((scene.refusal(FINISH), &scene.character.state.running), (None, &None));
    scene.gm(progress(&scene, days(2)));
    assert_eq!(scene.refusal(FINISH), Some(Refusal::WorkLeft { left_seconds: days(5) }));
}

#[test]
fn a_lesson_that_is_not_agreed_has_no_progress_to_set() {
    let scene = magician().then(lesson(DEW)).run_by_gm();
    assert_eq!(scene.refusal(progress(&scene, days(1))), Some(Refusal::NotAgreed));
}

#[test]
fn downtime_that_is_set_waits_for_the_next_project() {
    let mut scene = magician();
    scene.gm(correct(|it| it.downtime_seconds = Some(days(3))));
    assert_eq!(scene.then(study(MOSS)).project().worked, days(3));
}

#[test]
fn a_forgotten_memorising_can_be_done_again_and_its_hour_given_back() {
    let mut scene = magician().then(memorise(&[GLOW]));
    scene.gm(correct(|it| (it.forget_memorising, it.ahead_seconds) = (true, Some(Seconds::ZERO))));
    assert_eq!((scene.refusal(memorise(&[HUSH])), scene.view().ahead_seconds), (None, None));
}

#[test]
fn giving_the_hour_back_allows_no_second_memorising_that_day() {
    let mut scene = magician();
    (scene.table.clock_kept, scene.table.world_time) = (true, Moment(6 * 3600 + 1800));
    scene.gm(memorise(&[GLOW]));
    scene.gm(correct(|it| it.ahead_seconds = Some(Seconds::ZERO)));
    assert_eq!(scene.refusal(memorise(&[HUSH])), Some(Refusal::NotRested));
    scene.gm(REST);
    assert_eq!(scene.view().now, at(hours(30)));
}
