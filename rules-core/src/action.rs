//! The machinery that every game shares: resolving a command, and weighing it beforehand.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::check::{Check, Odds};
use crate::time::Moment;
use crate::{ActionRecord, RecordOf, Refusal, Step, Stop, Turn};

/// The facts that are the same in every game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub world_time: Moment,
    /// Whether the group keeps the world's clock.
    pub clock_kept: bool,
    /// Whether the GM gives the command.
    pub gm: bool,
    /// Whether game rules are to be waived. It counts only for the GM.
    pub overriding: bool,
}

/// Everything that a command is judged against.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Situation<Character, HouseRules> {
    pub character: Character,
    pub house: HouseRules,
    pub table: Table,
}

/// A situation under ruleset `R`.
pub type SituationOf<R> = Situation<<R as Ruleset>::Character, <R as Ruleset>::HouseRules>;

/// The answer to a command.
pub enum Outcome<R: Ruleset> {
    Refused(Refusal),
    /// Roll this check's dice, add their faces, and ask again.
    Needs(Check),
    Done {
        record: RecordOf<R>,
        after: R::Character,
    },
}

/// What would come of a command.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Prospect {
    /// The odds of its deciding check.
    Open { odds: Odds },
    /// `waivable` says that this user could override the refusal.
    Closed { refusal: Refusal, waivable: bool },
}

impl Prospect {
    /// The chance of a success or better, if the command would be accepted.
    pub fn chance(&self) -> Option<f64> {
        match self {
            Self::Open { odds } => Some(odds.chance()),
            Self::Closed { .. } => None,
        }
    }

    /// Why the command would be refused, if it would.
    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::Open { .. } => None,
            Self::Closed { refusal, .. } => Some(refusal),
        }
    }

    /// Whether the command would be accepted.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Open { .. })
    }
}

/// A button: a command, and what would come of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer<Command> {
    pub command: Command,
    pub prospect: Prospect,
}

/// One game's rules.
pub trait Ruleset: Sized {
    /// The game's name in keys and flags.
    const ID: &str;

    /// The facts that the rules need about one character.
    type Character: Clone;
    /// The settings that choose between rulings.
    type HouseRules;
    /// What a player or the GM can tell a character to do.
    type Command: Clone;
    /// One value of a character, before and after.
    type Change;
    /// One thing that happened, for cards.
    type Event;
    /// What a panel shows.
    type View;

    /// Runs the rule for a command.
    ///
    /// # Errors
    /// Stops on a refusal, or at a check that has not been rolled.
    fn play(turn: &mut Turn<'_, Self>, command: &Self::Command) -> Step;

    /// What differs between two states of one character.
    fn changes(before: &Self::Character, after: &Self::Character) -> Vec<Self::Change>;

    /// The character's state and choices.
    fn view(situation: &SituationOf<Self>) -> Self::View;

    /// The character's own clock, if it has ever moved.
    fn clock(character: &Self::Character) -> Option<Moment>;

    /// Sets the character's own clock.
    fn set_clock(character: &mut Self::Character, time: Moment);

    /// Answers a command, given the faces rolled so far. `id` names the record.
    fn resolve(
        situation: &SituationOf<Self>,
        command: &Self::Command,
        id: &str,
        faces: &[Vec<u8>],
    ) -> Outcome<Self> {
        let mut turn = Turn::<Self>::new(situation, id, faces);
        let at = turn.now();
        match Self::play(&mut turn, command) {
            Err(Stop::Refused(refusal)) => Outcome::Refused(refusal),
            Err(Stop::Needs(check)) => Outcome::Needs(check),
            Ok(()) if turn.faces.len() > 0 => Outcome::Refused(Refusal::WrongDice),
            Ok(()) => Outcome::Done {
                record: ActionRecord {
                    id: id.to_owned(),
                    at,
                    command: command.clone(),
                    faces: faces.to_vec(),
                    changes: Self::changes(&situation.character, &turn.character),
                    events: turn.events,
                    waived: turn.waived,
                },
                after: turn.character.into_owned(),
            },
        }
    }

    /// Plays a command to its end with dice from `rng`, and updates the character.
    ///
    /// # Errors
    /// The refusal, if there is one. The character is then unchanged.
    fn simulate(
        situation: &mut SituationOf<Self>,
        command: &Self::Command,
        id: &str,
        rng: &mut impl Rng,
    ) -> Result<RecordOf<Self>, Refusal> {
        let mut faces = Vec::new();
        loop {
            match Self::resolve(situation, command, id, &faces) {
                Outcome::Refused(refusal) => return Err(refusal),
                Outcome::Needs(check) => faces.push(check.dice.roll(rng)),
                Outcome::Done { record, after } => {
                    situation.character = after;
                    return Ok(record);
                }
            }
        }
    }

    /// Runs the command's own rule as far as its first check, so that a button is disabled for exactly
    /// the reason for which its command would be refused.
    fn prospect(situation: &SituationOf<Self>, command: &Self::Command) -> Prospect {
        Turn::<Self>::weigh(situation, |turn| Self::play(turn, command))
    }

    /// The command with its prospect.
    fn offer(situation: &SituationOf<Self>, command: Self::Command) -> Offer<Self::Command> {
        Offer { prospect: Self::prospect(situation, &command), command }
    }
}
