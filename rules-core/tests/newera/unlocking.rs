use rules_core::CommonRefusal;
use rules_core::newera::*;

use crate::support::*;

/// Caster level by class level from 1, as far as each table goes.
const TABLES: [(Class, &[u8]); 13] = [
    (Class::Artificer, &[1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7]),
    (Class::Chanter, &[0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]),
    (Class::Delver, &[1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6]),
    (Class::Guardian, &[0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5]),
    (Class::Investigator, &[0, 0, 0, 0, 1, 1, 1, 2, 2, 2]),
    (Class::Magus, &[1, 1, 1, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6]),
    (Class::Mercenary, &[0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4]),
    (Class::Ranger, &[0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4]),
    (Class::Researcher, &[1, 1, 1, 2, 2, 2, 3, 3, 3, 4]),
    (Class::Sage, &[0, 0, 1, 1, 1, 2, 2, 3, 3, 3]),
    (Class::Scholar, &[1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7]),
    (Class::Witch, &[1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6]),
    (Class::Other, &[0]),
];
/// By caster level from 1.
const ENERGY: [i32; 7] = [20, 30, 50, 70, 100, 130, 170];
/// By class level from 1.
const DELVER_ENERGY: [i32; 20] =
    [24, 27, 30, 40, 41, 42, 43, 64, 67, 70, 72, 92, 95, 98, 128, 135, 142, 150, 160, 190];

/// Past a table's end, its last value holds.
fn look_up<T: Copy>(table: &[T], level: u8) -> T {
    table[usize::from(level).min(table.len()) - 1]
}

fn of_classes(classes: &[ClassLevels]) -> Scene {
    let mut scene = apprentice().entranced(13);
    scene.character.classes = classes.to_vec();
    scene
}

/// Caster level, energy and maximum energy.
fn magic(scene: &Scene) -> (u8, i32, i32) {
    let Character { caster_level, energy, .. } = scene.character;
    (caster_level.get(), energy.value, energy.max)
}

fn after_learning(mut scene: Scene) -> Scene {
    scene.play(learn(), &[&[10]]);
    scene
}

fn unlocking_on_casting() -> Scene {
    let mut scene = apprentice().entranced(13);
    scene.house.unlock_on = UnlockOn::Casting;
    scene
}

#[test]
fn every_class_unlocks_by_its_table_or_is_refused_at_every_level() {
    for (name, table) in TABLES {
        for level in (1..=30).chain([u8::MAX]) {
            let scene = of_classes(&[class(name, level)]);
            let caster_level = look_up(table, level);
            if caster_level == 0 {
                assert_eq!(scene.refusal(learn()), Some(Refusal::NoSpellcasting), "{name:?} {level}");
                continue;
            }
            let energy = match name {
                Class::Delver => look_up(&DELVER_ENERGY, level),
                _ => look_up(&ENERGY, caster_level),
            };
            assert_eq!(magic(&after_learning(scene)), (caster_level, energy, energy), "{name:?} {level}");
        }
    }
}

#[test]
fn someone_whose_table_gives_0_can_meditate_but_not_learn() {
    for classes in [&[][..], &[class(Class::Ranger, 5)], &[class(Class::Scholar, 0)]] {
        let scene = of_classes(classes);
        assert_eq!(scene.refusal(meditate()), None);
        assert_eq!(scene.refusal(learn()), Some(Refusal::NoSpellcasting));
    }
}

