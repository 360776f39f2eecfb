use rules_core::dolmenwood::Statistic::*;
use rules_core::dolmenwood::*;
use rules_core::time::Seconds;

use crate::support::*;

const CASTER: &str = "caster";
const ALLY: &str = "ally";

fn after(casts: &[(Statistic, i8, Seconds)]) -> Scene {
    casts.iter().fold(magician(), |scene, &(statistic, amount, seconds)| {
        scene.with(|it| it.slots = caster().character.slots).then(bestow(&[ALLY], statistic, amount, seconds))
    })
}

pub(crate) fn on(uuid: &str, scene: &Scene, rounds: &[Round]) -> Bonuses {
    let Studies { world, clock, bonuses, .. } = scene.character.state.clone();
    let casters = vec![CastBonuses { caster: CASTER.into(), world, clock, bonuses }];
    Subject { uuid: uuid.into(), casters, rounds: rounds.into(), table: scene.table.clone() }.bonuses()
}

fn totals(scene: &Scene) -> Vec<(Statistic, i32)> {
    on(ALLY, scene, &[]).totals.iter().map(|total| (total.statistic, total.amount)).collect()
}

fn counting(scene: &Scene) -> Vec<bool> {
    on(ALLY, scene, &[]).received.iter().map(|view| view.counts).collect()
}

#[test]
fn only_the_strongest_counts_and_a_weaker_one_counts_again_when_it_ends() {
    let mut scene = after(&[(Attack, 1, hours(2)), (Attack, 3, hours(1)), (Damage, 1, hours(2))]);
    scene.table.world_time = at(hours(1) - Seconds(1));
    assert_eq!((totals(&scene), counting(&scene)), (vec![(Attack, 3), (Damage, 1)], vec![false, true, true]));
    scene.table.world_time = at(hours(1));
    assert_eq!(totals(&scene), [(Attack, 1), (Damage, 1)]);
}

#[test]
fn of_two_equal_bonuses_the_longer_counts_and_penalties_add_up() {
    let scene = after(&[
        (Attack, 2, hours(2)),
        (Attack, 2, hours(1)),
        (Attack, -1, hours(1)),
        (Attack, -2, hours(1)),
    ]);
    assert_eq!((totals(&scene), counting(&scene)), (vec![(Attack, -1)], vec![true, false, true, true]));
}

#[test]
fn each_saving_throw_is_compared_by_itself() {
    let scene = after(&[(Saves, 1, hours(1)), (Ray, 2, hours(1))]);
    assert_eq!(totals(&scene), [(Doom, 1), (Ray, 2), (Hold, 1), (Blast, 1), (Statistic::Spell, 1)]);
}

#[test]
fn a_bonus_reaches_only_its_targets_and_its_caster_can_end_it() {
    let scene = after(&[(Speed, 10, hours(1))]);
    assert_eq!(on("stranger", &scene, &[]), Bonuses { received: vec![], given: vec![], totals: vec![] });
    let Bonuses { mut given, totals: own, .. } = on(CASTER, &scene, &[]);
    assert_eq!(own, []);
    let end = Command::EndBonus { bonus: given.remove(0).bonus.id };
    let scene = scene.then(end.clone());
    assert_eq!((totals(&scene), scene.refusal(end)), (vec![], Some(Refusal::Settled)));
}

#[test]
fn a_short_bonus_runs_on_rounds_and_ends_with_the_combat_while_a_long_one_runs_on() {
    let fighting = |scene: Scene| scene.with(|it| it.fight = fight(None)).then(Command::EnterCombat);
    let cast_in_combat = crate::casting::declared(Some((4, 4))).then(bestow(&[ALLY], Attack, 1, Seconds(20)));
    for scene in [fighting(after(&[(Attack, 1, Seconds(20))])), cast_in_combat] {
        let left =
            |rounds: &[Round]| on(ALLY, &scene, rounds).received.first().map(|view| view.left_seconds.0);
        assert_eq!([1, 2, 3].map(|number| left(&[round(number)])), [Some(20), Some(10), None]);
        assert_eq!(left(&[]), None);
    }
    assert_eq!(
        totals(&fighting(after(&[(Attack, 1, minutes(10)), (Damage, 1, minutes(11))]))),
        [(Damage, 1)]
    );
}

#[test]
fn the_casters_own_clock_ends_a_bonus_only_where_the_worlds_is_not_kept() {
    let mut scene = after(&[(Attack, 1, hours(1))]);
    scene.gm(Command::PassTime { seconds: hours(1) });
    assert_eq!(totals(&scene), [(Attack, 1)]);
    scene.table.clock_kept = false;
    assert_eq!(totals(&scene), [(Attack, 1)]);
    scene.gm(Command::PassTime { seconds: hours(1) });
    assert_eq!(totals(&scene), []);
}

#[test]
fn shifting_time_moves_a_bonus_with_the_clock() {
    let mut scene = after(&[(Attack, 1, hours(1))]);
    scene.table.world_time.0 = -5_000;
    scene.gm(Command::ShiftTime { seconds: -5_000 });
    assert_eq!(on(ALLY, &scene, &[]).received[0].left_seconds, hours(1));
}
