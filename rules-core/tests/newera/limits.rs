use rules_core::newera::*;
use serde::de::DeserializeOwned;
use serde_json::{from_value, json};

#[track_caller]
fn assert_range<T: DeserializeOwned>(min: i64, max: i64) {
    for value in [min, max] {
        assert!(from_value::<T>(json!(value)).is_ok(), "{value} was refused");
    }
    let wrapped = min + 65_536;
    for value in [json!(min - 1), json!(max + 1), json!(wrapped), json!(1.5), json!("1"), json!(null)] {
        assert!(from_value::<T>(value.clone()).is_err(), "{value} was accepted");
    }
}

#[test]
fn a_script_has_a_difficulty_from_1_to_99() {
    assert_range::<Difficulty>(1, 99);
}

#[test]
fn a_script_takes_from_1_to_60_minutes() {
    assert_range::<Minutes>(1, 60);
}

#[test]
fn a_situational_modifier_is_at_most_99_either_way() {
    assert_range::<SituationalModifier>(-99, 99);
}

#[test]
fn a_rarity_is_from_0_to_8() {
    assert_range::<Rarity>(0, 8);
}

#[test]
fn caster_and_skill_levels_are_from_0_to_10() {
    assert_range::<CasterLevel>(0, 10);
    assert_range::<SkillLevel>(0, 10);
}

#[test]
fn the_error_names_the_value_and_its_range() {
    assert_eq!(
        Minutes::try_from(61).unwrap_err().to_string(),
        "a time in minutes must be from 1 to 60, not 61"
    );
}
