//! The queue of projects.

use rules_core::dolmenwood::{Command, Event, Refusal};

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

#[test]
fn a_step_is_undone_whole() {
    let mut scene = planner();
    scene.gm(downtime(weeks(5)));
    let before = scene.view();
    scene.play(Command::WorkQueue, &[&[6]]);
    scene.gm(Command::Undo { record: None });
    assert_eq!(scene.view(), before);
}
