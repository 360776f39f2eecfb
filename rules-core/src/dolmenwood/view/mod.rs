//! What the panel shows.

mod books;
mod projects;
mod slots;

use serde::Serialize;

pub use self::books::{BookView, PageView, Rewritable, Standing};
pub use self::projects::{BarView, MentorView, ProjectView, ProposalView, QueueView};
pub use self::slots::{Prepared, RankView};
use super::{
    Action, Command, Declaration, Disruption, Dolmenwood, DolmenwoodOffer, Gold, Refusal, Service, Situation,
};
use super::{memorising, writing};
use crate::Ruleset;
use crate::key::SpellKey;
use crate::time::{Moment, Seconds};

use crate::Prospect;

/// A character's state and choices.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DolmenwoodView", missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The character's time.
    pub now: Moment,
    /// How far that is ahead of a world whose clock is kept.
    pub ahead_seconds: Option<Seconds>,
    /// Why the character can learn no spell at all.
    pub unfit: Option<Refusal>,
    /// Whether the character has ever owned a book.
    pub keeps_books: bool,
    pub pass_time: DolmenwoodOffer,

    pub books: Vec<BookView>,
    pub rewritable: Vec<Rewritable>,
    pub adopt: Option<DolmenwoodOffer>,
    pub offer_adoption: Option<DolmenwoodOffer>,
    pub gather: Option<DolmenwoodOffer>,

    pub buy_book: Option<DolmenwoodOffer>,
    pub book_price: Gold,

    /// Granted and not yet used.
    pub downtime_seconds: Seconds,
    /// As much as the running project and the queue need, or a week.
    pub downtime: DolmenwoodOffer,
    pub end_downtime: Option<DolmenwoodOffer>,
    pub projects: Vec<ProjectView>,
    pub queue: QueueView,
    pub mentors: Vec<MentorView>,
    pub services: Vec<Service>,
    pub proposals: Vec<ProposalView>,
    pub bars: Vec<BarView>,

    /// Whether the character could memorise now, whatever the spells.
    pub memorise: Prospect<Refusal>,
    pub ranks: Vec<RankView>,
    /// Offered to one who has memorised before.
    pub morning: Option<DolmenwoodOffer>,
    /// As much of the last memorising as can be repeated.
    pub last_memorised: Vec<SpellKey>,
    pub prepared: Vec<Prepared>,
    pub can_speak: bool,
    pub hand_free: bool,
    /// This round's.
    pub declaration: Option<Declaration>,
    pub withdraw: Option<DolmenwoodOffer>,
    pub failed_save: Option<DolmenwoodOffer>,
    /// Offered to the GM while a spell is declared, since damage may be entered after the turn has moved on.
    pub harm: Option<DolmenwoodOffer>,
}

fn if_open(situation: &Situation, command: Command) -> Option<DolmenwoodOffer> {
    Some(Dolmenwood::offer(situation, command)).filter(|offer| offer.prospect.is_open())
}

impl View {
    pub(super) fn of(situation: &Situation) -> Self {
        let Situation { character, table, .. } = situation;
        let state = &character.state;
        let offer = |command| Dolmenwood::offer(situation, command);
        let if_open = |command| if_open(situation, command);
        let now = table.now(state.clock);
        let needed =
            state.running().map_or(Seconds::ZERO, super::Project::left) + state.queue_terms().seconds;

        Self {
            now,
            ahead_seconds: table.ahead(state.clock),
            unfit: character.unfit(),
            keeps_books: character.keeps_books(),
            pass_time: offer(Command::PassTime { seconds: now.until(now.next_dawn()) }),

            books: character.books.iter().map(|carried| BookView::of(situation, carried)).collect(),
            adopt: if_open(Command::Adopt),
            offer_adoption: if_open(Command::OfferAdoption),
            gather: if_open(Command::Gather),
            buy_book: books::may_need_book(character).then(|| offer(Command::BuyBook)),
            book_price: writing::BLANK_BOOK,
            rewritable: Rewritable::all(character),
            downtime_seconds: state.downtime,
            downtime: offer(Command::Downtime {
                seconds: if needed > Seconds::ZERO { needed } else { Seconds::WEEK },
            }),
            end_downtime: if_open(Command::EndDowntime),
            projects: state.projects.iter().map(|project| ProjectView::of(situation, project)).collect(),
            queue: QueueView::of(situation),
            mentors: state.mentors.iter().map(|mentor| MentorView::of(character, mentor)).collect(),
            services: state.services.clone(),
            proposals: ProposalView::all(situation),
            bars: character.bars().map(BarView::of).collect(),

            memorise: Action::preview(situation, memorising::ensure_may_memorise),
            ranks: RankView::all(situation),
            morning: state.memorising.as_ref().map(|_| offer(Command::Morning)),
            last_memorised: character.repeatable(),
            prepared: Prepared::all(situation),
            can_speak: !state.silenced,
            hand_free: !state.bound,
            declaration: character.declaration().cloned(),
            withdraw: if_open(Command::Withdraw),
            failed_save: if_open(Command::Disrupt { cause: Disruption::FailedSave }),
            harm: Some(offer(Command::Disrupt { cause: Disruption::Harm })).filter(|offer| {
                table.gm && !matches!(offer.prospect, Prospect::Closed { waivable: false, .. })
            }),
        }
    }
}
