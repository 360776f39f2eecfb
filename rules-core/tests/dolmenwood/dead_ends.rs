//! A project that has been paid for can always be finished.

use proptest::prelude::*;
use rules_core::dolmenwood::*;
use rules_core::{Offer, Prospect, Ruleset};

use crate::common::random::seeded;
use crate::properties::play_out;
use crate::strategies::{campaign, scene};
use crate::support::*;

/// Far more than any project needs.
const MOST_CLICKS: usize = 12;

/// The button that leads on, from what the panel says of the project.
fn next_button(view: View, id: &str) -> Option<Offer<Command, rules_core::dolmenwood::Refusal>> {
    let row = view.projects.into_iter().find(|row| row.project.id == id)?;
    let Some(finish) = row.finish else {
        return Some(if row.running {
            view.downtime
        } else {
            row.resume.expect("a paused project can be resumed")
        });
    };
    Some(match row.finish_elsewhere {
        Some(elsewhere) if elsewhere.prospect.is_open() => elsewhere,
        Some(_) => view.buy_book.expect("a book is on offer where room is lacking"),
        None => finish,
    })
}

/// Plays on with gold, with downtime and out of combat. Only a rank that was lost needs the GM's override.
fn finish(mut scene: Scene, id: &str) {
    (scene.character.fight, scene.character.purse.gold) = (None, 1_000_000);
    (scene.house.players_take_downtime, scene.table.gm, scene.table.overriding) = (true, false, false);
    for _ in 0..MOST_CLICKS {
        let Some(Offer { command, prospect }) = next_button(scene.view(), id) else { return };
        if let Prospect::Closed { refusal: Refusal::RankTooHigh { .. } | Refusal::NoSlots { .. }, .. } =
            prospect
        {
            scene = scene.overridden();
            continue;
        }
        let rolls =
            matches!(Dolmenwood::resolve(&scene, &command, RECORD, &[]), rules_core::Outcome::Needs { .. });
        scene.play(command, if rolls { &[&[6]] } else { &[] });
    }
    panic!("{id} is never finished");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn from_any_state_a_paid_project_is_finished_with_the_buttons_on_offer(scene in scene(), moves in campaign()) {
        let rich = scene.with(|it| it.purse.gold = 100_000);
        for played in play_out(rich, moves).step_by(3) {
            for project in played.after.character.state.projects.iter().filter(|it| it.terms.gold > Gold(0)) {
                finish(played.after.clone(), &project.id);
            }
        }
    }
}
