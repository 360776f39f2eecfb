use crate::support::*;

#[test]
fn nothing_echoes_and_a_repeated_or_late_message_changes_nothing() {
    let (mut server, mut north, mut south) = sharing(spell());
    let change = north.edit(ranged(20)).waiting().remove(0);
    for _ in 0..2 {
        server.accept(&north.link.member, &change);
        agreed(&mut server, [&mut north, &mut south]);
    }
    assert_eq!(server.log.len(), 2);

    let (before, link) = (south.holdings.clone(), south.link.clone());
    server.log.iter().for_each(|revision| south.holding(ID).receive(revision, &link));
    assert_eq!(south.holdings, before);
}

#[test]
fn a_world_does_not_conflict_with_its_own_unconfirmed_change() {
    for next in [Some(ranged(30)), Some(spell()), None] {
        let (mut server, mut north, mut south) = sharing(spell());
        north.edit(ranged(20)).push(&mut server);
        assert_eq!(agreed(&mut server, [north.edit(next.clone()), &mut south]), plain(next));
    }
}

#[test]
fn an_unconfirmed_change_that_another_world_has_replaced_does_not_come_back() {
    for next in [Some(ranged(30)), Some(spell()), None] {
        let unshared = (Server::default(), World::new("North"), World::new("South"));
        for (mut server, mut north, mut south) in [sharing(spell()), unshared] {
            north.edit(ranged(20)).push(&mut server);
            south.sync(&mut server);
            assert_eq!(agreed(&mut server, [south.edit(next.clone()), &mut north]), plain(next.clone()));
        }
    }
}

#[test]
fn undoing_an_unconfirmed_change_that_another_world_has_built_on_is_a_conflict() {
    let (mut server, mut north, mut south) = sharing(spell());
    north.edit(ranged(20)).push(&mut server);
    south.sync(&mut server);
    let souths = ranged(20).with("item/cost", 2);
    let edition = agreed(&mut server, [south.edit(souths.clone()), north.edit(spell())]);
    assert_eq!(edition, disputed(souths, "North", spell()));
}

#[test]
fn going_back_to_an_old_edition_merges_as_any_edit_does() {
    let (mut server, mut north, mut south) = sharing(spell());
    agreed(&mut server, [north.edit(ranged(20)), &mut south]);
    let edition = agreed(&mut server, [south.edit(ranged(20).with("item/cost", 2)), north.edit(spell())]);
    assert_eq!(edition, plain(spell().with("item/cost", 2)));
}

#[test]
fn a_world_that_brings_a_spell_gets_its_later_edits_but_not_its_removal() {
    for (later, expected) in [(Some(ranged(20)), ranged(20)), (None, spell())] {
        let (mut server, mut north, _) = sharing(spell());
        assert_eq!(
            agreed(&mut server, [north.edit(later), World::new("East").edit(spell())]),
            plain(expected)
        );
    }
}

#[test]
fn an_emptied_world_fetches_everything_again_and_removes_nothing() {
    let (mut server, mut north, mut south) = sharing(spell());
    north.holdings.clear();
    north.start_over();
    assert_eq!(agreed(&mut server, [&mut north, &mut south]), plain(spell()));
    assert_eq!(server.log.len(), 1);
}

#[test]
fn a_copied_world_merges_with_its_original() {
    let (mut server, mut north, _) = sharing(spell());
    let mut copy = north.clone();
    let edition = agreed(&mut server, [copy.edit(ranged(20)), north.edit(spell().with("item/cost", 2))]);
    assert_eq!(edition, plain(ranged(20).with("item/cost", 2)));
}

#[test]
fn a_removal_in_one_library_removes_nothing_from_the_next() {
    let (mut server, mut north, _) = sharing(spell());
    north.edit(None).sync(&mut server);
    let (mut other, _, mut south) = sharing(spell());
    north.link.library = "other".to_owned();
    north.start_over();
    assert_eq!(agreed(&mut other, [&mut north, &mut south]), plain(spell()));
}
