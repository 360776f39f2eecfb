//! JSON in and JSON out, for any ruleset.

use rules_core::check::Check;
use rules_core::format::Stored;
use rules_core::json::from_str;
use rules_core::time::{Seconds, Timed};
use rules_core::{Audience, CommonRefusal, Outcome, RecordOf, Ruleset, Situation, SituationOf, travel};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bindings::{self, Refused, facts, reply};
use crate::cards::{Card, Summary};
use crate::strings::Strings;

/// A ruleset whose values can cross.
pub trait Game:
    Ruleset<
        Character: DeserializeOwned,
        HouseRules: DeserializeOwned,
        Command: Serialize + DeserializeOwned,
        Refusal: Serialize + Clone + std::error::Error,
        Change: Serialize + Clone,
        Event: Serialize + Clone,
        View: Serialize,
    >
{
    /// The card for a record, given the situation after it, or `None` if there is nothing to tell.
    fn card<'a>(strings: &'a Strings, record: &RecordOf<Self>, after: &SituationOf<Self>)
    -> Option<Card<'a>>;
}

/// How far a command has come.
#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Progress<Done> {
    /// `modifier` is the sum of the check's modifiers.
    Needs { check: Check, modifier: i32, audience: Audience },
    /// `card` is HTML, and `summary` its gist. Both are absent if there is nothing to tell.
    /// `seen` is the record as far as the user who acts may know it.
    Done { record: Done, seen: Done, card: Option<String>, summary: Option<Summary> },
}

/// Resolves a command as far as its faces go, and makes the card if it is done.
///
/// `coming` is how far the world's clock is about to be moved, which the card takes as done.
pub fn resolve<G: Game>(
    strings: &Strings,
    situation: &str,
    command: &str,
    id: &str,
    faces: &str,
    coming: Seconds,
) -> String {
    let progress = || -> Result<Progress<RecordOf<G>>, Refused> {
        let command = bindings::command(command)?;
        let situation: SituationOf<G> = facts(situation)?;
        let faces: Vec<Vec<u8>> = from_str(faces).map_err(|_| CommonRefusal::WrongDice)?;
        match G::resolve(&situation, &command, id, &faces) {
            Outcome::Refused(refusal) => Err(refusal.into()),
            Outcome::Needs { check, audience } => {
                Ok(Progress::Needs { modifier: check.modifier(), check, audience })
            }
            Outcome::Done { record, after } => {
                let seen = G::redacted(record.clone(), &situation.table);
                // Whoever reads the card may know less than the user who acts.
                let mut after =
                    Situation { character: after, table: situation.table.for_anyone(), ..situation };
                after.table.world_time = after.table.world_time + coming;
                let card = G::card(strings, &record, &after);
                let (card, summary) = card.map(|card| (card.to_string(), card.into())).unzip();
                Ok(Progress::Done { record, seen, card, summary })
            }
        }
    };
    reply(progress())
}

/// What would come of a command.
pub fn prospect<G: Game>(situation: &str, command: &str) -> String {
    reply(bindings::command(command).and_then(|command| Ok(G::prospect(&facts(situation)?, &command))))
}

/// The panel's data.
pub fn view<G: Game>(situation: &str) -> String {
    reply(facts(situation).map(|situation| G::view(&situation)))
}

/// The state of a character who has come from the table `from` to the table `to`.
pub fn arrive<State: Timed + Serialize + DeserializeOwned>(state: &str, from: &str, to: &str) -> String {
    reply(facts::<State>(state).and_then(|state| Ok(travel::arrive(&state, &facts(from)?, &facts(to)?))))
}

/// A flag's value.
pub fn read<T: Stored + Serialize>(text: &str) -> String {
    reply(T::read(text).map_err(Refused::from))
}

/// Exports the functions of this module for one game, with the formats of its actors' and items' flags.
#[macro_export]
macro_rules! export_game {
    ($game:ty, state: $state:ty, item: $item:ty) => {
        #[wasm_bindgen]
        pub fn resolve(
            common: &$crate::Common,
            situation: &str,
            command: &str,
            id: &str,
            faces: &str,
            coming: u32,
        ) -> String {
            let coming = rules_core::time::Seconds(coming);
            $crate::game::resolve::<$game>(&common.strings, situation, command, id, faces, coming)
        }

        #[wasm_bindgen]
        pub fn prospect(situation: &str, command: &str) -> String {
            $crate::game::prospect::<$game>(situation, command)
        }

        #[wasm_bindgen]
        pub fn view(situation: &str) -> String {
            $crate::game::view::<$game>(situation)
        }

        #[wasm_bindgen]
        pub fn arrive(state: &str, from: &str, to: &str) -> String {
            $crate::game::arrive::<$state>(state, from, to)
        }

        #[wasm_bindgen(js_name = readState)]
        pub fn read_state(text: &str) -> String {
            $crate::game::read::<$state>(text)
        }

        #[wasm_bindgen(js_name = readItem)]
        pub fn read_item(text: &str) -> String {
            $crate::game::read::<$item>(text)
        }
    };
}
