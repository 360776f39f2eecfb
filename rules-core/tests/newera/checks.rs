use rules_core::check::Degree::*;
use rules_core::check::{Criticals, Modifier, Reason};
use rules_core::newera::{Circumstances, NewEra, Refusal};
use rules_core::{CommonRefusal, Outcome, Ruleset};

use crate::support::*;

fn edges(advantage: bool, disadvantage: bool) -> Circumstances {
    Circumstances { advantage, disadvantage, ..Circumstances::default() }
}

#[test]
fn a_tie_succeeds_and_one_less_fails() {
    assert_eq!(mage().degree(meditate(), 13), Success);
    assert_eq!(mage().degree(meditate(), 12), Failure);
}

#[test]
fn missing_by_ten_is_a_failure_and_by_eleven_a_critical_failure() {
    assert_eq!(mage().degree(meditate(), 3), Failure);
    assert_eq!(mage().degree(meditate(), 2), CriticalFailure);
}

#[test]
fn no_margin_makes_a_critical_success() {
    assert_eq!(mage().degree(meditate_with(modified(40)), 19), Success);
}

#[test]
fn a_natural_20_raises_the_result_one_degree() {
    for (modifier, degree) in [(-7, CriticalSuccess), (-8, Success), (-17, Success), (-18, Failure)] {
        assert_eq!(mage().degree(meditate_with(modified(modifier)), 20), degree, "at {modifier}");
    }
}

#[test]
fn a_natural_1_lowers_the_result_one_degree() {
    for (modifier, degree) in [(12, Failure), (11, CriticalFailure), (0, CriticalFailure)] {
        assert_eq!(mage().degree(meditate_with(modified(modifier)), 1), degree, "at {modifier}");
    }
}

#[test]
fn with_natural_criticals_only_a_20_or_a_1_is_critical() {
    let mut scene = mage();
    scene.house.criticals = Criticals::Natural;
    for (modifier, face, degree) in
        [(-40, 20, CriticalSuccess), (40, 1, CriticalFailure), (-40, 2, Failure), (40, 19, Success)]
    {
        assert_eq!(scene.degree(meditate_with(modified(modifier)), face), degree, "a {face} at {modifier}");
    }
}

#[test]
fn a_roll_names_the_die_only_when_the_die_changed_the_degree() {
    for (modifier, face, reason, twist) in [
        (0, 13, Reason::Met, None),
        (0, 20, Reason::Met, Some(Reason::RaisedByDie)),
        (5, 1, Reason::Missed, Some(Reason::LoweredByDie)),
        (0, 1, Reason::MissedBadly, None),
    ] {
        let roll = mage().check(meditate_with(modified(modifier)), &[]).grade(&[face]).unwrap();
        assert_eq!((roll.reason, roll.twist), (reason, twist), "a {face} at {modifier}");
    }
}

#[test]
fn advantage_keeps_the_higher_die_and_disadvantage_the_lower() {
    for faces in [[4, 17], [17, 4]] {
        let kept = |edges| mage().check(meditate_with(edges), &[]).grade(&faces).unwrap().natural;
        assert_eq!(kept(edges(true, false)), 17);
        assert_eq!(kept(edges(false, true)), 4);
    }
}

#[test]
fn advantage_and_disadvantage_cancel() {
    assert_eq!(mage().check(meditate_with(edges(true, true)), &[]), mage().check(meditate(), &[]));
}

#[test]
fn a_situational_modifier_is_a_term_of_its_own() {
    assert_eq!(
        mage().check(meditate_with(modified(-2)), &[]).modifiers,
        [Modifier { source: "intelligence", value: 0 }, Modifier { source: "situational", value: -2 }]
    );
}

#[test]
fn faces_that_the_dice_cannot_show_are_refused() {
    for (command, faces) in [
        (meditate(), vec![vec![0]]),
        (meditate(), vec![vec![21]]),
        (meditate(), vec![vec![]]),
        (meditate(), vec![vec![5, 6]]),
        (meditate(), vec![vec![5], vec![6]]),
        (meditate_with(edges(true, false)), vec![vec![5]]),
        (meditate_with(edges(false, true)), vec![vec![5, 21]]),
        (pass(hours(1)), vec![vec![5]]),
    ] {
        let outcome = NewEra::resolve(&mage(), &command, RECORD, &faces);
        assert!(
            matches!(outcome, Outcome::Refused(Refusal::Common(CommonRefusal::WrongDice))),
            "{faces:?} for {command:?}"
        );
    }
}
