//! The working state of one command while its rule runs.

use std::borrow::Cow;

use crate::check::{Check, Degree, Graded, Odds};
use crate::{Audience, Privacy, Prospect, Refusal, Ruleset, SituationOf, Table};

/// Why a rule stopped before its end.
#[derive(Debug)]
pub enum Stop {
    Refused(Refusal),
    /// It has reached a check for which there are no faces yet.
    Needs(Check),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// The result of a rule, or of a part of one.
pub type RuleResult<T = ()> = Result<T, Stop>;

/// One command while its rule runs.
///
/// A rule edits a private copy of the character, so one that stops half way has changed nothing.
pub struct Action<'a, R: Ruleset> {
    pub(crate) house: &'a R::HouseRules,
    pub(crate) table: Cow<'a, Table>,
    pub(crate) character: Cow<'a, R::Character>,
    pub(crate) events: Vec<R::Event>,
    pub(crate) waived: Vec<Refusal>,
    /// The odds to report if the command itself rolls nothing: a certainty, or a later check's.
    pub(crate) expected_odds: Odds,
    /// The record's id, from which the ids of new things derive.
    pub(crate) id: &'a str,
    pub(crate) faces: std::slice::Iter<'a, Vec<u8>>,
    pub(crate) privacy: Privacy,
    rolls: bool,
}

impl<'a, R: Ruleset> Action<'a, R> {
    pub(crate) fn new(situation: &'a SituationOf<R>, id: &'a str, faces: &'a [Vec<u8>]) -> Self {
        Self {
            house: &situation.house,
            table: Cow::Borrowed(&situation.table),
            character: Cow::Borrowed(&situation.character),
            events: Vec::new(),
            waived: Vec::new(),
            expected_odds: Odds::certain(Degree::Success),
            id,
            faces: faces.iter(),
            privacy: Privacy::default(),
            rolls: !faces.is_empty(),
        }
    }

    /// Runs a rule as far as its first check, and keeps nothing of it.
    pub(crate) fn preview(
        situation: &SituationOf<R>,
        rule: impl Fn(&mut Action<'_, R>) -> RuleResult,
    ) -> Prospect {
        let situation = &*R::on_table_clock(situation);
        let preview = |overriding| {
            let mut action = Action::<R>::new(situation, "", &[]);
            if overriding != action.table.overriding {
                action.table.to_mut().overriding = overriding;
            }
            let odds = match rule(&mut action) {
                Ok(()) => action.expected_odds,
                Err(Stop::Needs(check)) => check.odds(),
                Err(Stop::Refused(refusal)) => return Err(refusal),
            };
            Ok(action.table.sees(&action.privacy.may_see_roll).then_some(odds))
        };
        match preview(situation.table.overriding) {
            Ok(odds) => Prospect::Open { odds },
            Err(refusal) => {
                Prospect::Closed { refusal, waivable: situation.table.gm && preview(true).is_ok() }
            }
        }
    }

    pub(crate) fn character(&self) -> &R::Character {
        &self.character
    }

    pub(crate) fn character_mut(&mut self) -> &mut R::Character {
        self.character.to_mut()
    }

    /// Who is told of this action, going by what its rule has said so far.
    pub(crate) fn audience(&self) -> Audience {
        self.privacy.audience(&self.table, self.rolls)
    }

    pub(crate) fn emit(&mut self, event: R::Event) {
        self.events.push(event);
    }

    /// A game rule, which the GM can override.
    pub(crate) fn ensure_or_waive(&mut self, holds: bool, refusal: Refusal) -> RuleResult {
        if !holds && self.table.gm && self.table.overriding {
            if !self.waived.contains(&refusal) {
                self.waived.push(refusal);
            }
            return Ok(());
        }
        self.ensure(holds, refusal)
    }

    /// [`Self::ensure_or_waive`] for a rule that is broken whenever there is an objection.
    pub(crate) fn refuse_or_waive(&mut self, objection: Option<Refusal>) -> RuleResult {
        objection.map_or(Ok(()), |refusal| self.ensure_or_waive(false, refusal))
    }

    /// A condition that no one can override.
    pub(crate) fn ensure(&self, holds: bool, refusal: Refusal) -> RuleResult {
        if holds { Ok(()) } else { Err(refusal.into()) }
    }

    pub(crate) fn ensure_gm(&self) -> RuleResult {
        self.ensure(self.table.gm, Refusal::GmOnly)
    }

    /// Text that a user typed, trimmed. `limit` counts characters.
    pub(crate) fn checked_text(&self, text: &str, limit: usize) -> RuleResult<String> {
        self.ensure(text.trim().chars().nth(limit).is_none(), Refusal::TooLong { limit })?;
        Ok(text.trim().to_owned())
    }

    /// A name that a user typed.
    pub(crate) fn checked_name(&self, name: &str) -> RuleResult<String> {
        self.ensure(!name.trim().is_empty(), Refusal::NoName)?;
        self.checked_text(name, 120)
    }

    /// Grades the check against the next roll, or stops to ask for one.
    pub(crate) fn roll(&mut self, check: Check) -> RuleResult<Graded> {
        match self.faces.next() {
            Some(faces) => Ok(check.grade(faces).ok_or(Refusal::WrongDice)?),
            None => Err(Stop::Needs(check)),
        }
    }
}
