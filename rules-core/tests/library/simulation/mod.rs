//! Five worlds and a server, through all that can go wrong between them.

mod campaign;
mod ledger;
mod window;

use campaign::Campaign;
use rules_core::library::Document;

const SEEDS: u64 = 40;
const STEPS: usize = 250;

fn simulate(restores: bool) -> impl Iterator<Item = Campaign> {
    (0..SEEDS).map(move |seed| {
        let mut campaign = Campaign::new(seed, restores);
        (0..STEPS).for_each(|_| campaign.step());
        campaign.heal();
        if !restores {
            campaign.ledger.assert_all_can_be_reached(&campaign.server, &campaign.worlds, seed);
        }
        assert_converged(&mut campaign);
        campaign.ledger.assert_nothing_vanished(&campaign.server, seed);
        campaign.worlds.iter().for_each(|world| campaign.ledger.assert_sources(world, seed));
        campaign
    })
}

fn assert_converged(Campaign { seed, server, worlds, .. }: &mut Campaign) {
    for world in worlds {
        assert!(world.waiting().is_empty(), "seed {seed}: an idle world sends something");
        for (id, holding) in &mut world.holdings {
            holding.rejoin();
            // A reader cannot send what a restored server lacks.
            let Some(head) = server.head(id) else {
                assert!(
                    world.link.reader || holding.edition().content.is_none(),
                    "seed {seed}: {id} is unsent"
                );
                continue;
            };
            let (Document { content, rivals, .. }, seen) = (&head.document, holding.edition());
            assert_eq!((&seen.content, &seen.rivals), (content, rivals), "seed {seed}: {id} differs");
        }
        assert!(
            server.log.iter().all(|revision| world.holdings.contains_key(&revision.entry)),
            "seed {seed}"
        );
    }
}

#[test]
fn worlds_converge_and_every_acknowledged_edit_is_in_the_entry_its_history_or_a_conflict() {
    let mut conflicts = 0;
    for Campaign { seed, server, ledger, .. } in simulate(false) {
        ledger.assert_acknowledged_are_kept(&server, seed);
        conflicts += server.log.iter().filter(|revision| !revision.document.rivals.is_empty()).count();
    }
    assert!(conflicts > 100, "only {conflicts} revisions had a conflict");
}

/// A backup takes history with it, so here only the edits that nobody replaced must survive.
#[test]
fn worlds_converge_and_lose_no_edit_when_backups_are_restored() {
    let noticed = simulate(true).flat_map(|campaign| campaign.worlds).filter(|world| world.link.epoch != "0");
    assert!(noticed.count() > 100);
}
