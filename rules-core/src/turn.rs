//! The working state of one command while its rule runs.

use std::borrow::Cow;

use crate::check::{Check, Degree, Graded, Odds};
use crate::{Audience, Prospect, Refusal, Ruleset, SituationOf, Table, Telling};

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

/// One command while its rule runs.
///
/// A rule edits a private copy of the character, so one that stops half way has changed nothing.
pub struct Turn<'a, R: Ruleset> {
    pub(crate) house: &'a R::HouseRules,
    pub(crate) table: Cow<'a, Table>,
    pub(crate) character: Cow<'a, R::Character>,
    pub(crate) events: Vec<R::Event>,
    pub(crate) waived: Vec<Refusal>,
    /// The odds to report if the command itself rolls nothing: a certainty, or a later check's.
    pub(crate) outlook: Odds,
    /// The record's id, from which the ids of new things derive.
    pub(crate) id: &'a str,
    pub(crate) faces: std::slice::Iter<'a, Vec<u8>>,
    pub(crate) telling: Telling,
    rolls: bool,
}

impl<'a, R: Ruleset> Turn<'a, R> {
    pub(crate) fn new(situation: &'a SituationOf<R>, id: &'a str, faces: &'a [Vec<u8>]) -> Self {
        Self {
            house: &situation.house,
            table: Cow::Borrowed(&situation.table),
            character: Cow::Borrowed(&situation.character),
            events: Vec::new(),
            waived: Vec::new(),
            outlook: Odds::certain(Degree::Success),
            id,
            faces: faces.iter(),
            telling: Telling::default(),
            rolls: !faces.is_empty(),
        }
    }

    /// Runs a rule as far as its first check, and keeps nothing of it.
    pub(crate) fn weigh(situation: &SituationOf<R>, rule: impl Fn(&mut Turn<'_, R>) -> Step) -> Prospect {
        let situation = &*R::settled(situation);
        let weigh = |overriding| {
            let mut turn = Turn::<R>::new(situation, "", &[]);
            if overriding != turn.table.overriding {
                turn.table.to_mut().overriding = overriding;
            }
            let odds = match rule(&mut turn) {
                Ok(()) => turn.outlook,
                Err(Stop::Needs(check)) => check.odds(),
                Err(Stop::Refused(refusal)) => return Err(refusal),
            };
            Ok(turn.table.sees(&turn.telling.rests_on).then_some(odds))
        };
        match weigh(situation.table.overriding) {
            Ok(odds) => Prospect::Open { odds },
            Err(refusal) => Prospect::Closed { refusal, waivable: situation.table.gm && weigh(true).is_ok() },
        }
    }

    pub(crate) fn character(&self) -> &R::Character {
        &self.character
    }

    pub(crate) fn edit(&mut self) -> &mut R::Character {
        self.character.to_mut()
    }

    /// Who is told of this action, going by what its rule has said so far.
    pub(crate) fn audience(&self) -> Audience {
        self.telling.audience(&self.table, self.rolls)
    }

    pub(crate) fn tell(&mut self, event: R::Event) {
        self.events.push(event);
    }

    /// A game rule, which the GM can override.
    pub(crate) fn require(&mut self, holds: bool, refusal: Refusal) -> Step {
        if !holds && self.table.gm && self.table.overriding {
            if !self.waived.contains(&refusal) {
                self.waived.push(refusal);
            }
            return Ok(());
        }
        self.insist(holds, refusal)
    }

    /// [`Self::require`] for a rule that is broken whenever there is an objection.
    pub(crate) fn heed(&mut self, objection: Option<Refusal>) -> Step {
        objection.map_or(Ok(()), |refusal| self.require(false, refusal))
    }

    /// A condition that no one can override.
    pub(crate) fn insist(&self, holds: bool, refusal: Refusal) -> Step {
        if holds { Ok(()) } else { Err(refusal.into()) }
    }

    pub(crate) fn gm_only(&self) -> Step {
        self.insist(self.table.gm, Refusal::GmOnly)
    }

    /// Text that a user typed, trimmed. `limit` counts characters.
    pub(crate) fn typed(&self, text: &str, limit: usize) -> Step<String> {
        self.insist(text.trim().chars().nth(limit).is_none(), Refusal::TooLong { limit })?;
        Ok(text.trim().to_owned())
    }

    /// A name that a user typed.
    pub(crate) fn named(&self, name: &str) -> Step<String> {
        self.insist(!name.trim().is_empty(), Refusal::NoName)?;
        self.typed(name, 120)
    }

    /// Grades the check against the next roll, or stops to ask for one.
    pub(crate) fn roll(&mut self, check: Check) -> Step<Graded> {
        match self.faces.next() {
            Some(faces) => Ok(check.grade(faces).ok_or(Refusal::WrongDice)?),
            None => Err(Stop::Needs(check)),
        }
    }
}
