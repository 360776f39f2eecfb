//! JSON in and JSON out, for any ruleset.

use rules_core::check::Check;
use rules_core::format::Stored;
use rules_core::json::from_str;
use rules_core::time::{Seconds, Timed};
use rules_core::{Audience, Outcome, RecordOf, Refusal, Ruleset, Situation, SituationOf, travel};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cards::{Narrator, Summary};
use crate::strings::Strings;

/// A ruleset whose values can cross.
pub trait Game:
    Narrator
    + Ruleset<
        Character: DeserializeOwned,
        HouseRules: DeserializeOwned,
        Command: Serialize + DeserializeOwned,
        Change: Serialize + Clone,
        Event: Serialize + Clone,
        View: Serialize,
    >
{
}

impl Game for rules_core::dolmenwood::Dolmenwood {}
impl Game for rules_core::newera::NewEra {}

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
    let progress = || -> Result<Progress<RecordOf<G>>, Refusal> {
        let command = self::command(command)?;
        let situation: SituationOf<G> = facts(situation)?;
        let faces: Vec<Vec<u8>> = from_str(faces).map_err(|_| Refusal::WrongDice)?;
        match G::resolve(&situation, &command, id, &faces) {
            Outcome::Refused(refusal) => Err(refusal),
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
    reply(self::command(command).and_then(|command| Ok(G::prospect(&facts(situation)?, &command))))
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
    reply(T::read(text))
}

/// Reads a value that the scripts have gathered.
///
/// # Errors
/// If it has the wrong shape.
pub fn facts<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    from_str(json).map_err(|error| Refusal::DamagedData { detail: cause(&error) })
}

fn command<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    from_str(json).map_err(|error| Refusal::BadCommand { detail: cause(&error) })
}

/// The error without its position, which refers to text that the user never saw.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
}

/// The JSON in which a result crosses.
pub fn reply<T: Serialize>(result: Result<T, Refusal>) -> String {
    json(&result)
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types have only text for keys")
}
