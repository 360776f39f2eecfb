//! The queue of projects.

use rules_core::dolmenwood::{Command, Event, Refusal};
use rules_core::time::Seconds;
use rules_core::{CommonRefusal, RollMode};

use crate::support::*;

fn queue(project: Command) -> Command {
    Command::Queue { project: project.into() }
}

fn planner() -> Scene {
    magician().then(queue(study(MOSS))).then(queue(research(DEW))).then(queue(study(THORN)))
}

#[test]
fn a_queue_shows_its_whole_cost_and_spends_nothing() {
    let scene = planner();
    assert_eq!((scene.view().queue.terms, scene.character.purse.gold), (terms(5, 1_000), 10_000));
    assert_eq!(scene.view().downtime.command, downtime(weeks(5)));
    assert_eq!(scene.refusal(Command::WorkQueue), Some(Refusal::QueueWaits));
    assert_eq!(scene.refusal(queue(study(MOSS))), Some(Refusal::UnderWay { spell: MOSS.into() }));
}

#[test]
fn downtime_works_through_it_with_one_action_for_each_result_and_stops_where_it_runs_out() {
    let mut scene = planner();
    scene.gm(downtime(weeks(4)));
    scene.play(Command::WorkQueue, &[&[1]]);
    assert_eq!((scene.knows(MOSS), scene.character.purse.gold), (false, 9_000));
    scene.play(Command::WorkQueue, &[&[6]]);
    assert_eq!((scene.knows(DEW), scene.project().worked), (true, weeks(1)));
    assert_eq!(scene.refusal(Command::WorkQueue), Some(Refusal::QueueWaits));

    scene.gm(downtime(weeks(1)));
    scene.play(Command::WorkQueue, &[&[6]]);
    assert!(scene.knows(THORN) && scene.character.state.projects.is_empty());
}

#[test]
fn it_stops_at_a_project_that_cannot_be_begun_and_loses_nothing() {
    let mut scene = planner().with(|it| it.purse.gold = 5);
    assert!(!scene.view().queue.affordable);
    scene.gm(downtime(weeks(5)));
    let why = Refusal::TooPoor { cost: 1_000, held: 5 };
    let record = scene.play(Command::WorkQueue, &[&[6]]);
    assert!(matches!(record.events.last(), Some(Event::QueueStopped { why: told, .. }) if *told == why));
    assert_eq!(record.sequel, None);
    assert_eq!((scene.view().queue.projects.len(), scene.refusal(Command::WorkQueue)), (2, Some(why)));

    let project = scene.character.state.queue[1].id.clone();
    let scene = scene.then(Command::MoveUp { project }).then(Command::WorkQueue);
    assert_eq!((scene.project().terms, scene.character.state.downtime), (terms(2, 0), weeks(2)));
}

#[test]
fn a_lesson_holds_the_queue_until_the_gm_agrees() {
    let mut scene = magician().then(queue(lesson(DEW))).then(queue(study(MOSS)));
    scene.gm(downtime(weeks(2)));
    assert_eq!(scene.refusal(Command::WorkQueue), Some(Refusal::QueueWaits));
    scene.gm(Command::Agree { project: scene.project().id, service: String::new() });
    assert!(scene.then(Command::WorkQueue).knows(DEW));
}

/// Plays a command and all that follows from it, with these d6 rolls, and gives the id of each action.
fn followed(scene: &mut Scene, command: Command, faces: &[u8]) -> Vec<String> {
    let mut records = vec![scene.gm(command)];
    for &face in faces {
        let sequel = records.last().and_then(|last| last.sequel.clone()).expect("a step is due");
        records.push(scene.play(sequel, &[&[face]]));
    }
    assert_eq!(records.last().and_then(|last| last.sequel.as_ref()), None);
    records.into_iter().map(|record| record.id).collect()
}

#[test]
fn downtime_is_undone_with_every_step_that_followed_from_it() {
    for named in [false, true] {
        let mut scene = planner();
        let before = scene.view();
        let ids = followed(&mut scene, downtime(weeks(5)), &[1, 6, 6]);
        let middle = Command::Undo { record: Some(ids[1].clone()) };
        assert_eq!(scene.clone().run_by_gm().refusal(middle), Some(CommonRefusal::NotLastAction.into()));

        let undo = scene.gm(Command::Undo { record: named.then(|| ids[0].clone()) });
        assert_eq!(undo.events, [Event::Undone { record: ids[0].clone() }]);
        assert_eq!((scene.view(), scene.character.purse.gold), (before, 10_000));
    }
}

#[test]
fn a_step_is_undone_whole() {
    let mut scene = planner();
    scene.gm(downtime(weeks(5)));
    let before = scene.view();
    let step = scene.play(Command::WorkQueue, &[&[6]]);
    scene.gm(Command::Undo { record: Some(step.id) });
    assert_eq!(scene.view(), before);
}

#[test]
fn the_last_step_can_be_undone_alone() {
    let mut scene = planner();
    let mut ids = followed(&mut scene, downtime(weeks(5)), &[6, 6, 6]);
    scene.gm(Command::Undo { record: ids.pop() });
    assert_eq!([MOSS, DEW, THORN].map(|spell| scene.knows(spell)), [true, true, false]);
    assert!(scene.project().is_ready());
}

#[test]
fn a_step_that_comes_after_an_edit_to_the_same_value_stands_alone() {
    let mut scene = planner();
    scene.gm(downtime(weeks(5)));
    assert!(scene.play(Command::WorkQueue, &[&[6]]).chain.is_some());
    scene.character.purse.gold = 77;
    assert_eq!(scene.play(Command::WorkQueue, &[&[6]]).chain, None);
    scene.gm(UNDO);
    assert_eq!((scene.knows(MOSS), scene.knows(DEW), scene.character.purse.gold), (true, false, 77));
}

#[test]
fn the_undo_of_a_chain_is_as_private_as_its_most_private_action() {
    let mut scene = planner();
    scene.gm(downtime(Seconds::DAY));
    scene.table.chosen_mode = Some(RollMode::Gm);
    let secret = scene.gm(downtime(Seconds::DAY * 6)).audience;
    scene.table.chosen_mode = None;
    assert!(scene.play(Command::WorkQueue, &[&[6]]).audience.is_everyone());
    assert_eq!(scene.gm(UNDO).audience, secret);
}

#[test]
fn a_step_that_readies_the_next_project_is_as_private_as_any_roll() {
    let mut scene = planner().run_by_gm();
    (scene.table.roll_mode, scene.table.user, scene.table.owners) =
        (RollMode::Own, "gm".into(), vec!["player".into()]);
    scene.play(downtime(weeks(5)), &[]);
    let step = scene.play(Command::WorkQueue, &[&[6]]);
    assert!(step.sequel.is_some() && !scene.seen_by("player").table.sees(&step.audience));
}

#[test]
fn the_service_that_the_gm_names_for_a_queued_lesson_is_suggested_at_its_turn() {
    let service = "Mend the thatch".to_owned();
    let lesson =
        Command::Lesson { spell: spell(DEW).key, mentor: None, book: None, service: service.clone() };
    let mut scene = magician();
    scene.gm(queue(lesson));
    scene.gm(downtime(weeks(1)));
    let project = scene.project().id;
    let offer = scene.run_by_gm().view().projects.remove(0).agree;
    assert_eq!(offer.map(|offer| offer.command), Some(Command::Agree { project, service }));
}
