//! The working state of one command while its rule runs.

use std::borrow::Cow;

use crate::check::{Check, Degree, Graded};
use crate::{Refusal, Ruleset, SituationOf, Table};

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
pub type Step<T = ()> = Result<T, Stop>;

/// A rule edits a private copy of the character, so one that stops half way has changed nothing.
pub struct Turn<'a, R: Ruleset> {
    pub(crate) house: &'a R::HouseRules,
    pub(crate) table: Table,
    pub(crate) character: Cow<'a, R::Character>,
    pub(crate) events: Vec<R::Event>,
    pub(crate) waived: Vec<Refusal>,
    /// The result, if the command ends with no roll.
    pub(crate) foregone: Degree,
    pub(crate) faces: std::slice::Iter<'a, Vec<u8>>,
}

impl<'a, R: Ruleset> Turn<'a, R> {
    pub(crate) fn new(situation: &'a SituationOf<R>, faces: &'a [Vec<u8>]) -> Self {
        Self {
            house: &situation.house,
            table: situation.table,
            character: Cow::Borrowed(&situation.character),
            events: Vec::new(),
            waived: Vec::new(),
            foregone: Degree::Success,
            faces: faces.iter(),
        }
    }

    pub(crate) fn character(&self) -> &R::Character {
        &self.character
    }

    pub(crate) fn edit(&mut self) -> &mut R::Character {
        self.character.to_mut()
    }

    pub(crate) fn tell(&mut self, event: R::Event) {
        self.events.push(event);
    }

    /// A game rule, which the GM can override.
    pub(crate) fn require(&mut self, holds: bool, refusal: Refusal) -> Step {
        if !holds && self.table.gm && self.table.overriding {
            self.waived.push(refusal);
            return Ok(());
        }
        self.insist(holds, refusal)
    }

    /// A condition that no one can override.
    pub(crate) fn insist(&self, holds: bool, refusal: Refusal) -> Step {
        if holds { Ok(()) } else { Err(refusal.into()) }
    }

    pub(crate) fn gm_only(&self) -> Step {
        self.insist(self.table.gm, Refusal::GmOnly)
    }

    /// Grades the check against the next roll, or stops to ask for one.
    pub(crate) fn roll(&mut self, check: Check) -> Step<Graded> {
        match self.faces.next() {
            Some(faces) => Ok(check.grade(faces).ok_or(Refusal::WrongDice)?),
            None => Err(Stop::Needs(check)),
        }
    }
}
