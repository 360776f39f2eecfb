//! Dolmenwood's arcane magic: spell books, four ways of learning, memorising and casting.
//!
//! ```
//! use rules_core::dolmenwood::{Command, Dolmenwood};
//! use rules_core::time::Seconds;
//! use rules_core::{Outcome, Ruleset, SituationOf};
//!
//! let mut situation = SituationOf::<Dolmenwood>::default();
//! situation.table.gm = true;
//! situation.character = serde_json::from_str(r#"{
//!     "level": 1, "intelligence": 1, "hasClass": true, "languages": ["woldish"],
//!     "purse": { "copper": 0, "silver": 0, "gold": 12, "pellucidium": 0 },
//!     "slots": [{ "rank": 1, "fromClass": 1, "max": 1, "held": [] }],
//!     "known": [],
//!     "books": [{ "uuid": "loot", "name": "A damp folio", "book": {
//!         "version": 1, "id": "folio", "language": "Woldish", "writing": "plain",
//!         "pages": [{ "spell": { "key": "moss", "name": "Mossy Step", "rank": 1 }, "ciphered": false }]
//!     } }]
//! }"#)?;
//!
//! let spell = situation.character.books[0].book.pages[0].spell.key.clone();
//! let study = Command::Study { spell: spell.clone(), book: None };
//! assert_eq!(Dolmenwood::prospect(&situation, &study).chance(), Some(4.0 / 6.0));
//!
//! // A week of downtime does the work, and finishing makes the Intelligence Check: a 3, plus 1.
//! let finish = Command::Finish { project: None, elsewhere: false };
//! for (command, faces) in [(study, vec![]), (Command::Downtime { seconds: Seconds::WEEK }, vec![]), (finish, vec![vec![3]])] {
//!     let Outcome::Done { after, .. } = Dolmenwood::resolve(&situation, &command, "id", &faces) else { panic!() };
//!     situation.character = after;
//! }
//! assert!(situation.character.knows(&spell));
//! # Ok::<(), serde_json::Error>(())
//! ```

mod adoption;
mod bonuses;
mod book;
mod casting;
mod change;
mod character;
mod combat;
mod command;
mod correcting;
mod downtime;
mod event;
mod finishing;
mod fitting;
mod learning;
mod limits;
mod memorising;
mod mentor;
mod morning;
mod project;
mod proposal;
mod purse;
mod queue;
mod reading;
mod refusal;
mod research;
mod restating;
mod rewriting;
mod routes;
mod spell;
mod stocking;
mod studies;
mod study;
mod travel;

mod typescript;
mod value;
mod view;
mod writing;

pub use adoption::Adoption;
pub use bonuses::{Amount, Bestowal, Bonus, BonusView, Bonuses, CastBonuses, Statistic, Subject, Total};
pub use book::{Book, CarriedBook, Page, Writing};
pub use change::Change;
pub use character::{Character, HouseRules, Slots, Source};
pub use combat::{Declaration, Disruption, Fight, Round, Stage, is_harm};
pub use command::Command;
pub use correcting::{Correction, Worked};
pub use downtime::Grant;
pub use event::Event;
pub use learning::Bar;
pub use limits::{LIMITS, Limits};
pub use memorising::{Filling, Memorising};
pub use mentor::{Mentor, Service, Teacher};
pub use project::{Entry, Project, Terms, Work};
pub use proposal::{Draft, Proposal, Proposed};
pub use purse::{Gold, Purse};
pub use reading::{Means, Understanding};
pub use refusal::Refusal;
pub use research::Risk;
pub use rewriting::{Rewriting, rewriting_terms};
pub use routes::{Route, Routes};
pub use spell::{Rank, Spell};
pub use stocking::MagicianLevel;
pub use studies::Studies;
pub use travel::Moved;

pub use value::Value;
pub use view::{
    BarView, BookView, MentorView, PageView, Prepared, ProjectView, ProposalView, QueueView, RankView,
    Rewritable, Standing, View,
};

use self::typescript::{DolmenwoodCorrection, DolmenwoodOffer, DolmenwoodValue};
use crate::{Ruleset, SituationOf, undo};

/// The Dolmenwood ruleset.
pub struct Dolmenwood;

type Action<'a> = crate::Action<'a, Dolmenwood>;
type RuleResult<T = ()> = crate::RuleResult<Dolmenwood, T>;
type Situation = SituationOf<Dolmenwood>;

impl Ruleset for Dolmenwood {
    const ID: &str = "dolmenwood";

    type Character = Character;
    type HouseRules = HouseRules;
    type State = Studies;
    type Command = Command;
    type Refusal = Refusal;
    type Change = Change;
    type Event = Event;
    type View = View;

