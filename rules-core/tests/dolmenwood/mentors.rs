use rules_core::dolmenwood::*;

use crate::support::*;

#[test]
fn a_lesson_takes_one_week_at_any_rank_with_no_gold_or_roll_and_is_written_down() {
    let scene = magician().worked_on(lesson(MIST));
    assert_eq!(scene.project().terms, terms(1, 0));
    let scene = scene.then(FINISH);
    assert!(scene.knows(MIST));
    assert_eq!(scene.pages(0), [GLOW, HUSH, MIST]);
}

#[test]
fn a_players_lesson_waits_for_the_gm_whose_service_stays_until_cleared() {
    let mut scene = magician().then(lesson_from(MENTOR, DEW, "Nothing at all"));
    scene.gm(downtime(days(3)));
    assert_eq!((scene.project().left(), scene.view().services), (weeks(1), vec![]));

    let agree = Command::Agree { project: scene.project().id, service: " Fetch a toad ".into() };
    scene.gm(agree.clone());
    assert_eq!(scene.project().left(), days(4));
    assert_eq!(scene.clone().run_by_gm().refusal(agree), Some(Refusal::Settled));

    scene.gm(downtime(days(4)));
    scene.play(FINISH, &[]);
    let Service { id, mentor, text } = scene.view().services.remove(0);
    assert_eq!((&*mentor, &*text), (MENTOR, "Fetch a toad"));
    scene.gm(Command::ClearService { service: id });
    assert_eq!(scene.view().services, []);
}

#[test]
fn agreeing_does_not_pause_what_the_player_has_begun_meanwhile() {
    let mut scene = magician().then(lesson(DEW)).then(study(MOSS));
    scene.gm(Command::Agree { project: scene.project().id, service: String::new() });
    assert_eq!(scene.character.state.running().unwrap().work, Work::Study { spell: spell(MOSS) });
}

#[test]
fn a_mentor_with_no_sheet_teaches_what_the_gm_lists_and_the_highest_mentor_is_chosen() {
    let mut scene = magician();
    scene.gm(describe_mentor(" The Heron ", 9, &[DEW, DEW, GLOW]));
    let heron = scene.view().mentors.remove(1);
    assert_eq!((&*heron.name, heron.level, heron.spells.len()), ("The Heron", Some(9), 1));
    assert_eq!(Routes::of(&scene, &spell(DEW), None).mentor.unwrap(), "The Heron");
    scene.gm(Command::RemoveMentor { mentor: heron.id });
    assert_eq!(Routes::of(&scene, &spell(DEW), None).mentor.unwrap(), MENTOR);
}

#[test]
fn a_deleted_mentor_keeps_their_name_and_another_can_take_up_the_lesson() {
    let mut scene =
        magician().run_by_gm().then(lesson(DEW)).then(downtime(days(2))).with(|it| it.teachers.clear());
    scene.gm(downtime(days(5)));
    let View { mentors, projects, .. } = scene.view();
    assert_eq!((&*mentors[0].name, mentors[0].level), (MENTOR, None));
    assert_eq!((&projects[0].hindrance, projects[0].left_seconds), (&Some(Refusal::MissingMentor), days(5)));

    scene.gm(describe_mentor("The Heron", 9, &[DEW]));
    scene.gm(Command::Resume { project: scene.project().id });
    assert!(scene.then(FINISH).knows(DEW));
}

#[test]
fn with_no_room_for_another_copy_one_that_is_to_hand_will_do() {
    let mut scene = magician();
    scene.lose(OWN);
    assert_eq!(scene.refusal(research(MOSS)), None);
    let scene = scene.worked_on(lesson(MOSS)).then(FINISH);
    assert!(scene.knows(MOSS));
    assert_eq!(scene.pages(0), [MOSS, THORN, STORM]);
}

fn with_second_mentor(level: u8) -> Scene {
    let mut scene = magician();
    scene.gm(describe_mentor("The Heron", level, &[DEW]));
    scene
}

#[test]
fn the_mentor_who_was_chosen_gives_the_lesson_though_another_is_greater() {
    let mut scene = with_second_mentor(12);
    let routes = Routes::of(&scene, &spell(DEW), Some(MENTOR));
    assert_eq!(routes.mentor.as_deref(), Some(MENTOR));
    scene.play(routes.lesson.offer.command, &[]);
    assert!(matches!(scene.project().work, Work::Lesson { mentor, .. } if mentor == MENTOR));
}

#[test]
fn only_a_mentor_of_high_enough_level_takes_over_a_lesson() {
    for (level, worked) in [(1, days(0)), (6, days(7))] {
        let mut scene = with_second_mentor(level);
        scene.gm(Routes::of(&scene, &spell(DEW), Some(MENTOR)).lesson.offer.command);
        scene.gm(Command::RemoveMentor { mentor: MENTOR.into() });
        scene.gm(downtime(weeks(1)));
        assert_eq!(scene.project().worked, worked);
    }
}

#[test]
fn no_one_is_their_own_mentor() {
    let scene = magician().with(|it| it.uuid = "Odo".into()).overridden();
    assert_eq!(scene.refusal(add_mentor("Odo")), Some(rules_core::dolmenwood::Refusal::OwnMentor));
}

#[test]
fn a_lesson_that_was_only_asked_for_is_rejected_or_withdrawn_and_not_abandoned() {
    for by_gm in [true, false] {
        let mut scene = magician().then(lesson(DEW));
        scene.table.gm = by_gm;
        let project = scene.project();
        let record = scene.play(Command::Abandon { project: project.id.clone() }, &[]);
        assert_eq!(record.events, [Event::Declined { project, by_gm }]);
    }
}

#[test]
fn the_gm_adds_a_spell_once_to_a_mentor_with_no_sheet() {
    let mut scene = with_second_mentor(9);
    let teach = Command::TeachMentor { mentor: scene.view().mentors[1].id.clone(), source: MIST.into() };
    assert!(scene.refusal(teach.clone()).is_some());
    scene.gm(teach.clone());
    assert_eq!(scene.view().mentors[1].spells.len(), 2);
    assert!(scene.run_by_gm().refusal(teach).is_some());
}
