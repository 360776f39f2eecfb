use rules_core::dice::Keep;
use rules_core::newera::{Circumstances, Command, Event, Mind, Refusal, Trance, TranceEnd};
use rules_core::time::Seconds;

use crate::support::*;

#[test]
fn the_player_chooses_intelligence_or_wisdom_against_13() {
    let mut scene = mage();
    (scene.character.intelligence, scene.character.wisdom) = (3, -1);
    for (command, modifier) in [(meditate(), 3), (meditate_wisely(), -1)] {
        let check = scene.check(command, &[]);
        assert_eq!((check.dice.sides, check.modifier(), check.difficulty), (20, modifier, 13));
    }
}

#[test]
fn meditating_takes_an_hour_whatever_the_result() {
    for face in [1, 12, 13, 20] {
        let mut scene = mage();
        scene.play(meditate(), &[&[face]]);
        assert_eq!(scene.view().now, at(hours(1)), "on a {face}");
    }
}

#[test]
fn a_success_gives_a_further_hour_of_trance_at_the_total() {
    let mut scene = mage();
    scene.play(meditate_with(modified(2)), &[&[15]]);
    assert_eq!(
        scene.character.state.trance,
        Some(Trance { until: at(hours(2)), level: 17, advantage: false })
    );
}

#[test]
fn a_critical_success_gives_advantage_on_every_learn_spell_check() {
    let mut scene = mage();
    scene.play(meditate(), &[&[20]]);
    assert_eq!(
        scene.character.state.trance,
        Some(Trance { until: at(hours(2)), level: 20, advantage: true })
    );

    scene.play(learn(), &[&[1, 1]]);
    assert_eq!(scene.check(learn(), &[]).dice.keep, Keep::Higher);
    assert_eq!(scene.check(meditate(), &[]).dice.keep, Keep::Only);
}

#[test]
fn disadvantage_cancels_the_advantage_of_a_trance() {
    let mut scene = mage();
    scene.play(meditate(), &[&[20]]);
    let hampered = learn_with(Circumstances { disadvantage: true, ..Circumstances::default() });
    assert_eq!(scene.check(hampered, &[]).dice.keep, Keep::Only);
}

#[test]
fn a_failure_bars_an_hour_and_a_critical_failure_a_day_to_the_last_second() {
    for (face, wait) in [(12, hours(1)), (2, hours(24))] {
        let mut scene = mage();
        scene.play(meditate(), &[&[face]]);
        assert_eq!(scene.refusal(meditate()), Some(Refusal::MustWait { left_seconds: wait }));

        scene.play(pass(Seconds(wait.0 - 1)), &[]);
        assert_eq!(scene.refusal(meditate()), Some(Refusal::MustWait { left_seconds: Seconds(1) }));

        scene.play(pass(Seconds(1)), &[]);
        assert_eq!(scene.refusal(meditate()), None);
    }
}

#[test]
fn a_trance_lasts_to_its_last_second_and_then_runs_out() {
    let mut scene = mage().entranced(15);
    scene.play(pass(Seconds(3599)), &[]);
    assert!(matches!(scene.view().mind, Mind::SemiConscious { left_seconds: Seconds(1), .. }));

    let record = scene.play(pass(Seconds(1)), &[]);
    assert_eq!(record.events.last(), Some(&Event::TranceEnded { cause: TranceEnd::RanOut }));
    assert_eq!(scene.view().mind, Mind::Awake);
}

#[test]
fn no_one_meditates_in_combat() {
    let mut scene = mage();
    scene.character.in_combat = true;
    assert_eq!(scene.refusal(meditate()), Some(Refusal::InCombat));
}

#[test]
fn meditating_anew_ends_the_trance_even_if_it_fails() {
    let mut scene = mage().entranced(19);
    let record = scene.play(meditate(), &[&[5]]);
    assert_eq!(record.events[0], Event::TranceEnded { cause: TranceEnd::MeditatedAnew });
    assert_eq!(scene.character.state.trance, None);
}

#[test]
fn a_new_trance_replaces_a_better_one() {
    let mut scene = mage().entranced(19);
    scene.play(meditate(), &[&[13]]);
    assert!(matches!(scene.view().mind, Mind::SemiConscious { level: Some(13), .. }));
}

#[test]
fn resting_combat_and_waking_each_end_a_trance() {
    for (command, cause) in [
        (Command::Rest { seconds: Some(minutes(1)) }, TranceEnd::Rested),
        (Command::EnterCombat, TranceEnd::Combat),
        (Command::Wake, TranceEnd::Woke),
    ] {
        let mut scene = mage().entranced(15);
        assert_eq!(scene.play(command, &[]).events, [Event::TranceEnded { cause }]);
        assert_eq!(scene.view().mind, Mind::Awake);
    }
}

#[test]
fn someone_awake_cannot_wake() {
    assert_eq!(mage().refusal(Command::Wake), Some(Refusal::NotInTrance));
}

#[test]
fn one_command_sits_out_the_wait_and_meditates_again() {
    let mut scene = mage();
    scene.play(meditate(), &[&[10]]);
    let again = scene.view().wait_and_meditate.unwrap().command;
    let mut kept = scene.clone();
    kept.table.clock_kept = true;
    assert_eq!(kept.view().wait_and_meditate, None);

    scene.play(again, &[&[15]]);
    assert_eq!(scene.view().now, at(hours(3)));
    assert_eq!(scene.character.state.trance.unwrap().level, 15);
}
