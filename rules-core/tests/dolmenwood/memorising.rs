use rules_core::dolmenwood::*;
use rules_core::time::Seconds;

use crate::support::*;

fn memorised_at(time: Seconds) -> Scene {
    let mut scene = magician();
    scene.table.world_time = at(time);
    scene.then(memorise(&[GLOW]))
}

#[test]
fn memorising_takes_an_hour_and_one_spell_may_fill_several_slots() {
    let scene = magician().with(|it| it.known.push(spell(THORN))).then(memorise(&[GLOW, THORN, GLOW]));
    assert_eq!((scene.held(1), scene.held(2)), (vec![Some(GLOW); 2], vec![Some(THORN)]));
    let view = scene.view();
    assert_eq!((view.ahead_seconds, view.prepared[0].copies), (Some(hours(1)), 2));
    assert_eq!(scene.then(cast(GLOW)).view().last_memorised, [GLOW, GLOW, THORN].map(key));
}

#[test]
fn a_rest_opens_the_next_day_though_nobody_moves_the_clock() {
    let mut scene = memorised_at(hours(6));
    for day in 1..=3 {
        scene = scene.then(cast(GLOW)).then(REST);
        assert_eq!(scene.view().now, at(days(day) + hours(6)));
        scene = scene.then(memorise(&[GLOW]));
    }
}

#[test]
fn under_a_kept_clock_a_rest_goes_no_further_than_that_dawn() {
    let mut scene = memorised_at(hours(6));
    assert_eq!(scene.clone().then(REST).then(REST).view().now, at(hours(30)));
    scene.table.world_time = at(hours(31));
    assert_eq!(scene.then(REST).view().ahead_seconds, None);
}

#[test]
fn a_spell_goes_in_the_very_slot_that_was_chosen_for_it() {
    let into = |slot| Command::Memorise { spells: vec![], slots: vec![Filling { spell: key(HUSH), slot }] };
    let mut scene = magician().with(|it| it.slots[0].held = vec![Some(key(GLOW))]);
    assert_eq!(scene.clone().then(into(0)).held(1), [Some(HUSH)]);
    assert_eq!(scene.clone().then(into(1)).held(1), [Some(GLOW), Some(HUSH)]);
    assert_eq!(scene.refusal(into(2)), Some(Refusal::TooFewSlots { rank: 1, slots: 2 }));
    scene.house.replace_uncast = false;
    assert_eq!(scene.refusal(into(0)), Some(Refusal::SlotsTaken { rank: 1 }));
}

#[test]
fn a_memorising_belongs_to_the_day_on_which_it_starts() {
    assert_eq!(memorised_at(hours(6) - Seconds(1)).then(REST).view().ahead_seconds, Some(hours(1)));
}

#[test]
fn a_rest_or_a_day_of_downtime_is_needed_and_neither_time_nor_casting_will_do() {
    let mut scene = memorised_at(hours(6)).run_by_gm();
    scene.table.world_time = at(weeks(1));
    for (command, rested) in [
        (REST, true),
        (downtime(days(1)), true),
        (downtime(days(1) - Seconds(1)), false),
        (Command::PassTime { seconds: days(1) }, false),
        (cast(GLOW), false),
    ] {
        let refusal = scene.clone().then(command).view().memorise.refusal().cloned();
        assert_eq!(refusal, (!rested).then_some(Refusal::NotRested));
    }
}

#[test]
fn an_uncast_spell_stays_unless_its_slot_is_needed_and_needs_no_book() {
    assert_eq!(
        magician().with(|it| it.slots[0].held = vec![Some(key(GLOW))]).then(memorise(&[HUSH])).held(1),
        [Some(GLOW), Some(HUSH)]
    );
    let mut scene = caster().with(|it| it.books[0] = book(OWN, &[HUSH]));
    let record = scene.clone().play(memorise(&[HUSH, HUSH]), &[]);
    assert_eq!(record.events, [Event::Memorised { spells: vec![HUSH.into()], replaced: vec![GLOW.into()] }]);
    scene.play(cast(HUSH), &[]);
    assert_eq!(scene.then(memorise(&[HUSH, GLOW])).held(1), [Some(GLOW), Some(HUSH)]);
}

#[test]
fn a_setting_keeps_uncast_spells_from_being_replaced() {
    let mut scene = caster();
    scene.house.replace_uncast = false;
    assert_eq!(
        scene.clone().overridden().refusal(memorise(&[GLOW, GLOW])),
        Some(Refusal::SlotsTaken { rank: 1 })
    );
    assert_eq!(scene.then(cast(HUSH)).then(memorise(&[GLOW, GLOW])).held(1), [Some(GLOW); 2]);
}

#[test]
fn a_null_or_dangling_entry_is_an_empty_slot() {
    for entry in [None, Some(key("Deleted"))] {
        for replace_uncast in [true, false] {
            let mut scene = magician().with(|it| it.slots[0].held = vec![Some(key(GLOW)), entry.clone()]);
            scene.house.replace_uncast = replace_uncast;
            assert_eq!(scene.view().ranks[0].held, [Some(spell(GLOW)), None]);
            assert_eq!(scene.refusal(cast("Deleted")), Some(Refusal::NotMemorised));
            assert_eq!(scene.then(memorise(&[HUSH])).held(1), [Some(GLOW), Some(HUSH)]);
        }
    }
}

#[test]
fn same_as_last_time_leaves_out_a_spell_that_has_been_deleted() {
    let scene = magician().then(memorise(&[GLOW, HUSH])).with(|it| it.known = spells(&[HUSH]));
    assert_eq!(scene.view().last_memorised, [key(HUSH)]);
}

#[test]
fn a_spell_in_a_slot_lost_with_a_level_is_kept_and_cannot_be_cast() {
    let scene = caster().with(|it| it.slots[0].max = 1);
    assert_eq!(scene.refusal(cast(HUSH)), Some(Refusal::NotMemorised));
    assert_eq!(scene.then(cast(GLOW)).held(1), [None, Some(HUSH)]);
}

#[test]
fn a_clock_set_back_a_year_loses_nothing_and_the_gm_can_shift_stored_times_to_match() {
    let mut scene = memorised_at(days(365) + hours(6)).then(research(DEW)).then(REST);
    scene.gm(downtime(days(3)));
    scene.table.world_time = at(hours(30));
    assert_eq!(scene.view().ahead_seconds, Some(days(365)));
    scene.gm(Command::ShiftTime { seconds: -at(days(365)).0 });
    assert_eq!((scene.view().ahead_seconds, scene.refusal(memorise(&[HUSH]))), (None, None));
    assert_eq!((scene.project().worked, scene.held(1)), (days(3), vec![Some(GLOW)]));
}
