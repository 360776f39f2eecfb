//! The GM's corrections by hand.

use rules_core::CommonRefusal;
use rules_core::newera::*;
use rules_core::time::Seconds;

use crate::support::*;

fn correct(set: impl FnOnce(&mut Correction)) -> Command {
    let mut correction = Correction::default();
    set(&mut correction);
    Command::Correct(correction)
}

fn end_wait() -> Command {
    correct(|it| it.wait_seconds = Some(Seconds::ZERO))
}

fn waiting() -> Scene {
    let mut scene = mage();
    scene.play(meditate(), &[&[8]]);
    scene
}

#[test]
fn the_gm_and_no_one_else_ends_a_wait() {
    assert_eq!(waiting().refusal(end_wait()), Some(CommonRefusal::GmOnly.into()));
    let mut scene = waiting().run_by_gm();
    assert_eq!(scene.play(end_wait(), &[]).events, [Event::Corrected { values: vec![Value::Wait] }]);
    assert_eq!(scene.refusal(meditate()), None);
    assert_eq!(scene.refusal(end_wait()), Some(Refusal::NothingToCorrect));
}

#[test]
fn a_trance_is_given_and_taken_away() {
    let trance = |seconds: Seconds| {
        correct(|it| {
            it.trance = Some(TranceLeft { seconds: Some(seconds), level: Some(17), advantage: Some(true) });
        })
    };
    let mut scene = mage().run_by_gm();
    scene.play(trance(minutes(25)), &[]);
    assert_eq!(
        scene.character.state.trance,
        Some(Trance { until: at(minutes(25)), level: 17, advantage: true })
    );
    let longer = TranceLeft { seconds: Some(minutes(40)), level: None, advantage: None };
    scene.play(correct(|it| it.trance = Some(longer)), &[]);
    assert_eq!(
        scene.character.state.trance,
        Some(Trance { until: at(minutes(40)), level: 17, advantage: true })
    );
    scene.play(trance(Seconds::ZERO), &[]);
    assert_eq!(scene.view().mind, Mind::Awake);
}

#[test]
fn setting_the_clock_keeps_what_is_left_of_a_wait() {
    let mut scene = waiting().run_by_gm();
    let mind = scene.view().mind;
    for ahead in [Seconds::ZERO, hours(30)] {
        scene.play(correct(|it| it.ahead_seconds = Some(ahead)), &[]);
        assert_eq!((scene.view().now, &scene.view().mind), (at(ahead), &mind));
    }
}

#[test]
fn only_a_locked_character_can_await_a_first_cast() {
    let awaits = || correct(|it| it.awaits_first_cast = Some(true));
    assert_eq!(mage().run_by_gm().refusal(awaits()), Some(Refusal::AlreadyUnlocked));
    let mut scene = apprentice().run_by_gm();
    scene.play(awaits(), &[]);
    assert!(scene.character.state.awaits_first_cast);
}

#[test]
fn setting_only_the_advantage_neither_lengthens_a_trance_nor_revives_one() {
    let favour =
        || correct(|it| it.trance = Some(TranceLeft { seconds: None, level: None, advantage: Some(true) }));
    let mut scene = mage().entranced(15).run_by_gm();
    scene.play(pass(minutes(50)), &[]);
    scene.play(favour(), &[]);
    assert_eq!(
        scene.character.state.trance,
        Some(Trance { until: at(hours(1)), level: 15, advantage: true })
    );
    scene.play(pass(minutes(10)), &[]);
    assert_eq!(scene.refusal(favour()), Some(rules_core::newera::Refusal::NotInTrance));
}
