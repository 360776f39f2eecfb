//! What holds for every campaign. A panic in the rules fails any of these.

use std::mem::replace;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rules_core::dolmenwood::*;
use rules_core::format::Stored;
use rules_core::key::SpellKey;
use rules_core::{Offer, Ruleset};

use crate::common::random::seeded;
use crate::strategies::{Move, campaign, scene};
use crate::support::*;

/// One move, with the scene on each side of it.
pub(crate) struct Played {
    before: Scene,
    command: Command,
    result: Result<Record, Refusal>,
    pub after: Scene,
}

impl Played {
    fn events(&self) -> impl Iterator<Item = &Event> {
        self.result.iter().flat_map(|record| &record.events)
    }
}

fn buttons(scene: &Scene) -> Vec<Offer<Command, rules_core::dolmenwood::Refusal>> {
    let view = scene.view();
    let mut all = vec![Some(view.pass_time), Some(view.downtime), view.end_downtime, view.buy_book];
    all.extend([view.adopt, view.offer_adoption, view.gather, view.withdraw, view.failed_save, view.harm]);
    all.extend(
        view.projects.into_iter().flat_map(|it| [it.finish, it.finish_elsewhere, it.resume, it.agree]),
    );
    all.extend(view.proposals.into_iter().flat_map(|it| [it.approve, it.research]));
    all.extend(view.prepared.into_iter().flat_map(|it| [Some(it.cast), it.declare]));
    all.into_iter().flatten().collect()
}

pub(crate) fn play_out(mut scene: Scene, moves: Vec<Move>) -> impl Iterator<Item = Played> {
    moves.into_iter().enumerate().map(
        move |(count, Move { upset, mut command, button, gm, overriding, seed })| {
            let id = format!("move{count}");
            if let Some(upset) = upset {
                upset.befall(&mut scene, &id);
            }
            (scene.table.gm, scene.table.overriding) = (gm, overriding);
            if let Some(which) = button {
                let open: Vec<_> = buttons(&scene).into_iter().filter(|it| it.prospect.is_open()).collect();
                if !open.is_empty() {
                    command = which.get(&open).command.clone();
                }
            }
            scene = Dolmenwood::on_table_clock(&scene).into_owned();
            let before = scene.clone();
            let result = Dolmenwood::simulate(&mut scene, &command, &id, &mut StdRng::seed_from_u64(seed));
            Played { before, command, result, after: scene.clone() }
        },
    )
}

