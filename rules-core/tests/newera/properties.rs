//! What holds for every session. A panic in the rules fails any of these.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rules_core::check::Degree;
use rules_core::dice::Keep;
use rules_core::format::Stored;
use rules_core::newera::*;
use rules_core::{Outcome, Prospect, Ruleset};

use crate::common::random::seeded;
use crate::strategies::{Move, attempt, scene, session};
use crate::support::*;

/// One move, with the scene on each side of it.
pub(crate) struct Played {
    before: Scene,
    command: Command,
    result: Result<Record, Refusal>,
    pub after: Scene,
}

pub(crate) fn play_out(mut scene: Scene, moves: Vec<Move>) -> impl Iterator<Item = Played> {
    moves.into_iter().map(move |Move { command, gm, overriding, in_combat, drift, seed }| {
        scene.table.world_time = scene.table.world_time.shifted(drift);
        (scene.table.gm, scene.table.overriding, scene.character.in_combat) = (gm, overriding, in_combat);
        let before = scene.clone();
        let result = NewEra::simulate(&mut scene, &command, RECORD, &mut StdRng::seed_from_u64(seed));
        let after = scene.clone();
        if let Ok(record) = &result {
            scene.character.last_action = Some(record.clone().into());
        }
        Played { before, command, result, after }
    })
}

/// Writes changes as Foundry does, checking that each starts from the value that is there.
fn apply(mut character: Character, changes: Vec<Change>) -> Character {
    use std::mem::replace;

    for change in changes {
        match change {
            Change::State { before, after } => assert_eq!(replace(&mut character.state, after), before),
            Change::CasterLevel { before, after } => {
                assert_eq!(replace(&mut character.caster_level, after), before);
            }
            Change::Energy { before, after } => assert_eq!(replace(&mut character.energy, after), before),
            Change::Skill { form, before, after } => {
                let skill = character.skills.iter_mut().find(|skill| skill.form == form).unwrap();
                assert_eq!(replace(&mut skill.level, after), before);
            }
            Change::Script { .. } => unreachable!("no sample script is unidentified, and none is written"),
            Change::Spell { spell, before, after } => {
                assert_eq!(character.knows(&spell.key), before);
                character.known.retain(|known| known.key != spell.key);
                character.known.extend(after.then_some(spell));
            }
        }
    }
    character
}

