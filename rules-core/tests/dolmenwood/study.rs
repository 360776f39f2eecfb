use rules_core::dolmenwood::*;

use crate::support::*;

#[test]
fn study_takes_a_week_for_each_rank_and_no_gold() {
    assert_eq!(magician().then(study(MOSS)).project().terms, terms(1, 0));
    assert_eq!(magician().then(study(THORN)).project().terms, terms(2, 0));
}

#[test]
fn the_chances_in_six_for_each_modifier_are_the_same_at_the_start_and_the_end() {
    for (modifier, in_six) in (-3..=3).zip([1, 1, 2, 3, 4, 5, 5]) {
        let scene = magician().with(|it| it.intelligence = modifier);
        let chance = f64::from(in_six) / 6.0;
        assert_eq!(scene.odds(study(MOSS)).chance(), chance, "{modifier}");
        assert_eq!(scene.worked_on(study(MOSS)).odds(FINISH).chance(), chance, "{modifier}");
    }
}

#[test]
fn a_total_of_4_passes_but_a_natural_1_fails_and_a_natural_6_passes() {
    for (modifier, face, passes) in [(0, 3, false), (0, 4, true), (1, 3, true), (3, 1, false), (-3, 6, true)]
    {
        let mut scene = magician().with(|it| it.intelligence = modifier).worked_on(study(MOSS));
        assert_eq!(scene.check(FINISH, &[]).dice.sides, 6);
        scene.play(FINISH, &[&[face]]);
        assert_eq!(scene.knows(MOSS), passes, "{face} {modifier:+}");
        assert_eq!(scene.character.state.projects, []);
    }
}

#[test]
fn a_studied_spell_is_written_nowhere() {
    let mut scene = magician().worked_on(study(MOSS));
    scene.play(FINISH, &[&[4]]);
    assert_eq!(scene.character.books, magician().character.books);
}

fn failed() -> Scene {
    let mut scene = magician().worked_on(study(MOSS));
    scene.play(FINISH, &[&[1]]);
    scene
}

#[test]
fn a_failure_bars_every_route_to_that_spell_and_no_other_spell() {
    let scene = failed().with(|it| it.books.push(book("Other", &[MOSS])));
    for command in [study(MOSS), study_in("Other", MOSS), lesson(MOSS), research(MOSS)] {
        assert_eq!(scene.refusal(command), Some(Refusal::Barred { spell: MOSS.into(), level: 3 }));
    }
    assert_eq!(scene.refusal(study(THORN)), None);
}

#[test]
fn a_bar_lifts_only_above_the_level_at_which_it_fell() {
    for (level, barred) in [(2, true), (3, true), (4, false)] {
        let scene = failed().with(|it| it.level = level);
        assert_eq!(scene.refusal(study(MOSS)).is_some(), barred, "level {level}");
        assert_eq!(scene.view().bars.len(), usize::from(barred));
    }
}

#[test]
fn failing_again_never_lowers_a_bar() {
    for (level, bar) in [(2, 3), (4, 4)] {
        let mut scene = failed().with(|it| it.level = level).overridden().worked_on(study(MOSS));
        scene.play(FINISH, &[&[1]]);
        assert_eq!(scene.character.state.bars, [Bar { spell: spell(MOSS), level: bar }]);
    }
}

#[test]
fn slots_from_items_serve_for_memorising_and_not_for_learning() {
    let scene = magician().with(|it| it.slots[2].max = 1);
    assert_eq!(scene.refusal(study(STORM)), Some(Refusal::RankTooHigh { rank: 3, level: 3 }));
    assert_eq!(scene.with(|it| it.known.push(spell(STORM))).then(memorise(&[STORM])).held(3), [Some(STORM)]);
}

#[test]
fn study_gains_nothing_without_its_book_and_follows_the_book_through_a_move() {
    let mut scene = magician().then(study(MOSS));
    let folio = scene.lose(LOOT);
    let why = Refusal::NotToHand { spell: MOSS.into() };
    let record = scene.gm(downtime(weeks(1)));
    assert_eq!(record.events[1], Event::Stalled { project: scene.project(), why: why.clone() });
    assert_eq!(scene.project().left(), weeks(1));
    assert_eq!(scene.view().projects[0].hindrance, Some(why));

    scene.character.books.push(CarriedBook { uuid: "moved".into(), ..folio });
    assert!(scene.clone().then(Command::Resume { project: scene.project().id }).project().is_ready());
}

#[test]
fn a_level_that_goes_down_keeps_the_work_until_it_is_regained() {
    let scene = magician().worked_on(study(THORN)).with(|it| (it.level, it.slots[1]) = (2, slots(2, 0)));
    assert_eq!(scene.refusal(FINISH), Some(Refusal::RankTooHigh { rank: 2, level: 2 }));
    let mut scene = scene.with(|it| (it.level, it.slots[1]) = (3, slots(2, 1)));
    scene.play(FINISH, &[&[6]]);
    assert!(scene.knows(THORN));
}
