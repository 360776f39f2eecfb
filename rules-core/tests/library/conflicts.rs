use crate::support::*;
use rules_core::library::Refusal;

/// North's range of 20 stands, against South's 30.
fn in_conflict() -> (Server, World, World) {
    let (mut server, mut north, mut south) = sharing(spell());
    agreed(&mut server, [north.edit(ranged(20)), south.edit(ranged(30))]);
    (server, north, south)
}

#[test]
fn either_side_can_be_kept_and_that_settles_it_everywhere() {
    for (choice, range) in [(None, 20), (Some(0), 30)] {
        let (mut server, mut north, mut south) = in_conflict();
        north.settle(choice).unwrap();
        assert_eq!(agreed(&mut server, [&mut north, &mut south]), plain(ranged(range)));
    }
}

#[test]
fn a_conflict_that_is_not_there_cannot_be_settled() {
    let (_, mut north, _) = in_conflict();
    assert_eq!(north.settle(Some(1)), Err(Refusal::Settled));
    north.settle(None).unwrap();
    assert_eq!(north.settle(None), Err(Refusal::Settled));
}

#[test]
fn an_edit_leaves_a_conflict_open_unless_it_agrees_with_the_rival() {
    let (_, mut north, _) = in_conflict();
    assert_eq!(north.edit(ranged(40)).sees(), disputed(ranged(40), "South", ranged(30)));
    assert_eq!(north.edit(ranged(30)).sees(), plain(ranged(30)));
}

#[test]
fn an_edit_made_meanwhile_does_not_reopen_a_settled_conflict() {
    let (mut server, mut north, mut south) = in_conflict();
    north.settle(Some(0)).unwrap();
    south.edit(ranged(20).with("item/cost", 2));
    assert_eq!(agreed(&mut server, [&mut north, &mut south]), plain(ranged(30).with("item/cost", 2)));
}

#[test]
fn settling_does_not_dismiss_a_rival_that_the_world_has_not_seen() {
    let (mut server, mut north, mut south) = sharing(spell());
    let mut east = World::new("East");
    east.sync(&mut server);
    agreed(&mut server, [north.edit(ranged(20)), south.edit(ranged(30))]);
    north.settle(None).unwrap();
    let edition = agreed(&mut server, [east.edit(ranged(40)), &mut north, &mut south]);
    assert_eq!(edition, disputed(ranged(20), "East", ranged(40)));
}

#[test]
fn two_worlds_that_bring_the_same_rival_agree_on_its_name() {
    let (mut server, mut north, mut south) = sharing(spell());
    let mut east = World::new("East");
    east.sync(&mut server);
    north.edit(ranged(20)).sync(&mut server);
    south.edit(None).pull(&server);
    east.edit(None).pull(&server);
    assert_eq!(agreed(&mut server, [&mut south, &mut east]), disputed(ranged(20), "South", None));
    assert_eq!(server.log.len(), 3);
}