    fn play(action: &mut Action<'_>, command: &Command) -> RuleResult {
        use Command as C;
        let began = action.now();
        match command {
            C::Study { spell, book } => {
                study::plan(action, spell, book.as_deref()).and_then(|work| project::begin(action, work))
            }
            C::Lesson { spell, mentor, book, service } => {
                mentor::plan(action, spell, mentor.as_deref(), book.as_deref())
                    .and_then(|work| mentor::ask(action, work, service))
            }
            C::Agree { project, service } => mentor::agree(action, project, service),
            C::AddMentor { actor, name, level, spells } => {
                mentor::add(action, actor.as_deref(), name, *level, spells)
            }
            C::TeachMentor { mentor, source } => mentor::teach(action, mentor, source),
            C::RemoveMentor { mentor } => mentor::remove(action, mentor),
            C::ClearService { service } => mentor::clear_service(action, service),
            C::Research { source, proposal, book, risk } => {
                research::plan(action, source.as_deref(), proposal.as_ref(), book.as_deref(), *risk)
                    .and_then(|work| project::begin(action, work))
            }
            C::SetRisk { project, risk } => research::set_risk(action, project, *risk),
            C::Propose { draft, source } => proposal::make(action, draft, source.as_deref()),
            C::Approve { proposal, rank, risk } => proposal::approve(action, proposal, *rank, *risk),
            C::Dismiss { proposal } => proposal::dismiss(action, proposal),
            C::Rewrite { entries } => {
                rewriting::plan(action, entries).and_then(|work| project::begin(action, work))
            }

            C::Pause => project::pause(action),
            C::Resume { project } => project::resume(action, project),
            C::Abandon { project } => project::abandon(action, project),
            C::Finish { project, elsewhere } => finishing::finish(action, project.as_deref(), *elsewhere),

            C::Queue { project } => queue::add(action, project),
            C::Unqueue { project } => queue::remove(action, project),
            C::MoveUp { project } => queue::move_up(action, project),
            C::WorkQueue => queue::step(action),
            C::Downtime { seconds } => downtime::grant(action, *seconds),
            C::EndDowntime => downtime::end(action),
            C::PassTime { seconds } => downtime::pass(action, *seconds),
            C::Rest { seconds } => memorising::rest(action, *seconds),
            C::ShiftTime { seconds } => return action.shift_times(*seconds),

            C::Memorise { spells, slots } => memorising::memorise(action, spells, slots),
            C::Morning => morning::morning(action),
            C::Cast { spell, slot, bonus } => casting::cast(action, spell, *slot, bonus.as_ref()),
            C::SetFreedom { can_speak, hand_free } => casting::set_freedom(action, *can_speak, *hand_free),
            C::EndBonus { bonus } => bonuses::end(action, bonus),
            C::EnterCombat => combat::enter(action),
            C::Declare { spell } => combat::declare(action, spell),
            C::Withdraw => combat::withdraw(action),
            C::Disrupt { cause } => combat::disrupt(action, *cause),

            C::BuyBook => writing::buy_book(action),
            C::Gather => writing::gather(action),
            C::LeaveBook { book, left } => reading::leave(action, book, *left),
            C::Understand { book, by } => reading::understand(action, book, *by),
            C::Adopt => adoption::adopt(action),
            C::OfferAdoption => adoption::reopen(action),
            C::Stock { level, sources } => stocking::stock(action, *level, sources),
            C::StartingBook { book } => stocking::give_starting_book(action, book),
            C::OwnBook { spells } => {
                adoption::close(action, spells);
                Ok(())
            }

            C::Correct(correction) => return correcting::correct(action, correction),
            // It leaves the character exactly as they were, even as to having owned a book.
            C::Undo { record } => {
                return undo::undo_last(action, record.as_deref())
                    .map(|past| action.emit(Event::Undone { record: past.id }));
            }
        }?;
        queue::lead_on(action, command);
        // Ruling: where the world's clock stands still, bonuses run on the time that their caster spends.
        let spent = action.now().since(began);
        if !action.table.clock_kept && spent > 0 {
            action.character_mut().state.shorten_bonuses(spent);
        }
        if !action.character().books.is_empty() && !Self::is_toggle(command) {
            adoption::close(action, &[]);
        }
        Ok(())
    }

    fn changes(before: &Character, after: &Character) -> Vec<Change> {
        Change::between(before, after)
    }

    fn build_view(situation: &Situation) -> View {
        View::of(situation)
    }

    fn state(character: &Character) -> &Studies {
        &character.state
    }

    fn state_mut(character: &mut Character) -> &mut Studies {
        &mut character.state
    }

    fn is_toggle(command: &Command) -> bool {
        matches!(command, Command::SetFreedom { .. } | Command::LeaveBook { .. })
    }
}
