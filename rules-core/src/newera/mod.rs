//! NewEra (rules version 1.3.1): meditation, scripts, unlocking and honing.
//!
//! ```
//! use rules_core::newera::{Ability, Circumstances, Command, Mind, NewEra};
//! use rules_core::{Outcome, Ruleset, SituationOf};
//!
//! let mut situation = SituationOf::<NewEra>::default();
//! situation.character.intelligence = 3;
//! let meditate = Command::Meditate { ability: Ability::Intelligence, circumstances: Circumstances::default() };
//!
//! // Asked with no faces, the rules name the check that they need.
//! let Outcome::Needs { check, .. } = NewEra::resolve(&situation, &meditate, "first", &[]) else { panic!() };
//! assert_eq!(check.odds().chance(), 0.55);
//!
//! // The player rolls a 12.
//! let Outcome::Done { after, .. } = NewEra::resolve(&situation, &meditate, "first", &[vec![12]]) else { panic!() };
//! situation.character = after;
//! assert!(matches!(NewEra::view(&situation).mind, Mind::SemiConscious { level: Some(15), .. }));
//! ```

mod change;
mod character;
mod checks;
mod classes;
mod command;
mod correcting;
mod event;
mod honing;
mod house_rules;
mod interruption;
mod learn;
mod limits;
mod meditate;
mod passing_time;
mod planning;
mod refusal;
mod script;
mod search;
mod sight;
mod trance;
mod transcribing;
mod typescript;
mod unlocking;
mod value;
mod view;

pub use change::Change;
pub use character::{CasterLevel, Character, Energy, Feats, KnownSpell, Meditation, Skill, SkillLevel};
pub use checks::{Circumstances, SituationalModifier};
pub use classes::{Class, ClassLevels};
pub use command::{Ability, Command};
pub use correcting::{Correction, TranceLeft};
pub use event::Event;
pub use house_rules::{HouseRules, UnlockOn};
pub use limits::{LIMITS, Limits};
pub use planning::Plan;
pub use refusal::Refusal;
pub use script::{
    Difficulty, Form, Kind, Minutes, Place, Rarity, Script, ScriptBook, ScriptTerms, SeenScript, SpellFacts,
};
pub use sight::{ScriptSight, Secrecy, SpellSight};
pub use trance::{Trance, TranceEnd};
pub use value::Value;
pub use view::{Mind, Raise, Scribing, ScriptView, View};

use self::typescript::{NeweraCorrection, NeweraOffer, NeweraValue};
use crate::{Ruleset, SituationOf, Table, undo};

/// The NewEra ruleset.
pub struct NewEra;

type Action<'a> = crate::Action<'a, NewEra>;
type RuleResult<T = ()> = crate::RuleResult<NewEra, T>;

impl Ruleset for NewEra {
    const ID: &str = "newera";

    type Character = Character;
    type HouseRules = HouseRules;
    type State = Meditation;
    type Command = Command;
    type Refusal = Refusal;
    type Change = Change;
    type Event = Event;
    type View = View;

    fn play(action: &mut Action<'_>, command: &Command) -> RuleResult {
        // Every card tells how much of a trance or a wait is left. Only a new Meditate starts afresh.
        if action.character().state.is_running(action.now()) && !matches!(command, Command::Meditate { .. }) {
            let audience = action.character().state.audience.clone();
            action.privacy.follows_from(&audience);
        }
        match command {
            Command::Meditate { ability, circumstances } => {
                meditate::meditate(action, *ability, circumstances)
            }
            Command::Learn { script, circumstances } => learn::learn(action, script, circumstances),
            Command::WaitAndMeditate { ability, circumstances } => {
                meditate::after_waiting(action, *ability, circumstances)
            }
            Command::RunPlan { scripts, limit } => planning::run(action, scripts, *limit),
            Command::Transcribe { spell } => transcribing::transcribe(action, spell),
            Command::Interrupt { record, after } => interruption::declare(action, record, *after),
            Command::Wake => trance::leave(action, TranceEnd::Woke),
            Command::BreakTrance { new_scene } => trance::break_by_gm(action, *new_scene),
            Command::EnterCombat => trance::leave(action, TranceEnd::Combat),
            Command::PassTime { seconds } => passing_time::pass(action, *seconds),
            Command::Rest { seconds } => passing_time::rest(action, *seconds),
            Command::ShiftTime { seconds } => action.shift_times(*seconds),
            Command::Unlock => unlocking::unlock_now(action),
            Command::FirstCast => unlocking::first_cast(action),
            Command::RaiseCasterLevel => unlocking::raise(action),
            Command::Correct(correction) => correcting::correct(action, correction),
            Command::Undo { record } => undo::undo_last(action, record.as_deref())
                .map(|past| action.emit(Event::Undone { record: past.id })),
        }
    }

    fn changes(before: &Character, after: &Character) -> Vec<Change> {
        Change::between(before, after)
    }

    fn build_view(situation: &SituationOf<Self>) -> View {
        View::of(situation)
    }

    fn state(character: &Character) -> &Meditation {
        &character.state
    }

    fn state_mut(character: &mut Character) -> &mut Meditation {
        &mut character.state
    }

    fn may_show(change: &Change, table: &Table) -> bool {
        let Change::State { before, after } = change else { return true };
        table.sees(&before.audience) && table.sees(&after.audience)
    }
}
