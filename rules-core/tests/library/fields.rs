//! A conflict is about the fields that clashed, wherever the two edits were made.

use rules_core::library::Reach;
use rules_core::library::Refusal;
use serde_json::Value;

use crate::support::*;

fn described(text: &str) -> Value {
    spell().with("item/text", text)
}

/// Both have rewritten the text. North has changed the range too, and South the cost.
fn clash() -> (Server, World, World) {
    let (mut server, mut north, mut south) = sharing(described("old"));
    north.edit(described("north").with("item/range", 20));
    south.edit(described("south").with("item/cost", 2));
    agreed(&mut server, [&mut north, &mut south]);
    (server, north, south)
}

fn merged(text: &str) -> Value {
    described(text).with("item/range", 20).with("item/cost", 2)
}

#[test]
fn only_the_field_that_both_changed_is_in_dispute_and_each_side_names_its_world() {
    let (_, north, _) = clash();
    let [dispute] = north.disputes().try_into().unwrap();
    assert_eq!(dispute.fields, [path("item/text")]);
    assert_eq!((dispute.against.as_deref(), dispute.world.as_str()), (Some("North"), "South"));
    assert_eq!((dispute.standing, dispute.rival), (Some(merged("north")), Some(merged("south"))));
}

#[test]
fn keeping_either_side_keeps_the_others_undisputed_fields_and_the_losing_text() {
    for (choice, won, lost) in [(None, "north", "south"), (Some(0), "south", "north")] {
        let (mut server, mut north, mut south) = clash();
        north.settle(choice).unwrap();
        assert_eq!(agreed(&mut server, [&mut north, &mut south]), plain(merged(won)));
        assert!(north.earlier().contains(&merged(lost)));
    }
}

#[test]
fn each_disputed_field_can_go_its_own_way() {
    let (mut server, mut north, mut south) = sharing(described("old"));
    north.edit(described("north").with("item/range", 20));
    south.edit(described("south").with("item/range", 30));
    agreed(&mut server, [&mut north, &mut south]);
    north.choose(&north.disputes()[0], vec![path("item/range")]).unwrap();
    assert_eq!(
        agreed(&mut server, [&mut north, &mut south]),
        plain(described("north").with("item/range", 30))
    );
}

#[test]
fn a_later_edit_to_another_field_does_not_widen_the_dispute() {
    let (_, mut north, _) = clash();
    let before = north.disputes().remove(0);
    north.edit(merged("north").with("item/cost", 9));
    assert_eq!(north.disputes()[0].fields, [path("item/text")]);
    north.choose(&before, before.fields.clone()).unwrap();
    assert_eq!(north.sees(), plain(merged("south").with("item/cost", 9)));
}

#[test]
fn a_dispute_that_has_changed_since_it_was_shown_is_not_settled() {
    let (_, mut north, _) = clash();
    let shown = north.disputes().remove(0);
    north.edit(merged("third"));
    assert_eq!(north.choose(&shown, Vec::new()), Err(Refusal::Settled));
}

#[test]
fn settling_one_conflict_leaves_the_next_open() {
    let (mut server, mut north, mut south) = sharing(spell());
    let mut east = World::new("East");
    east.sync(&mut server);
    agreed(&mut server, [north.edit(ranged(20)), south.edit(ranged(30)), east.edit(ranged(40))]);
    let first = north.disputes().remove(0);
    north.choose(&first, Vec::new()).unwrap();
    assert_eq!(north.choose(&first, Vec::new()), Err(Refusal::Settled));
    assert_eq!(north.sees(), disputed(ranged(20), "East", ranged(40)));
}

#[test]
fn a_form_that_was_open_while_a_change_arrived_merges_or_conflicts_with_it() {
    let (mut server, mut north, mut south) = sharing(described("old"));
    south.edit(described("south").with("item/cost", 2)).sync(&mut server);
    north.sync(&mut server);
    north.save(described("old"), described("north").with("item/range", 20), Reach::Everywhere);
    assert_eq!(
        agreed(&mut server, [&mut north, &mut south]),
        disputed(merged("south"), "North", merged("north"))
    );
    assert_eq!(south.disputes()[0].against.as_deref(), Some("South"));
}

#[test]
fn an_edit_for_everyone_takes_no_other_field_that_was_changed_only_here() {
    let (mut server, mut north, mut south) = sharing(described("old"));
    south.edit_here(described("private")).edit(described("private").with("item/range", 20)).sync(&mut server);
    north.sync(&mut server);
    assert_eq!(north.sees(), plain(described("old").with("item/range", 20)));
    assert_eq!(south.holdings[ID].private_fields(), [path("item/text")]);

    south.edit(described("public").with("item/range", 20));
    assert_eq!(
        agreed(&mut server, [&mut south, &mut north]),
        plain(described("public").with("item/range", 20))
    );
}

#[test]
fn a_spell_that_is_in_a_book_only_here_stays_here_when_it_is_edited() {
    let (mut server, mut north, mut south) = sharing(book(3, &["a"]));
    south.edit_here(book(3, &["a", "b"])).edit(book(3, &["a", "b"]).with("spells/b/item/name", "B"));
    south.sync(&mut server);
    north.sync(&mut server);
    assert_eq!(north.sees(), plain(book(3, &["a"])));
}

#[test]
fn a_conflict_that_is_settled_beneath_a_private_edit_ends_everywhere_and_publishes_nothing() {
    let (mut server, mut north, mut south) = clash();
    north.edit_here(merged("private"));
    assert_eq!(north.disputes()[0].standing, Some(merged("north")));
    north.settle(Some(0)).unwrap();
    north.sync(&mut server);
    south.sync(&mut server);
    assert_eq!((north.sees(), south.sees()), (plain(merged("private")), plain(merged("south"))));
}

#[test]
fn what_a_restored_server_is_sent_again_names_the_world_that_wrote_it() {
    let (mut server, mut north, mut south) = sharing(spell());
    let backup = server.clone();
    south.edit(ranged(20)).sync(&mut server);
    north.sync(&mut server);
    assert_eq!(server.head(ID).unwrap().document.by, None);
    server.restore(&backup);
    north.sync(&mut server);
    let head = server.head(ID).unwrap();
    assert_eq!((head.author.name.as_str(), head.document.by.as_deref()), ("North", Some("South")));
}