#[test]
fn a_class_that_the_rules_do_not_know_has_no_table() {
    assert_eq!(serde_json::from_str::<Class>(r#""adventurer""#).unwrap(), Class::Other);
}

#[test]
fn a_failed_attempt_does_not_unlock() {
    let mut scene = apprentice().entranced(13);
    scene.play(learn(), &[&[1]]);
    assert_eq!(magic(&scene), (0, 0, 0));
}

#[test]
fn a_second_spell_brings_no_more_energy() {
    let mut scene = after_learning(apprentice().entranced(13));
    scene.script().spell = spell("Second Glance", 1);
    assert_eq!(magic(&after_learning(scene)), (2, 30, 30));
}

#[test]
fn energy_left_from_an_earlier_unlocking_counts_as_granted() {
    for (before, after) in [((5, 30), (2, 5, 30)), ((5, 20), (2, 15, 30)), ((5, 70), (2, 5, 70))] {
        let mut scene = apprentice().entranced(13);
        scene.character.energy = Energy { value: before.0, max: before.1 };
        assert_eq!(magic(&after_learning(scene)), after, "from {before:?}");
    }
}

#[test]
fn energy_from_another_source_is_kept_on_top() {
    let mut scene = apprentice().entranced(13);
    scene.character.energy = Energy { value: 5, max: 5 };
    assert_eq!(magic(&after_learning(scene)), (2, 35, 35));
}

#[test]
fn a_delvers_maximum_is_brought_up_to_its_table_and_never_down() {
    for (max, after) in [(5, (1, 19, 24)), (60, (1, 0, 60))] {
        let mut scene = of_classes(&[class(Class::Delver, 1)]);
        scene.character.energy = Energy { value: 0, max };
        assert_eq!(magic(&after_learning(scene)), after, "from {max}");
    }
}

#[test]
fn of_the_classes_that_give_a_caster_level_the_one_with_most_levels_decides() {
    for (classes, caster_level) in [
        ([class(Class::Scholar, 5), class(Class::Mercenary, 7)], 1),
        ([class(Class::Mercenary, 6), class(Class::Scholar, 5)], 3),
        ([class(Class::Other, 12), class(Class::Witch, 1)], 1),
    ] {
        assert_eq!(magic(&after_learning(of_classes(&classes))).0, caster_level, "{classes:?}");
    }
}

#[test]
fn a_tie_between_classes_goes_to_the_one_held_longest() {
    let (witch, scholar) = (class(Class::Witch, 4), class(Class::Scholar, 4));
    assert_eq!(magic(&after_learning(of_classes(&[witch, scholar]))).0, 1);
    assert_eq!(magic(&after_learning(of_classes(&[scholar, witch]))).0, 2);
}

#[test]
fn someone_above_0_is_unlocked_whatever_their_class() {
    let mut scene = mage().entranced(13);
    scene.character.classes.clear();
    assert_eq!(magic(&after_learning(scene)), (2, 30, 30));
}

#[test]
fn a_locked_character_unlocks_by_learning_a_spell_they_have_and_gets_no_copy() {
    let mut scene = apprentice().entranced(13);
    scene.character.known = vec![known(&scene.script().spell)];
    let record = scene.play(learn(), &[&[10]]);
    assert_eq!(record.events[1], Event::Learned { spell: "Moth Whisper".to_owned(), anew: false });
    assert_eq!((magic(&scene), scene.character.known.len()), ((2, 30, 30), 1));
}

#[test]
fn a_setting_leaves_unlocking_to_the_first_cast() {
    let mut scene = unlocking_on_casting();
    assert_eq!(scene.refusal(Command::FirstCast), Some(Refusal::NoFirstSpell));

    scene.play(learn(), &[&[10]]);
    assert_eq!(magic(&scene), (0, 0, 0));
    assert!(matches!(scene.refusal(learn()), Some(Refusal::Common(CommonRefusal::AlreadyKnown { .. }))));

    scene.play(Command::FirstCast, &[]);
    assert_eq!(magic(&scene), (2, 30, 30));
    assert_eq!(scene.refusal(Command::FirstCast), Some(Refusal::AlreadyUnlocked));
}

#[test]
fn honing_before_the_first_cast_is_at_caster_level_0() {
    let mut scene = unlocking_on_casting();
    scene.script().spell.level = 3;
    assert_eq!(scene.check(learn(), &[&[10]]).modifier(), 0);
}

#[test]
fn the_first_cast_needs_a_spell_to_cast() {
    let mut scene = after_learning(unlocking_on_casting());
    scene.character.known.clear();
    assert_eq!(scene.refusal(Command::FirstCast), Some(Refusal::NoFirstSpell));
}

#[test]
fn knowing_a_spell_unlocks_only_where_the_first_is_not_played_out() {
    let mut scene = apprentice();
    scene.character.known = vec![known(&spell("From Spell Studies", 1))];
    assert_eq!(scene.refusal(Command::Unlock), Some(CommonRefusal::GmOnly.into()));

    scene.house.play_out_first_spell = false;
    scene.play(Command::Unlock, &[]);
    assert_eq!(magic(&scene), (2, 30, 30));
}

#[test]
fn where_it_is_not_played_out_a_spell_is_needed_but_a_cast_is_not() {
    let mut scene = unlocking_on_casting();
    scene.house.play_out_first_spell = false;
    assert_eq!(scene.refusal(Command::Unlock), Some(Refusal::NoFirstSpell));
    assert_eq!(magic(&after_learning(scene)), (2, 30, 30));
}

#[test]
fn the_gm_can_unlock_someone_with_no_spell_once() {
    let mut scene = apprentice().run_by_gm();
    let record = scene.play(Command::Unlock, &[]);
    assert_eq!(record.events, [Event::Unlocked { caster_level: CasterLevel::clamped(2), energy: 30 }]);
    assert_eq!(scene.refusal(Command::Unlock), Some(Refusal::AlreadyUnlocked));
}

#[test]
fn a_higher_table_value_is_offered_and_brings_the_difference_in_energy() {
    let mut scene = mage().entranced(13);
    scene.character.classes = vec![class(Class::Scholar, 9)];
    scene.character.energy.value = 4;
    let mut scene = after_learning(scene);
    assert_eq!(magic(&scene), (2, 4, 30));
    assert_eq!(scene.view().raise.map(|raise| raise.to.get()), Some(4));

    scene.play(Command::RaiseCasterLevel, &[]);
    assert_eq!(magic(&scene), (4, 44, 70));
    assert_eq!(scene.view().raise, None);
}

#[test]
fn a_lower_table_value_is_never_imposed() {
    let mut scene = mage();
    scene.character.classes = vec![class(Class::Scholar, 1)];
    assert_eq!(scene.refusal(Command::RaiseCasterLevel), Some(Refusal::NothingToRaise));
}

#[test]
fn raising_the_caster_level_is_no_way_round_unlocking() {
    assert_eq!(apprentice().refusal(Command::RaiseCasterLevel), Some(Refusal::NoFirstSpell));
}