/// Resolves a command to its end from these faces, with a 10 for honing.
fn degree_of(scene: &Scene, command: &Command, first_roll: Vec<u8>) -> Degree {
    let mut faces = vec![first_roll];
    loop {
        match NewEra::resolve(scene, command, RECORD, &faces) {
            Outcome::Needs { .. } => faces.push(vec![10]),
            Outcome::Done { record, .. } => return main_roll(&record).unwrap().degree,
            Outcome::Refused(refusal) => panic!("{faces:?} was refused: {refusal}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_refused_command_changes_nothing(scene in scene(), moves in session()) {
        for played in play_out(scene, moves).filter(|played| played.result.is_err()) {
            prop_assert_eq!(played.after, played.before);
        }
    }

    #[test]
    fn no_spell_is_learned_twice(scene in scene(), moves in session()) {
        for Played { before, after, .. } in play_out(scene, moves) {
            for spell in &after.character.known {
                let copies = |scene: &Scene| scene.character.known.iter().filter(|it| it.key == spell.key).count();
                prop_assert!(copies(&after) <= copies(&before).max(1), "{spell:?}");
            }
        }
    }

    #[test]
    fn a_records_changes_are_all_that_changed(scene in scene(), moves in session()) {
        for Played { before, result, after, .. } in play_out(scene, moves) {
            let changes = result.map(|record| record.changes).unwrap_or_default();
            prop_assert_eq!(apply(before.character, changes), after.character);
        }
    }

    #[test]
    fn only_an_interruption_takes_anything_away(scene in scene(), moves in session()) {
        for Played { before, command, after, .. } in play_out(scene, moves) {
            if !matches!(command, Command::Interrupt { .. }) {
                let (old, new) = (before.character, after.character);
                prop_assert!(new.caster_level >= old.caster_level && new.energy.max >= old.energy.max);
                prop_assert!(old.skills.iter().zip(&new.skills).all(|(old, new)| new.level >= old.level));
                prop_assert!(new.known.starts_with(&old.known));
            }
        }
    }

    #[test]
    fn any_action_followed_by_undo_gives_back_the_same_character(scene in scene(), moves in session()) {
        for Played { before, result, after, .. } in play_out(scene, moves) {
            let Ok(record) = result else { continue };
            let mut after = after.run_by_gm();
            after.character.last_action = Some(record.into());
            after.play(UNDO, &[]);
            after.character.last_action.clone_from(&before.character.last_action);
            prop_assert_eq!(after.character, before.character);
        }
    }

    #[test]
    fn every_state_that_play_reaches_can_be_stored_and_read(scene in scene(), moves in session()) {
        for Played { after, .. } in play_out(scene, moves) {
            let state = after.character.state;
            prop_assert_eq!(Meditation::read(&serde_json::to_string(&state).unwrap()), Ok(state));
        }
    }

    #[test]
    fn odds_sum_to_1_or_give_the_refusal_that_playing_gives(scene in scene(), moves in session()) {
        for Played { before, command, result, .. } in play_out(scene, moves) {
            let prospect = NewEra::prospect(&before, &command);
            prop_assert_eq!(prospect.refusal().cloned(), result.err());
            if let Prospect::Open { odds: Some(odds) } = prospect {
                prop_assert!((in_order(odds).iter().sum::<f64>() - 1.0).abs() < 1e-12, "{odds:?}");
            }
        }
    }

    #[test]
    fn a_button_is_disabled_for_the_reason_that_would_refuse_it(scene in scene(), moves in session()) {
        for Played { after, .. } in play_out(scene, moves) {
            let View { meditate, pass_time, wake, unlock, first_cast, raise, scripts, .. } = after.view();
            let offers = [Some(meditate), Some(pass_time), wake, unlock, first_cast, raise.map(|it| it.offer)];
            for offer in offers.into_iter().flatten().chain(scripts.into_iter().map(|script| script.learn)) {
                prop_assert_eq!(offer.prospect.refusal().cloned(), after.refusal(offer.command));
            }
        }
    }

    #[test]
    fn odds_agree_with_resolving_every_roll(scene in scene(), command in attempt()) {
        let scene = scene.overridden();
        let Outcome::Needs { check, .. } = NewEra::resolve(&scene, &command, RECORD, &[]) else {
            return Err(TestCaseError::reject("no dice are rolled"));
        };
        let rolls: Vec<Vec<u8>> = match check.dice.keep {
            Keep::Only => (1..=20).map(|face| vec![face]).collect(),
            _ => (1..=20).flat_map(|one| (1..=20).map(move |other| vec![one, other])).collect(),
        };
        let mut counts = [0_u32; 4];
        for roll in rolls {
            counts[degree_of(&scene, &command, roll) as usize] += 1;
        }
        let all = f64::from(counts.iter().sum::<u32>());
        prop_assert_eq!(in_order(scene.odds(command)), counts.map(|count| f64::from(count) / all));
    }

    #[test]
    fn declaring_an_interruption_afterwards_is_the_same_as_beforehand(scene in scene(), moves in session()) {
        for Played { mut before, command, result, after } in play_out(scene, moves) {
            let Some(record) = result.ok().filter(|record| main_roll(record).is_some()) else { continue };
            // At the ends of time, clocks stop.
            if record.at.0.unsigned_abs() > 1 << 50 {
                continue;
            }
            let mut after = after.run_by_gm();
            after.character.last_action = Some(record.into());
            after.play(Command::Interrupt { record: RECORD.to_owned(), after: Some(minutes(3)) }, &[]);

            let circumstances = broken_after(minutes(3));
            let interrupted = match command {
                Command::Learn { script, .. } => Command::Learn { script, circumstances },
                _ => meditate_with(circumstances),
            };
            before.play(interrupted, &[]);
            (before.character.last_action, after.character.last_action) = (None, None);
            prop_assert_eq!(after.character, before.character);
        }
    }
}
