//! The working state of one command while its rule runs.

use std::borrow::Cow;

use crate::check::{Check, Degree, Graded, Odds};
use crate::{
    ActionRecord, Audience, Chain, CommonRefusal, Outcome, Precursor, Privacy, Prospect, Ruleset,
    SituationOf, Table,
};

/// The most characters in a name that a user types.
const LONGEST_NAME: usize = 120;

/// Why a rule stopped before its end.
#[derive(Debug)]
pub enum Stop<Refusal> {
    Refused(Refusal),
    /// The rule has reached a check whose dice have not been rolled yet.
    Needs(Check),
}

impl<Refusal> From<Refusal> for Stop<Refusal> {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// The result of one of ruleset `R`'s rules, or of a part of one.
pub type RuleResult<R, T = ()> = Result<T, Stop<<R as Ruleset>::Refusal>>;

/// One command while its rule runs. A rule checks conditions, rolls, edits the character and emits events here.
///
/// The rule edits a private copy of the character, so a rule that stops half way has changed nothing.
pub struct Action<'a, R: Ruleset> {
    /// The id of the action's record. Whatever the action creates derives its id from this.
    pub id: &'a str,
    pub house: &'a R::HouseRules,
    pub table: Cow<'a, Table>,
    /// What limits or widens the action's audience.
    pub privacy: Privacy,
    /// The odds to show for a command that rolls nothing itself. They begin as a sure success, and a rule
    /// that begins work which ends in a roll sets them to the odds of that roll.
    pub expected_odds: Odds,
    /// The command that is to follow with no click.
    pub sequel: Option<R::Command>,
    /// For a sequel, the actions that led to it, and the character as they were before those.
    pub(crate) origin: Option<(Vec<Precursor>, R::Character)>,
    character: Cow<'a, R::Character>,
    events: Vec<R::Event>,
    waived: Vec<R::Refusal>,
    unused_faces: std::slice::Iter<'a, Vec<u8>>,
    has_rolls: bool,
}

impl<'a, R: Ruleset> Action<'a, R> {
    fn new(situation: &'a SituationOf<R>, id: &'a str, faces: &'a [Vec<u8>]) -> Self {
        Self {
            id,
            house: &situation.house,
            table: Cow::Borrowed(&situation.table),
            privacy: Privacy::default(),
            expected_odds: Odds::certain(Degree::Success),
            sequel: None,
            origin: None,
            character: Cow::Borrowed(&situation.character),
            events: Vec::new(),
            waived: Vec::new(),
            unused_faces: faces.iter(),
            has_rolls: !faces.is_empty(),
        }
    }

    /// The body of [`Ruleset::resolve`].
    pub(crate) fn resolve(
        situation: &SituationOf<R>,
        command: &R::Command,
        id: &str,
        faces: &[Vec<u8>],
    ) -> Outcome<R> {
        let situation = &*R::on_table_clock(situation);
        let mut action = Action::<R>::new(situation, id, faces);
        let at = action.now();
        match R::play(&mut action, command) {
            Err(Stop::Refused(refusal)) => Outcome::Refused(refusal),
            Err(Stop::Needs(check)) => {
                Outcome::Needs { check, audience: action.privacy.audience(&action.table, true) }
            }
            Ok(()) if action.unused_faces.len() > 0 => Outcome::Refused(CommonRefusal::WrongDice.into()),
            Ok(()) => Outcome::Done {
                record: ActionRecord {
                    id: id.to_owned(),
                    at,
                    command: command.clone(),
                    faces: faces.to_vec(),
                    changes: R::changes(&situation.character, &action.character),
                    audience: action.audience(),
                    toggle: R::is_toggle(command),
                    sequel: action.sequel,
                    chain: (action.origin).map(|(earlier, origin)| Chain {
                        earlier,
                        changes: R::changes(&origin, &action.character),
                    }),
                    events: action.events,
                    waived: action.waived,
                },
                after: action.character.into_owned(),
            },
        }
    }

