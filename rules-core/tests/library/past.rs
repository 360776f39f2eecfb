//! The history that a world keeps by itself.

use rules_core::library::limits::PAST_VERSIONS;

use crate::support::*;

#[test]
fn a_world_with_no_server_keeps_each_version_and_what_it_removed() {
    let mut world = World::new("North");
    world.edit(ranged(1)).edit(ranged(2).without("item/cost")).edit(ranged(3)).edit(None);
    assert_eq!(world.earlier(), [ranged(3), ranged(2).without("item/cost"), ranged(1)]);
}

#[test]
fn it_keeps_only_the_latest_and_only_what_changed_in_them() {
    let (mut world, long) = (World::new("North"), "word ".repeat(2_000));
    for range in 0..30 {
        world.edit(ranged(range).with("item/text", long.as_str()));
    }
    let ranges: Vec<_> = world.earlier().iter().map(|version| version["item"]["range"].clone()).collect();
    assert_eq!(ranges, (9..29).rev().collect::<Vec<_>>());
    assert_eq!(ranges.len(), PAST_VERSIONS);
    assert!(serde_json::to_string(&world.holdings[ID]).unwrap().len() < 2 * long.len());
}

#[test]
fn a_private_edit_that_is_given_up_can_still_be_read_and_is_marked() {
    let (mut server, mut north, mut south) = sharing(spell());
    south.edit_here(ranged(30)).holding(ID).rejoin();
    north.edit(spell().with("item/cost", 2)).sync(&mut server);
    south.sync(&mut server);
    let [first, private] = south.holdings[ID].earlier_versions().try_into().unwrap();
    assert_eq!((private.content, private.private, private.by.world), (ranged(30), true, None));
    assert_eq!((first.content, first.private, first.by.world.as_deref()), (spell(), false, Some("North")));
}

#[test]
fn each_version_that_came_from_another_world_is_kept_even_once_the_entry_is_removed() {
    let (mut server, mut north, mut south) = sharing(spell());
    for content in [Some(ranged(20)), None] {
        north.edit(content).sync(&mut server);
        south.sync(&mut server);
    }
    assert_eq!(south.earlier(), [ranged(20), spell()]);
}
