//! The first line is a flag, or a situation with flags in it. Each further line is a command, played in turn.

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rules_core::dolmenwood::{self, Book, Dolmenwood, Studies};
use rules_core::newera::{self, Meditation, NewEra, Script};
use rules_core::{PastAction, SituationOf};
use wasm_module::bindings::facts;
use wasm_module::game::{self, Game};
use wasm_module::strings::Strings;

use crate::reading::{assert_storable, read};

/// Gives the number of lines that could be read.
pub(crate) fn run(text: &str) -> usize {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let flags = [
        read::<Meditation>(first).is_some(),
        read::<Script>(first).is_some(),
        read::<Studies>(first).is_some(),
        read::<Book>(first).is_some(),
        facts(first).map(|subject: dolmenwood::Subject| subject.bonuses()).is_ok(),
    ];
    _ = wasm_module::dolmenwood::routes(first, r#"{"key":"Thorn","name":"Thorn","rank":2}"#, None);

    let newera = play::<NewEra>(first, rest, |character: &mut newera::Character, action| {
        assert_storable(&character.state);
        character.last_action = Some(action);
    });
    let dolmenwood = play::<Dolmenwood>(first, rest, |character: &mut dolmenwood::Character, action| {
        assert_storable(&character.state);
        character.books.iter().for_each(|carried| assert_storable(&carried.book));
        character.last_action = Some(action);
    });
    usize::from(flags.contains(&true)) + newera + dolmenwood
}

/// `store` stands for what the scripts write after an action.
fn play<G: Game<Change: serde::de::DeserializeOwned>>(
    first: &str,
    commands: &str,
    store: impl Fn(&mut G::Character, PastAction<G::Command, G::Change>),
) -> usize {
    let Ok(mut situation) = facts::<SituationOf<G>>(first) else { return 0 };
    let strings = Strings::new(|_| None);
    G::view(&situation);
    _ = game::resolve::<G, _>(
        &strings,
        first,
        commands.lines().next().unwrap_or_default(),
        "record",
        "[[4]]",
        rules_core::time::Seconds::ZERO,
    );

    let commands: Vec<G::Command> = commands.lines().flat_map(facts).collect();
    for (number, command) in commands.iter().enumerate() {
        let mut dice = Xoshiro128PlusPlus::seed_from_u64((first.len() + number) as u64);
        match G::simulate(&mut situation, command, &format!("r{number}"), &mut dice) {
            Ok(record) => {
                _ = G::card(&strings, &record, &situation).map(|card| card.to_string());
                let journal = serde_json::to_string(&record).unwrap();
                store(&mut situation.character, facts(journal.as_str()).expect("a record can be read back"));
            }
            Err(refusal) => _ = strings.refusal(&serde_json::to_string(&refusal).unwrap()),
        }
    }
    serde_json::to_string(&G::view(&situation)).expect("a view can be written");
    1 + commands.len()
}