    /// Runs a rule as far as its first check to see what would come of it, and throws its changes away.
    pub fn preview(
        situation: &SituationOf<R>,
        rule: impl Fn(&mut Action<'_, R>) -> RuleResult<R>,
    ) -> Prospect<R::Refusal> {
        let situation = &*R::on_table_clock(situation);
        let run = |overriding| {
            let mut action = Action::<R>::new(situation, "", &[]);
            if overriding != action.table.overriding {
                action.table.to_mut().overriding = overriding;
            }
            let odds = match rule(&mut action) {
                Ok(()) => action.expected_odds,
                Err(Stop::Needs(check)) => check.odds(),
                Err(Stop::Refused(refusal)) => return Err(refusal),
            };
            Ok(action.privacy.shows_odds(&action.table).then_some(odds))
        };
        match run(situation.table.overriding) {
            Ok(odds) => Prospect::Open { odds },
            Err(refusal) => Prospect::Closed { refusal, waivable: situation.table.gm && run(true).is_ok() },
        }
    }

    /// The character, with the rule's edits so far.
    pub fn character(&self) -> &R::Character {
        &self.character
    }

    /// The character, for the rule to edit.
    pub fn character_mut(&mut self) -> &mut R::Character {
        self.character.to_mut()
    }

    /// Who is told of this action, going by what its rule has put in [`Self::privacy`] so far.
    pub fn audience(&self) -> Audience {
        self.privacy.audience(&self.table, self.has_rolls)
    }

    /// Adds an event to the record, from which the card is made.
    pub fn emit(&mut self, event: R::Event) {
        self.events.push(event);
    }

    /// Checks a condition that nobody can override, such as that a book exists.
    ///
    /// # Errors
    /// The refusal, unless the condition holds.
    pub fn ensure(&self, holds: bool, refusal: impl Into<R::Refusal>) -> RuleResult<R> {
        if holds { Ok(()) } else { Err(Stop::Refused(refusal.into())) }
    }

    /// Checks a rule of the game, which the GM can override. The record then lists the refusal as waived.
    ///
    /// # Errors
    /// The refusal, unless the condition holds or the GM is overriding.
    pub fn ensure_or_waive(&mut self, holds: bool, refusal: R::Refusal) -> RuleResult<R> {
        if !holds && self.table.gm && self.table.overriding {
            if !self.waived.contains(&refusal) {
                self.waived.push(refusal);
            }
            return Ok(());
        }
        self.ensure(holds, refusal)
    }

    /// Like [`Self::ensure_or_waive`], for a check that returns a refusal when its rule is broken.
    ///
    /// # Errors
    /// The refusal, if there is one and the GM is not overriding.
    pub fn refuse_or_waive(&mut self, refusal: Option<R::Refusal>) -> RuleResult<R> {
        refusal.map_or(Ok(()), |refusal| self.ensure_or_waive(false, refusal))
    }

    /// Checks who gives the command.
    ///
    /// # Errors
    /// Unless it is the GM.
    pub fn ensure_gm(&self) -> RuleResult<R> {
        self.ensure(self.table.gm, CommonRefusal::GmOnly)
    }

    /// Trims text that a user typed.
    ///
    /// # Errors
    /// If it has more than `limit` characters.
    pub fn checked_text(&self, text: &str, limit: usize) -> RuleResult<R, String> {
        self.ensure(text.trim().chars().nth(limit).is_none(), CommonRefusal::TooLong { limit })?;
        Ok(text.trim().to_owned())
    }

    /// Trims a name that a user typed.
    ///
    /// # Errors
    /// If it is blank or too long.
    pub fn checked_name(&self, name: &str) -> RuleResult<R, String> {
        self.ensure(!name.trim().is_empty(), CommonRefusal::NoName)?;
        self.checked_text(name, LONGEST_NAME)
    }

    /// Grades the check against the next roll that the caller supplied.
    ///
    /// # Errors
    /// Stops to ask for a roll if there is none left, and refuses one that the check's dice cannot show.
    pub fn roll(&mut self, check: Check) -> RuleResult<R, Graded> {
        match self.unused_faces.next() {
            Some(faces) => check.grade(faces).ok_or(Stop::Refused(CommonRefusal::WrongDice.into())),
            None => Err(Stop::Needs(check)),
        }
    }
}