/// Writes changes as Foundry does, checking that each starts from the value that is there.
fn apply(mut character: Character, changes: Vec<Change>) -> Character {
    for change in changes {
        match change {
            Change::State { before, after } => assert_eq!(replace(&mut character.state, *after), *before),
            Change::Purse { before, after } => assert_eq!(replace(&mut character.purse, after), before),
            Change::Level { before, after } => assert_eq!(replace(&mut character.level, after), before),
            Change::Slots { rank, before, after } => {
                let slots = character.slots.iter_mut().find(|slots| slots.rank == rank).unwrap();
                assert_eq!(replace(&mut slots.held, after), before);
            }
            Change::Spell { spell, before, after } => {
                assert!(after && !before && !character.knows(&spell.key), "{spell:?}");
                character.known.push(spell);
            }
            Change::Book { before, after } => {
                let book = after.expect("no command destroys a book");
                let held = character.books.iter_mut().find(|held| held.book.id == book.id);
                assert_eq!(held.as_ref().map(|held| &held.book), before.as_ref());
                match held {
                    Some(held) => held.book = book,
                    None => {
                        character.books.push(CarriedBook { uuid: String::new(), name: String::new(), book });
                    }
                }
            }
        }
    }
    character
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    #[test]
    fn a_records_changes_are_all_that_changed_and_a_refusal_changes_nothing(scene in scene(), moves in campaign()) {
        for Played { before, result, after, .. } in play_out(scene, moves) {
            let changes = result.map(|record| record.changes).unwrap_or_default();
            prop_assert_eq!(apply(before.character, changes), after.character);
        }
    }

    #[test]
    fn gold_is_conserved(scene in scene(), moves in campaign()) {
        for played in play_out(scene, moves) {
            let prices = played.events().map(|event| match event {
                Event::Began { project } => project.terms.gold.0,
                Event::BoughtBook { gold } => gold.0,
                _ => 0,
            });
            let paid = u64::from(prices.sum::<u32>()) * 100;
            let (old, new) = (played.before.character.purse, played.after.character.purse);
            prop_assert_eq!(old.worth(), new.worth() + paid);
            prop_assert_eq!(new.banked, old.banked.map(|banked| banked.saturating_sub(paid)));
        }
    }

    #[test]
    fn no_book_overflows_loses_a_spell_or_holds_one_twice(scene in scene(), moves in campaign()) {
        for Played { before, after, .. } in play_out(scene, moves) {
            for (at, CarriedBook { book, .. }) in after.character.books.iter().enumerate() {
                let old = before.character.books.get(at).map_or(&[][..], |old| &old.book.pages);
                prop_assert!(book.pages.starts_with(old));
                prop_assert!(after.house.simple_books || book.pages.len() <= old.len().max(3));
                for page in &book.pages {
                    prop_assert_eq!(book.pages.iter().filter(|it| it.spell.key == page.spell.key).count(), 1);
                }
            }
        }
    }

    #[test]
    fn a_slot_is_filled_only_if_it_exists_and_with_a_learned_spell_of_its_rank(scene in scene(), moves in campaign()) {
        for Played { before, after, .. } in play_out(scene, moves) {
            for (old, new) in before.character.slots.iter().zip(&after.character.slots) {
                prop_assert!(new.held.len() <= old.held.len().max(new.max.into()));
                for (at, held) in new.held.iter().enumerate().filter(|&(at, held)| old.held.get(at) != Some(held)) {
                    let fits = |key: &SpellKey| after.character.known.iter().any(|it| it.key == *key && it.rank == new.rank);
                    prop_assert!(at < new.max.into() && held.as_ref().is_none_or(fits));
                }
            }
        }
    }

    #[test]
    fn no_spell_is_learned_twice_or_except_by_finishing(scene in scene(), moves in campaign()) {
        for Played { before, command, after, .. } in play_out(scene, moves) {
            let gained = after.character.known.strip_prefix(&before.character.known[..]).unwrap();
            prop_assert!(gained.len() <= usize::from(matches!(command, Command::Finish { .. })), "{:?}", gained);
            prop_assert!(gained.iter().all(|spell| !before.character.knows(&spell.key)));
        }
    }

    #[test]
    fn no_more_work_is_done_than_downtime_is_granted(scene in scene(), moves in campaign()) {
        let total = |Scene { character: Character { state, .. }, .. }: &Scene| {
            state.projects.iter().map(|it| u64::from(it.worked.0)).sum::<u64>() + u64::from(state.downtime.0)
        };
        for Played { before, command, after, .. } in play_out(scene, moves) {
            let granted = if let Command::Downtime { seconds } = command { seconds.0 } else { 0 };
            prop_assert!(total(&after) <= total(&before) + u64::from(granted));
            prop_assert!(after.character.state.projects.iter().all(|it| it.worked <= it.terms.seconds));
        }
    }

    #[test]
    fn any_action_followed_by_undo_gives_back_the_same_character(scene in scene(), moves in campaign()) {
        for Played { before, result, after, .. } in play_out(scene, moves) {
            let Some(record) = result.ok().filter(|record| !record.toggle) else { continue };
let mut after = after.run_by_gm();
            after.character.last_action = Some(record.into());
            after.play(UNDO, &[]);
            after.character.last_action.clone_from(&before.character.last_action);
            prop_assert_eq!(after.character, before.character);
        }
    }

    #[test]
    fn every_state_that_play_reaches_can_be_stored_and_read(scene in scene(), moves in campaign()) {
        for Played { after, .. } in play_out(scene, moves) {
            let state = after.character.state;
            prop_assert_eq!(Studies::read(&serde_json::to_string(&state).unwrap()), Ok(state));
        }
    }

    #[test]
    fn a_prospect_or_a_button_gives_the_refusal_that_playing_gives(scene in scene(), moves in campaign()) {
        for Played { before, command, result, after } in play_out(scene, moves) {
            prop_assert_eq!(Dolmenwood::prospect(&before, &command).refusal().cloned(), result.err());
            let Routes { study, lesson, research, .. } = Routes::of(&after, &spell(MOSS), None);
            for offer in buttons(&after).into_iter().chain([study.offer, lesson.offer, research.offer]) {
                prop_assert_eq!(offer.prospect.refusal().cloned(), after.refusal(offer.command));
            }
        }
    }
}

/// Without this, the properties could hold of campaigns in which nothing happens.
#[test]
fn random_campaigns_reach_every_kind_of_outcome() {
    use proptest::strategy::ValueTree;

    let mut runner = proptest::test_runner::TestRunner::new(seeded());
    let mut unseen = vec![
        "learned",
        "barred",
        "fruitless",
        "wrote",
        "stalled",
        "adopted",
        "memorised",
        "cast",
        "disrupted",
    ];
    for _ in 0..128 {
        let (scene, moves) = (scene(), campaign()).new_tree(&mut runner).unwrap().current();
        for played in play_out(scene, moves) {
            for event in played.events().map(|event| serde_json::to_value(event).unwrap()) {
                unseen.retain(|kind| event["type"] != *kind);
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}
