use rules_core::library::{Edition, limits};
use serde_json::{Value, json};

use crate::support::*;

/// North's edit reaches the server first.
fn merged(base: Value, norths: impl Into<Option<Value>>, souths: impl Into<Option<Value>>) -> Edition {
    let (mut server, mut north, mut south) = sharing(base);
    agreed(&mut server, [north.edit(norths), south.edit(souths)])
}

#[track_caller]
fn assert_conflict(base: Value, norths: Value, souths: Value) {
    assert_eq!(merged(base, norths.clone(), souths.clone()), disputed(norths, "South", souths));
}

#[test]
fn fields_that_are_changed_added_and_removed_merge_at_any_depth() {
    let norths = |entry: Value| entry.with("item/range", 30).with("item/flags/a", 1).without("item/tags");
    let souths =
        |entry: Value| entry.with("item/cost", Value::Null).with("item/flags/b", 2).with("new", true);
    assert_eq!(merged(spell(), norths(spell()), souths(spell())), plain(norths(souths(spell()))));
}

#[test]
fn the_same_edit_in_two_worlds_is_no_conflict() {
    let both = ranged(30).with("item/cost", 2);
    assert_eq!(merged(spell(), ranged(30), both.clone()), plain(both));
    assert_eq!(merged(spell(), None, None), plain(None));
}

#[test]
fn one_field_changed_twice_is_a_conflict_that_keeps_both_sides_whole() {
    assert_conflict(spell(), ranged(20).with("item/cost", 2), ranged(30));
    assert_conflict(spell(), spell().without("item/range"), ranged(30));
    assert_conflict(spell(), spell().without("item/range"), spell().with("item/range", Value::Null));
}

#[test]
fn an_array_is_one_value() {
    let tagged = |tags| spell().with("item/tags", tags);
    assert_conflict(spell(), tagged(json!(["light", "fire"])), tagged(json!(["dark"])));
    assert_eq!(
        merged(spell(), tagged(json!([])), ranged(30)),
        plain(tagged(json!([])).with("item/range", 30))
    );
}

#[test]
fn a_books_spells_merge_by_key() {
    let edition = merged(book(4, &["a", "b"]), book(4, &["b", "c"]), book(4, &["a", "b", "d"]));
    assert_eq!(edition, plain(book(4, &["b", "c", "d"])));
    assert_conflict(book(4, &["a"]), book(4, &[]), book(4, &["a"]).with("spells/a/item/range", 5));
}

#[test]
fn a_merge_does_not_overfill_a_book() {
    assert_conflict(book(2, &["a"]), book(2, &["a", "b"]), book(2, &["a", "c"]));
    assert_conflict(book(2, &["a"]), book(2, &["a", "b"]), book(1, &["a"]));
}

#[test]
fn a_book_that_one_side_overfilled_still_merges() {
    let renamed = |book: Value| book.with("item/name", "Primer");
    let overfull = book(1, &["a", "b"]);
    assert_eq!(merged(book(1, &["a"]), overfull.clone(), renamed(book(1, &["a"]))), plain(renamed(overfull)));
}

#[test]
fn a_result_that_is_no_valid_entry_is_a_conflict() {
    let half = "x".repeat(limits::ENTRY_BYTES / 2);
    assert_conflict(spell(), spell().with("item/a", half.clone()), spell().with("item/b", half));
}

#[test]
fn an_edit_against_a_removal_is_a_conflict_whichever_comes_first() {
    assert_eq!(merged(spell(), None, ranged(30)), disputed(None, "South", ranged(30)));
    assert_eq!(merged(spell(), ranged(30), None), disputed(ranged(30), "South", None));
}

#[test]
fn entries_with_no_common_base_are_the_same_or_in_conflict() {
    let added = |souths: Value| {
        agreed(&mut Server::default(), [World::new("North").edit(spell()), World::new("South").edit(souths)])
    };
    assert_eq!(added(spell()), plain(spell()));
    let longer = spell().with("item/school", "fire");
    assert_eq!(added(longer.clone()), disputed(spell(), "South", longer));
}

#[test]
fn two_worlds_that_add_one_spell_with_different_tags_keep_both_and_have_no_conflict() {
    let (mut server, mut north, mut south) = (Server::default(), World::new("North"), World::new("South"));
    north.edit(spell().with("tags/Odo", true));
    south.edit(spell().with("tags/Loot", true));
    let both = spell().with("tags/Odo", true).with("tags/Loot", true);
    assert_eq!(agreed(&mut server, [&mut north, &mut south]), plain(both));
}
