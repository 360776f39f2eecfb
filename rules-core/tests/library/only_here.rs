//! Edits that stay in their world, and readers.

use crate::support::*;

#[test]
fn an_edit_that_stays_here_takes_in_other_fields_and_outlasts_a_conflict() {
    let (mut server, mut north, mut south) = sharing(spell());
    south.edit_here(ranged(30));
    for norths in [Some(spell().with("item/cost", 2)), Some(ranged(20).with("item/cost", 2)), None] {
        north.edit(norths.clone()).sync(&mut server);
        south.sync(&mut server);
        north.sync(&mut server);
        assert_eq!((north.sees(), south.sees()), (plain(norths), plain(ranged(30).with("item/cost", 2))));
    }
}

#[test]
fn an_entry_removed_only_here_stays_away_until_the_world_rejoins() {
    let (mut server, mut north, mut south) = sharing(spell());
    north.edit(ranged(20)).sync(&mut server);
    south.edit_here(None).sync(&mut server);
    assert_eq!(south.sees(), plain(None));
    south.holding(ID).rejoin();
    assert_eq!(agreed(&mut server, [&mut south, &mut north]), plain(ranged(20)));
}

#[test]
fn an_edit_that_is_waiting_still_goes_up_after_one_that_stays_here() {
    let (mut server, mut north, mut south) = sharing(spell());
    south.edit(ranged(20)).edit_here(ranged(30)).sync(&mut server);
    north.sync(&mut server);
    assert_eq!((north.sees(), south.sees()), (plain(ranged(20)), plain(ranged(30))));
}

#[test]
fn sending_what_was_kept_here_does_not_dismiss_a_conflict_between_others() {
    let (mut server, mut north, mut south) = sharing(spell());
    let mut east = World::new("East");
    east.sync(&mut server);
    east.edit_here(spell().with("item/cost", 2));
    agreed(&mut server, [north.edit(ranged(20)), south.edit(ranged(30))]);
    east.sync(&mut server);
    let easts = ranged(20).with("item/cost", 3);
    let edition = agreed(&mut server, [east.edit(easts.clone()), &mut north]);
    assert_eq!(edition, disputed(easts, "South", ranged(30)));
}

#[test]
fn a_readers_edit_stays_local_even_once_it_becomes_an_editor() {
    let (mut server, mut north, mut south) = sharing(spell());
    south.link.reader = true;
    assert_eq!(south.edit(ranged(30)).waiting(), []);
    north.edit(ranged(20)).sync(&mut server);
    south.sync(&mut server);
    south.link.reader = false;
    assert_eq!((south.sees(), south.waiting()), (plain(ranged(30)), vec![]));
}
