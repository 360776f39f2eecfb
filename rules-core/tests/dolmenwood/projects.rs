use rules_core::dolmenwood::*;
use rules_core::time::Seconds;

use crate::support::*;

#[test]
fn a_project_is_ready_on_its_last_second_and_not_before() {
    let scene = magician().run_by_gm().then(study(MOSS)).then(downtime(weeks(1) - Seconds(1)));
    assert_eq!(scene.refusal(FINISH), Some(Refusal::WorkLeft { left_seconds: Seconds(1) }));
    assert_eq!(scene.view().projects[0].finish, None);
    let scene = scene.then(downtime(Seconds(1)));
    assert!(scene.view().projects[0].finish.as_ref().unwrap().prospect.is_open());
    assert!(!scene.knows(MOSS));
}

#[test]
fn a_fortnight_of_adventuring_with_nightly_rests_adds_nothing() {
    for clock_kept in [true, false] {
        let mut scene = magician().then(study(MOSS));
        scene.table.clock_kept = clock_kept;
        for day in 1..=14 {
            scene.gm(Command::PassTime { seconds: hours(16) });
            scene.play(REST, &[]);
            scene.table.world_time = at(days(day));
        }
        assert_eq!(scene.project().worked, Seconds::ZERO);
    }
}

#[test]
fn one_project_runs_and_the_paused_keep_their_progress() {
    let left = |scene: &Scene| {
        scene.view().projects.iter().map(|it| (it.left_seconds, it.running)).collect::<Vec<_>>()
    };
    let scene = magician().run_by_gm().then(study(MOSS)).then(downtime(days(2)));
    let first = scene.project().id;
    let scene = scene.then(study(THORN)).then(downtime(days(3)));
    assert_eq!(left(&scene), [(days(5), false), (days(11), true)]);
    let scene = scene.then(Command::Pause).then(downtime(days(1)));
    assert_eq!(left(&scene), [(days(5), false), (days(11), false)]);
    assert_eq!(left(&scene.then(Command::Resume { project: first })), [(days(4), true), (days(11), false)]);
}

#[test]
fn spare_downtime_waits_for_the_next_project_until_it_is_ended_or_combat_begins() {
    let scene = magician().run_by_gm().then(study(MOSS)).then(downtime(days(10)));
    assert_eq!(scene.view().downtime_seconds, days(3));
    let worked = |scene: Scene| scene.then(study(THORN)).character.state.projects[1].worked;
    assert_eq!(worked(scene.clone()), days(3));
    for end in [Command::EndDowntime, Command::EnterCombat] {
        assert_eq!(worked(scene.clone().then(end)), Seconds::ZERO);
    }
}

#[test]
fn a_setting_lets_players_take_and_end_downtime() {
    let mut scene = magician();
    scene.house.players_take_downtime = true;
    assert_eq!(
        scene.then(downtime(days(1))).then(Command::EndDowntime).view().downtime_seconds,
        Seconds::ZERO
    );
}

#[test]
fn rest_and_downtime_move_the_characters_clock_only_where_the_worlds_is_not_kept() {
    let short = Command::Rest { seconds: Some(hours(8)) };
    for (command, length) in [(REST, hours(6)), (short, hours(8)), (downtime(days(2)), days(2))] {
        let mut scene = magician().run_by_gm();
        assert_eq!(scene.clone().then(command.clone()).view().now, at(Seconds::ZERO));
        scene.table.clock_kept = false;
        let view = scene.then(command).view();
        assert_eq!((view.now, view.ahead_seconds), (at(length), None));
    }
}

#[test]
fn abandoning_refunds_nothing() {
    let mut scene = magician().then(research(DEW));
    scene.play(Command::Abandon { project: scene.project().id }, &[]);
    let Character { purse, state, .. } = scene.character;
    assert_eq!((purse.gold, state.projects, state.running), (9_000, vec![], None));
}

#[test]
fn a_finished_project_whose_book_is_gone_or_full_waits_for_another_and_rolls_nothing() {
    let ready = magician().worked_on(research(DEW));
    let gone = ready.clone().with(|it| drop(it.books.remove(0)));
    let full = ready.with(|it| it.books[0] = book(OWN, &[GLOW, HUSH, MIST]));
    for (scene, why) in
        [(gone, Refusal::BookGone { spell: DEW.into() }), (full, Refusal::BookFull { book: OWN.into() })]
    {
        assert_eq!(scene.refusal(FINISH), Some(why));
        assert_eq!(scene.refusal(FINISH_ELSEWHERE), Some(Refusal::NoRoom { books: 1 }));
        let mut scene = scene.then(Command::BuyBook);
        scene.play(scene.view().projects.remove(0).finish_elsewhere.unwrap().command, &[&[2]]);
        assert_eq!(scene.pages(scene.character.books.len() - 1), [DEW]);
        assert_eq!(scene.character.purse.gold, 8_900);
    }
}

#[test]
fn a_project_follows_its_book_through_a_move_and_past_a_full_duplicate() {
    let scene = magician().worked_on(lesson(DEW)).with(|it| {
        it.books[0].uuid = "moved".into();
        it.books.insert(0, book(OWN, &[GLOW, HUSH, MIST]));
    });
    assert_eq!(scene.then(FINISH).pages(1), [GLOW, HUSH, DEW]);
}

#[test]
fn a_spell_that_the_gm_wrote_meanwhile_is_not_written_twice_unless_it_is_ciphered() {
    let scene = magician().worked_on(lesson(DEW)).with(|it| it.books[0] = book(OWN, &[GLOW, DEW]));
    assert_eq!(scene.clone().then(FINISH).pages(0), [GLOW, DEW]);
    let scene = scene.with(|it| it.books[0].book.pages[1].ciphered = true).then(Command::BuyBook);
    assert_eq!(scene.then(FINISH_ELSEWHERE).pages(2), [DEW]);
}

#[test]
fn a_spell_gained_meanwhile_is_finished_with_no_roll_and_no_second_copy() {
    for command in [study(MOSS), lesson(MOSS), research(MOSS)] {
        let scene = magician().worked_on(command).with(|it| it.known.push(spell(MOSS))).then(FINISH);
        assert_eq!(
            (scene.character.known, scene.character.state.projects),
            (spells(&[GLOW, HUSH, MOSS]), vec![])
        );
    }
}
