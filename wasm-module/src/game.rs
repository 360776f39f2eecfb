//! The functions that every game exports.

use rules_core::check::Check;
use rules_core::dice::Dice;
use rules_core::time::Seconds;
use rules_core::{Audience, CommonRefusal, Outcome, Prospect, RecordOf, Ruleset, Situation, SituationOf};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bindings::{self, Argument, Refused, facts};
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
#[tsify(missing_as_null)]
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
///
/// # Errors
/// If an argument has the wrong shape, or the rules refuse.
pub fn resolve<G: Game, A: Argument + ?Sized>(
    strings: &Strings,
    situation: &A,
    command: &A,
    id: &str,
    faces: &A,
    coming: Seconds,
) -> Result<Progress<RecordOf<G>>, Refused> {
    let command = bindings::command(command)?;
    let situation: SituationOf<G> = facts(situation)?;
    let faces: Vec<Vec<u8>> = faces.read().map_err(|_| CommonRefusal::WrongDice)?;
    match G::resolve(&situation, &command, id, &faces) {
        Outcome::Refused(refusal) => Err(refusal.into()),
        Outcome::Needs { check, audience } => {
            Ok(Progress::Needs { modifier: check.modifier(), check, audience })
        }
        Outcome::Done { record, after } => {
            let seen = G::redacted(record.clone(), &situation.table);
            // Whoever reads the card may know less than the user who acts.
            let mut after = Situation { character: after, table: situation.table.for_anyone(), ..situation };
            after.table.world_time = after.table.world_time + coming;
            let card = G::card(strings, &record, &after);
            let (card, summary) = card.map(|card| (card.to_string(), card.into())).unzip();
            Ok(Progress::Done { record, seen, card, summary })
        }
    }
}

/// What would come of a command.
///
/// # Errors
/// If an argument has the wrong shape.
pub fn prospect<G: Game, A: Argument + ?Sized>(
    situation: &A,
    command: &A,
) -> Result<Prospect<G::Refusal>, Refused> {
    let command = bindings::command(command)?;
    Ok(G::prospect(&facts(situation)?, &command))
}

/// What a command and its sequels would do, if every roll were the best.
#[derive(Serialize, tsify::Tsify)]
pub struct Forecast<Done, Shown> {
    records: Vec<Done>,
    /// The panel's data afterwards.
    view: Shown,
}

/// Plays a command and its sequels, and keeps nothing of them.
///
/// # Errors
/// If an argument has the wrong shape, or the rules refuse.
pub fn forecast<G: Game, A: Argument + ?Sized>(
    situation: &A,
    command: &A,
) -> Result<Forecast<RecordOf<G>, G::View>, Refused> {
    let mut situation: SituationOf<G> = facts(situation)?;
    let mut play = |command: &G::Command, number: usize| {
        G::play_out(&mut situation, command, &format!("forecast{number}"), Dice::highest)
    };
    let mut records = vec![play(&bindings::command(command)?, 0)?];
    while let Some(sequel) = records.last().and_then(|last| last.sequel.as_ref())
        && let Ok(next) = play(sequel, records.len())
    {
        records.push(next);
    }
    Ok(Forecast { records, view: G::view(&situation) })
}

/// Exports the functions of this module for one game, with the formats of its actors' and items' flags.
///
/// A situation, a command and what comes of them are generic, which wasm-bindgen cannot declare.
/// `scripts/core/index.ts` gives them their types.
#[macro_export]
macro_rules! export_game {
    ($game:ty, state: $state:ty, item: $item:ty) => {
        mod game {
            use rules_core::time::Seconds;
            use rules_core::{Ruleset, Table, travel};
            use tsify::Ts;
            use wasm_bindgen::prelude::*;
            use $crate::bindings::{Refused, Reply, facts, reply, stored, to_js, typed};
            use $crate::{Common, game};

            use super::*;

            #[wasm_bindgen]
            pub fn resolve(
                common: &Common,
                situation: &JsValue,
                command: &JsValue,
                id: &str,
                faces: &JsValue,
                coming: u32,
            ) -> Result<JsValue, Refused> {
                let coming = Seconds(coming);
                to_js(&game::resolve::<$game, _>(&common.strings, situation, command, id, faces, coming)?)
            }

            #[wasm_bindgen]
            pub fn prospect(situation: &JsValue, command: &JsValue) -> Result<JsValue, Refused> {
                to_js(&game::prospect::<$game, _>(situation, command)?)
            }

            #[wasm_bindgen]
            pub fn forecast(situation: &JsValue, command: &JsValue) -> Result<JsValue, Refused> {
                to_js(&game::forecast::<$game, _>(situation, command)?)
            }

            /// The panel's data.
            #[wasm_bindgen]
            pub fn view(situation: &JsValue) -> Result<JsValue, Refused> {
                to_js(&<$game>::view(&facts(situation)?))
            }

            /// The state of a character who has come from the table `from` to the table `to`.
            #[wasm_bindgen]
            pub fn arrive(state: &Ts<$state>, from: &Ts<Table>, to: &Ts<Table>) -> Reply<$state> {
                reply(&travel::arrive(&typed(state)?, &typed(from)?, &typed(to)?))
            }

            #[wasm_bindgen(js_name = readState)]
            pub fn read_state(text: &str) -> Reply<$state> {
                reply(&stored(text)?)
            }

            #[wasm_bindgen(js_name = readItem)]
            pub fn read_item(text: &str) -> Reply<$item> {
                reply(&stored(text)?)
            }
        }
    };
}
