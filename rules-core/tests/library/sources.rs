//! Trust is given to sources, so no way of passing content on may drop one.

use rules_core::library::Member;

use crate::support::*;

fn sources(world: &World) -> Vec<&str> {
    world.holdings[ID].sources.iter().map(|source| &*source.id).collect()
}

fn seen_by_a_newcomer(server: &mut Server) -> World {
    let mut east = World::new("East");
    east.sync(server);
    east
}

#[test]
fn a_worlds_own_work_has_no_source_even_once_it_is_pulled_back() {
    let (_, north, south) = sharing(spell());
    assert_eq!((sources(&north), sources(&south)), (vec![], vec!["north"]));
}

#[test]
fn an_edit_does_not_vouch_for_the_worlds_and_files_before_it() {
    let (mut server, mut north, mut south) = sharing(spell());
    north.edit(ranged(20)).holding(ID).add_source(&Member { id: "file".into(), name: "spells.json".into() });
    agreed(&mut server, [&mut north, &mut south]);
    south.edit(None).sync(&mut server);
    south.edit(ranged(20)).sync(&mut server);
    assert_eq!(sources(&seen_by_a_newcomer(&mut server)), ["north", "file", "south"]);
}

#[test]
fn settling_for_a_rival_does_not_vouch_for_it() {
    let (mut server, mut north, mut south) = sharing(spell());
    agreed(&mut server, [north.edit(ranged(20)), south.edit(ranged(30))]);
    north.settle(Some(0)).unwrap();
    north.sync(&mut server);
    assert_eq!(sources(&seen_by_a_newcomer(&mut server)), ["north", "south"]);
}

#[test]
fn sending_an_entry_to_a_restored_server_does_not_vouch_for_it() {
    let (mut server, _, mut south) = sharing(spell());
    server.log.clear();
    south.sync(&mut server);
    assert_eq!(sources(&seen_by_a_newcomer(&mut server)), ["north", "south"]);
}

#[test]
fn an_author_is_a_source_whatever_its_document_claims() {
    let (mut server, mut north, mut south) = sharing(spell());
    south.edit(ranged(30)).holding(ID).sources.clear();
    agreed(&mut server, [&mut south, &mut north]);
    assert_eq!(sources(&north), ["south"]);
}
