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
mod memorising;
mod mentor;
mod project;
mod proposal;
mod purse;
mod reading;
mod research;
mod rewriting;
mod routes;
mod spell;
mod studies;
mod study;
mod travel;
mod treasure;
mod view;
mod writing;

pub use adoption::Adoption;
pub use bonuses::{Amount, Bestowal, Bonus, BonusView, Bonuses, CastBonuses, Statistic, Subject, Total};
pub use book::{Book, CarriedBook, Page, Writing};
pub use change::Change;
pub use character::{Character, HouseRules, Slots, Source};
pub use combat::{Declaration, Disruption, Fight, Round, Stage};
pub use command::Command;
pub use correcting::{Correction, Worked};
pub use downtime::Grant;
pub use event::Event;
pub use learning::Bar;
pub use memorising::{Filling, Memorising};
pub use mentor::{Mentor, Service, Teacher};
pub use project::{Entry, Project, Terms, Work};
pub use proposal::{Draft, Proposal, Proposed};
pub use purse::{Gold, Purse};
pub use reading::{Means, Understanding};
pub use research::Risk;
pub use rewriting::Rewriting;
pub use routes::{Route, Routes};
pub use spell::{Rank, Spell};
pub use studies::Studies;
pub use travel::Moved;
pub use treasure::Hoard;
pub use view::{
    BarView, BookView, MentorView, PageView, Prepared, ProjectView, ProposalView, RankView, Rewritable,
    Standing, View,
};

use crate::{Ruleset, SituationOf, Step, undo};

/// The Dolmenwood ruleset.
pub struct Dolmenwood;

type Turn<'a> = crate::Turn<'a, Dolmenwood>;
type Situation = SituationOf<Dolmenwood>;

impl Ruleset for Dolmenwood {
    const ID: &str = "dolmenwood";

    type Character = Character;
    type HouseRules = HouseRules;
    type State = Studies;
    type Command = Command;
    type Change = Change;
    type Event = Event;
    type View = View;

    fn play(turn: &mut Turn<'_>, command: &Command) -> Step {
        use Command as C;
        let began = turn.now();
        match command {
            C::Study { spell, book } => study::begin(turn, spell, book.as_deref()),
            C::Lesson { spell, mentor, book, service } => {
                mentor::ask(turn, spell, mentor.as_deref(), book.as_deref(), service)
            }
            C::Agree { project, service } => mentor::agree(turn, project, service),
            C::AddMentor { actor, name, level, spells } => {
                mentor::add(turn, actor.as_deref(), name, *level, spells)
            }
            C::RemoveMentor { mentor } => mentor::remove(turn, mentor),
            C::ClearService { service } => mentor::clear_service(turn, service),
            C::Research { source, proposal, book, risk } => {
                research::begin(turn, source.as_deref(), proposal.as_ref(), book.as_deref(), *risk)
            }
            C::SetRisk { project, risk } => research::set_risk(turn, project, *risk),
            C::Propose { draft, source } => proposal::make(turn, draft, source.as_deref()),
            C::Approve { proposal, rank, risk } => proposal::approve(turn, proposal, *rank, *risk),
            C::Dismiss { proposal } => proposal::dismiss(turn, proposal),
            C::Rewrite { entries } => rewriting::begin(turn, entries),

            C::Pause => project::pause(turn),
            C::Resume { project } => project::resume(turn, project),
            C::Abandon { project } => project::abandon(turn, project),
            C::Finish { project, elsewhere } => finishing::finish(turn, project.as_deref(), *elsewhere),

            C::Downtime { seconds } => downtime::grant(turn, *seconds),
            C::EndDowntime => downtime::end(turn),
            C::PassTime { seconds } => downtime::pass(turn, *seconds),
            C::Rest { seconds } => memorising::rest(turn, *seconds),
            C::ShiftTime { seconds } => return turn.shift_times(*seconds),

            C::Memorise { spells, slots } => memorising::memorise(turn, spells, slots),
            C::Cast { spell, slot, bonus } => casting::cast(turn, spell, *slot, bonus.as_ref()),
            C::SetFreedom { can_speak, hand_free } => casting::set_freedom(turn, *can_speak, *hand_free),
            C::EndBonus { bonus } => bonuses::end(turn, bonus),
            C::EnterCombat => combat::enter(turn),
            C::Declare { spell } => combat::declare(turn, spell),
            C::Withdraw => combat::withdraw(turn),
            C::Disrupt { cause } => combat::disrupt(turn, *cause),

            C::BuyBook => writing::buy_book(turn),
            C::Gather => writing::gather(turn),
            C::LeaveBook { book, left } => reading::leave(turn, book, *left),
            C::Understand { book, by } => reading::understand(turn, book, *by),
            C::Adopt => adoption::adopt(turn),
            C::OfferAdoption => adoption::reopen(turn),
            C::OwnBook { spells } => {
                adoption::close(turn, spells);
                Ok(())
            }

            C::Correct(correction) => return correcting::correct(turn, correction),
            // It leaves the character exactly as they were, even as to having owned a book.
            C::Undo { record } => {
                return undo::take_back(turn, record.as_deref())
                    .map(|action| turn.tell(Event::Undone { record: action.id }));
            }
        }?;
        // Ruling: where the world's clock stands still, bonuses run on the time that their caster spends.
        let spent = turn.now().since(began);
        if !turn.table.clock_kept && spent > 0 {
            turn.edit().state.shorten_bonuses(spent);
        }
        if !turn.character().books.is_empty() && !Self::is_toggle(command) {
            adoption::close(turn, &[]);
        }
        Ok(())
    }

    fn changes(before: &Character, after: &Character) -> Vec<Change> {
        Change::between(before, after)
    }

    fn describe(situation: &Situation) -> View {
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
