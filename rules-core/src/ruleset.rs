//! The machinery that every game shares: resolving a command, and weighing it beforehand.

use std::borrow::Cow;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::check::{Check, Odds};
use crate::dice::Dice;
use crate::time::{Moment, Timed};
use crate::{Action, Audience, CommonRefusal, RecordOf, RollMode, RuleResult};

/// The facts that are the same in every game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub world_time: Moment,
    /// Whether the group keeps the world's clock.
    pub clock_kept: bool,
    /// Whether the GM gives the command.
    pub gm: bool,
    /// Whether game rules are to be waived. It counts only for the GM.
    pub overriding: bool,
    /// The id of the world, which tells its clock from any other.
    #[serde(default)]
    pub world: String,
    /// The id of the user who gives the command, or who looks.
    #[serde(default)]
    pub user: String,
    /// The mode that is set under the chat log.
    #[serde(default)]
    pub roll_mode: RollMode,
    /// A mode that the user chose for this one action.
    #[serde(default)]
    pub chosen_mode: Option<RollMode>,
    /// The ids of the players who own the character.
    #[serde(default)]
    pub owners: Vec<String>,
    /// Whether the character is kept from the other players' sight.
    #[serde(default)]
    pub hidden: bool,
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
    Refused(R::Refusal),
    /// Roll this check's dice, add their faces, and ask again.
    Needs {
        check: Check,
        /// Who will see the roll.
        audience: Audience,
    },
    Done {
        record: RecordOf<R>,
        after: R::Character,
    },
}

/// What would come of a command.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Prospect<Refusal> {
    /// The odds of its deciding check, unless they are worked from something that this user may not know.
    Open { odds: Option<Odds> },
    /// `waivable` says that this user could override the refusal.
    Closed {
        #[cfg_attr(feature = "typescript", tsify(type = "Refusal"))]
        refusal: Refusal,
        waivable: bool,
    },
}

impl<Refusal> Prospect<Refusal> {
    /// The chance of a success or better, if the command would be accepted.
    pub fn chance(&self) -> Option<f64> {
        match self {
            Self::Open { odds } => odds.as_ref().map(Odds::chance),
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
pub struct Offer<Command, Refusal> {
    pub command: Command,

    pub prospect: Prospect<Refusal>,
}

/// An offer under ruleset `R`.
pub type OfferOf<R> = Offer<<R as Ruleset>::Command, <R as Ruleset>::Refusal>;

/// One game's rules.
pub trait Ruleset: Sized {
    /// The game's name in keys and flags.
    const ID: &str;

    /// The facts that the rules need about one character.
    type Character: Clone;
    /// The settings that choose between rulings.
    type HouseRules: Clone;
    /// What the rules track about a character and the sheet has no place for.
    type State: Timed;
    /// What a player or the GM can tell a character to do.
    type Command: Clone;
    /// Why a command is refused: the game's own reasons, and those that every game shares.
    type Refusal: From<CommonRefusal> + PartialEq;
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
    fn play(action: &mut Action<'_, Self>, command: &Self::Command) -> RuleResult<Self>;

    /// What differs between two states of one character.
    fn changes(before: &Self::Character, after: &Self::Character) -> Vec<Self::Change>;

    /// The panel's data for a situation that is [on the table's clock](Self::on_table_clock).
    fn build_view(situation: &SituationOf<Self>) -> Self::View;

    /// The character's stored state.
    fn state(character: &Self::Character) -> &Self::State;

    /// The same, to be changed.
    fn state_mut(character: &mut Self::Character) -> &mut Self::State;

    /// Whether a command only notes a circumstance, and so leaves the action before it to be undone.
    fn is_toggle(_command: &Self::Command) -> bool {
        false
    }

    /// Whether this user may be shown a change.
    fn may_show(_change: &Self::Change, _table: &Table) -> bool {
        true
    }

    /// The situation, with the character's stored times read on this table's clock.
    fn on_table_clock(situation: &SituationOf<Self>) -> Cow<'_, SituationOf<Self>> {
        let mut on_table_clock = Cow::Borrowed(situation);
        if let Cow::Owned(state) = Self::state(&situation.character).on_table_clock(&situation.table) {
            *Self::state_mut(&mut on_table_clock.to_mut().character) = state;
        }
        on_table_clock
    }

    /// The character's state and choices, as far as this user may know them.
    fn view(situation: &SituationOf<Self>) -> Self::View {
        Self::build_view(&Self::on_table_clock(situation))
    }

    /// A record without whatever this user may not know.
    fn redacted(mut record: RecordOf<Self>, table: &Table) -> RecordOf<Self> {
        if !table.sees(&record.audience) {
            record.faces.clear();
            record.events.clear();
        }
        record.chain = None;
        record.changes.retain(|change| Self::may_show(change, table));
        record
    }

    /// Answers a command, given the faces rolled so far. `id` names the record.
    fn resolve(
        situation: &SituationOf<Self>,
        command: &Self::Command,
        id: &str,
        faces: &[Vec<u8>],
    ) -> Outcome<Self> {
        Action::resolve(situation, command, id, faces)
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
    ) -> Result<RecordOf<Self>, Self::Refusal> {
        Self::play_out(situation, command, id, |dice| dice.roll(rng))
    }

    /// The same, with the faces that `roll` gives.
    ///
    /// # Errors
    /// The refusal, if there is one. The character is then unchanged.
    fn play_out(
        situation: &mut SituationOf<Self>,
        command: &Self::Command,
        id: &str,
        mut roll: impl FnMut(Dice) -> Vec<u8>,
    ) -> Result<RecordOf<Self>, Self::Refusal> {
        let mut faces = Vec::new();
        loop {
            match Self::resolve(situation, command, id, &faces) {
                Outcome::Refused(refusal) => return Err(refusal),
                Outcome::Needs { check, .. } => faces.push(roll(check.dice)),
                Outcome::Done { record, after } => {
                    situation.character = after;
                    return Ok(record);
                }
            }
        }
    }

    /// Runs the command's own rule as far as its first check, so that a button is disabled for exactly
    /// the reason for which its command would be refused.
    fn prospect(situation: &SituationOf<Self>, command: &Self::Command) -> Prospect<Self::Refusal> {
        Action::<Self>::preview(situation, |action| Self::play(action, command))
    }

    /// The command with its prospect.
    fn offer(situation: &SituationOf<Self>, command: Self::Command) -> OfferOf<Self> {
        Offer { prospect: Self::prospect(situation, &command), command }
    }
}
