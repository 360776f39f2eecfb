//! A whole ruleset, written outside the crate with only its public API.
//!
//! In Hedge Magic, an invented game, a witch spends a sprig of herbs and an hour to try for a charm.
//! From the one rule below, the crate derives the odds, the GM's override, the record and the undo.

use rules_core::check::{Check, Criticals};
use rules_core::time::{Moment, Seconds, Timed};
use rules_core::undo::{self, Reversible};
use rules_core::{
    Action, CommonRefusal, OfferOf, Outcome, PastActionOf, RuleResult, Ruleset, SituationOf, Table, differing,
};

struct HedgeMagic;

#[derive(Debug, Clone, Default)]
struct Witch {
    sprigs: u8,
    charms: u8,
    clock: Clock,
    last_action: Option<PastActionOf<HedgeMagic>>,
}

/// All that this game stores for itself.
#[derive(Debug, Clone, Default, PartialEq)]
struct Clock {
    world: String,
    time: Option<Moment>,
}

#[derive(Debug, Clone)]
enum Command {
    Brew,
    Undo,
}

#[derive(Debug, PartialEq)]
enum Refusal {
    NoHerbs,
    ChangedSince(Value),
    Common(CommonRefusal),
}

impl From<CommonRefusal> for Refusal {
    fn from(refusal: CommonRefusal) -> Self {
        Self::Common(refusal)
    }
}

#[derive(Debug, PartialEq)]
enum Value {
    Sprigs,
    Charms,
    Clock,
}

/// Each holds a value before and after.
#[derive(Debug, Clone)]
enum Change {
    Sprigs((u8, u8)),
    Charms((u8, u8)),
    Clock((Clock, Clock)),
}

#[derive(Debug, PartialEq)]
enum Event {
    Charmed,
    Fizzled,
}

/// The rule: a charm takes a sprig, an hour, and a 4 or more on a d6.
fn brew(action: &mut Action<'_, HedgeMagic>) -> RuleResult<HedgeMagic> {
    action.ensure_or_waive(action.character().sprigs > 0, Refusal::NoHerbs)?;
    let succeeded = action.roll(Check::new(6, 4, Criticals::Decisive))?.degree.succeeded();
    action.spend(Seconds::HOUR);
    let witch = action.character_mut();
    witch.sprigs = witch.sprigs.saturating_sub(1);
    witch.charms = witch.charms.saturating_add(succeeded.into());
    action.emit(if succeeded { Event::Charmed } else { Event::Fizzled });
    Ok(())
}

impl Ruleset for HedgeMagic {
    const ID: &str = "hedge-magic";

    type Character = Witch;
    type HouseRules = ();
    type State = Clock;
    type Command = Command;
    type Refusal = Refusal;
    type Change = Change;
    type Event = Event;
    /// The panel is a single button.
    type View = OfferOf<Self>;

    fn play(action: &mut Action<'_, Self>, command: &Command) -> RuleResult<Self> {
        match command {
            Command::Brew => brew(action),
            Command::Undo => undo::undo_last(action, None).map(drop),
        }
    }

    fn changes(before: &Witch, after: &Witch) -> Vec<Change> {
        let changes = [
            differing(&before.sprigs, &after.sprigs).map(Change::Sprigs),
            differing(&before.charms, &after.charms).map(Change::Charms),
            differing(&before.clock, &after.clock).map(Change::Clock),
        ];
        changes.into_iter().flatten().collect()
    }

    fn build_view(situation: &SituationOf<Self>) -> Self::View {
        Self::offer(situation, Command::Brew)
    }

    fn state(witch: &Witch) -> &Clock {
        &witch.clock
    }

    fn state_mut(witch: &mut Witch) -> &mut Clock {
        &mut witch.clock
    }
}

impl Reversible for HedgeMagic {
    type Value = Value;

    fn last_action(witch: &Witch) -> Option<&PastActionOf<Self>> {
        witch.last_action.as_ref()
    }

    fn is_undo(command: &Command) -> bool {
        matches!(command, Command::Undo)
    }

    fn changed_since(what: Value) -> Refusal {
        Refusal::ChangedSince(what)
    }

    fn revert(change: &Change, witch: &mut Witch, _: &Table) -> Result<(), Value> {
        match change {
            Change::Sprigs((before, after)) => undo::restore(Value::Sprigs, &mut witch.sprigs, before, after),
            Change::Charms((before, after)) => undo::restore(Value::Charms, &mut witch.charms, before, after),
            Change::Clock((before, after)) => undo::restore(Value::Clock, &mut witch.clock, before, after),
        }
    }
}

impl Timed for Clock {
    fn clock(&self) -> Option<Moment> {
        self.time
    }

    fn set_clock(&mut self, time: Moment) {
        self.time = Some(time);
    }

    fn world(&self) -> &str {
        &self.world
    }

    fn move_to_world(&mut self, table: &Table) {
        self.world.clone_from(&table.world);
    }

    fn shift(&mut self, own: i64, _world: i64) {
        self.time = self.time.map(|time| time.shifted(own));
    }

    fn end_times(&mut self, _now: Moment) {
        self.time = None;
    }
}

/// Plays a command with these rolls and keeps its result, as a table would.
fn play(
    situation: &mut SituationOf<HedgeMagic>,
    command: &Command,
    faces: &[Vec<u8>],
) -> Result<Vec<Event>, Refusal> {
    match HedgeMagic::resolve(situation, command, "id", faces) {
        Outcome::Refused(refusal) => Err(refusal),
        Outcome::Needs { check, .. } => panic!("{command:?} also needs {check:?}"),
        Outcome::Done { mut record, after } => {
            let events = std::mem::take(&mut record.events);
            println!("{command:?} changes {:?}.", record.changes);
            situation.character = Witch { last_action: Some(record.into()), ..after };
            Ok(events)
        }
    }
}

fn main() {
    let mut situation = SituationOf::<HedgeMagic>::default();
    situation.character.sprigs = 1;
    assert_eq!(HedgeMagic::view(&situation).prospect.chance(), Some(0.5));
    assert_eq!(play(&mut situation, &Command::Brew, &[vec![5]]), Ok(vec![Event::Charmed]));

    // With no herbs left, the button is disabled for the game's own reason.
    assert_eq!(HedgeMagic::view(&situation).prospect.refusal(), Some(&Refusal::NoHerbs));

    // Undoing is for the GM, and only while the values are as the action left them.
    assert_eq!(play(&mut situation, &Command::Undo, &[]), Err(CommonRefusal::GmOnly.into()));
    situation.table.gm = true;
    situation.character.charms = 0;
    assert_eq!(play(&mut situation, &Command::Undo, &[]), Err(Refusal::ChangedSince(Value::Charms)));
    situation.character.charms = 1;
    assert_eq!(play(&mut situation, &Command::Undo, &[]), Ok(vec![]));
    assert_eq!((situation.character.sprigs, situation.character.charms), (1, 0));

    // The GM can waive the need for herbs.
    situation.character.sprigs = 0;
    situation.table.overriding = true;
    assert_eq!(play(&mut situation, &Command::Brew, &[vec![2]]), Ok(vec![Event::Fizzled]));
}

#[test]
fn a_ruleset_can_be_written_outside_the_crate() {
    main();
}
