//! Short ways to play.

use rules_core::check::{Check, Odds};
use rules_core::time::{Moment, Seconds};
use rules_core::{Audience, Outcome, Prospect, RecordOf, Ruleset, SituationOf};

use crate::Rules;

pub(crate) type Scene = SituationOf<Rules>;
pub(crate) type Record = RecordOf<Rules>;
type Refusal = <Rules as Ruleset>::Refusal;
type Command = <Rules as Ruleset>::Command;

/// The id of a record, where it does not matter.
pub(crate) const RECORD: &str = "record";

pub(crate) const fn minutes(count: u32) -> Seconds {
    Seconds(count * 60)
}

pub(crate) const fn hours(count: u32) -> Seconds {
    minutes(count * 60)
}

/// That long after the world's zero, where every scene starts.
pub(crate) fn at(time: Seconds) -> Moment {
    Moment(time.0.into())
}

/// The GMs and these players.
pub(crate) fn gms_and(users: &[&str]) -> Audience {
    Audience::Whisper { gms: true, users: users.iter().map(|&user| user.into()).collect(), blind: false }
}

/// What Foundry does for a game, around its rules.
pub(crate) trait Game: Ruleset {
    fn next_id() -> String {
        RECORD.to_owned()
    }

    fn remember(_character: &mut Self::Character, _record: &RecordOf<Self>) {}
}

pub(crate) trait Play: Sized {
    fn run_by_gm(self) -> Self;
    fn overridden(self) -> Self;
    /// The scene at the table of the player with this id.
    fn seen_by(&self, user: &str) -> Self;
    /// Plays a command with exactly these rolls, and keeps its result.
    fn play(&mut self, command: Command, rolls: &[&[u8]]) -> Record;
    /// The check that follows these rolls.
    fn check(&self, command: Command, rolls: &[&[u8]]) -> Check;
    fn refusal(&self, command: Command) -> Option<Refusal>;
    fn odds(&self, command: Command) -> Odds;
    fn view(&self) -> <Rules as Ruleset>::View;
}

fn resolve(scene: &Scene, command: &Command, rolls: &[&[u8]]) -> Outcome<Rules> {
    let faces: Vec<_> = rolls.iter().map(|roll| roll.to_vec()).collect();
    Rules::resolve(scene, command, &Rules::next_id(), &faces)
}

impl Play for Scene {
    fn run_by_gm(mut self) -> Self {
        self.table.gm = true;
        self
    }

    fn seen_by(&self, user: &str) -> Self {
        let mut scene = self.clone();
        (scene.table.gm, scene.table.user) = (false, user.into());
        scene
    }

    fn overridden(mut self) -> Self {
        self.table.overriding = true;
        self.run_by_gm()
    }

    #[track_caller]
    fn play(&mut self, command: Command, rolls: &[&[u8]]) -> Record {
        match resolve(self, &command, rolls) {
            Outcome::Done { record, after } => {
                self.character = after;
                Rules::remember(&mut self.character, &record);
                record
            }
            Outcome::Needs { check, .. } => panic!("{command:?} also needs {check:?}"),
            Outcome::Refused(refusal) => panic!("{command:?} was refused: {refusal}"),
        }
    }

    #[track_caller]
    fn check(&self, command: Command, rolls: &[&[u8]]) -> Check {
        match resolve(self, &command, rolls) {
            Outcome::Needs { check, .. } => check,
            Outcome::Done { .. } => panic!("{command:?} needs no more dice"),
            Outcome::Refused(refusal) => panic!("{command:?} was refused: {refusal}"),
        }
    }

    fn refusal(&self, command: Command) -> Option<Refusal> {
        match resolve(self, &command, &[]) {
            Outcome::Refused(refusal) => Some(refusal),
            _ => None,
        }
    }

    #[track_caller]
    fn odds(&self, command: Command) -> Odds {
        match Rules::prospect(self, &command) {
            Prospect::Open { odds: Some(odds) } => odds,
            Prospect::Open { odds: None } => panic!("the odds of {command:?} are hidden"),
            Prospect::Closed { refusal, .. } => panic!("{command:?} would be refused: {refusal}"),
        }
    }

    fn view(&self) -> <Rules as Ruleset>::View {
        Rules::view(self)
    }
}
