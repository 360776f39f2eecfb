//! A server that is restored from a backup.

use crate::support::*;

#[test]
fn worlds_send_again_the_entries_edits_undoings_and_removals_that_were_lost() {
    for last in [Some(ranged(30)), Some(spell()), None] {
        for kept in 0..3 {
            let (mut server, mut north, mut south) = sharing(spell());
            agreed(&mut server, [north.edit(ranged(20)), &mut south]);
            north.edit(last.clone()).sync(&mut server);
            server.log.truncate(kept);
            assert_eq!(agreed(&mut server, [&mut south, &mut north]), plain(last.clone()));
        }
    }
}

#[test]
fn worlds_that_notice_at_the_same_time_end_with_the_latest_edition() {
    for south_first in [true, false] {
        let (mut server, mut north, mut south) = sharing(spell());
        agreed(&mut server, [north.edit(ranged(20)), &mut south]);
        north.edit(ranged(30)).sync(&mut server);
        server.log.truncate(1);
        north.pull(&server);
        south.pull(&server);
        let worlds = if south_first { [&mut south, &mut north] } else { [&mut north, &mut south] };
        assert_eq!(agreed(&mut server, worlds), plain(ranged(30)));
    }
}

#[test]
fn a_lost_edit_or_removal_against_a_new_edit_is_a_conflict() {
    for lost in [Some(ranged(20)), None] {
        let (mut server, mut north, mut south) = sharing(spell());
        north.edit(lost.clone()).sync(&mut server);
        server.log.truncate(1);
        let edition = agreed(&mut server, [south.edit(ranged(30)), &mut north]);
        assert_eq!(edition, disputed(ranged(30), "North", lost));
    }
}

#[test]
fn a_second_world_with_the_lost_edit_does_not_reopen_its_conflict() {
    let (mut server, mut north, mut south) = sharing(spell());
    let mut east = World::new("East");
    agreed(&mut server, [north.edit(ranged(20)), &mut east]);
    server.log.truncate(1);
    agreed(&mut server, [south.edit(ranged(30)), &mut north]);
    north.settle(None).unwrap();
    assert_eq!(agreed(&mut server, [&mut north, &mut east]), plain(ranged(30)));
}

#[test]
fn a_lost_edit_is_sent_again_from_beneath_one_that_stays_here() {
    let (mut server, mut north, mut south) = sharing(spell());
    north.edit(ranged(20)).sync(&mut server);
    server.log.truncate(1);
    north.edit_here(ranged(30)).sync(&mut server);
    south.sync(&mut server);
    assert_eq!((north.sees(), south.sees()), (plain(ranged(30)), plain(ranged(20))));
}
