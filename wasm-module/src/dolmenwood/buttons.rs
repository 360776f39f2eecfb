//! The buttons that lead on from an action.

use rules_core::dolmenwood::{
    Command, Dolmenwood, Event, Project, ProjectView, Proposal, ProposalView, Refusal, Risk, Routes, Spell,
    View, Work,
};
use rules_core::{OfferOf, Ruleset, SituationOf};

use super::cards::title;
use super::sentences::say;
use crate::bindings::json;
use crate::cards::{Button, Card, Tone};
use crate::strings::Facts;

/// More buttons than this for other projects and proposals are left to the panel.
const MOST_OTHERS: usize = 3;

struct NextButtons<'a, 'card> {
    card: &'a mut Card<'card>,
    after: &'a SituationOf<Dolmenwood>,
    view: &'a View,
}

/// `subject` is the project that the card is about.
pub(super) fn add(
    card: &mut Card<'_>,
    events: &[Event],
    subject: Option<&Project>,
    after: &SituationOf<Dolmenwood>,
    view: &View,
) {
    let mut buttons = NextButtons { card, after, view };
    for event in events {
        match (event, subject.map(|project| &project.work)) {
            (Event::Asked { project }, _) => buttons.agree(project),
            (Event::Worked { project, .. }, _) => buttons.finish(project),
            (Event::QueueStopped { .. }, _) => buttons.buy_book_for(&view.queue.step),
            (Event::Proposed { proposal }, _) => buttons.answer_proposal(proposal),
            (Event::Approved { proposal, .. }, _) => buttons.research(proposal),
            (Event::Fruitless, Some(Work::Research { entry, .. })) => buttons.research_again(&entry.spell),
            (Event::Declared { spell }, _) => buttons.cast(spell),
            _ => {}
        }
    }

    let opens_the_way = |event: &Event| {
        matches!(event, Event::Downtime { .. } | Event::BoughtBook { .. } | Event::Understood { .. })
    };
    if subject.is_some() || events.iter().any(opens_the_way) {
        buttons.other_work(events, subject);
    }
}

impl NextButtons<'_, '_> {
    fn label(&self, name: &str, facts: Facts<'_>) -> String {
        self.card.strings.format(&format!("Dolmenwood.Card.Button.{name}"), facts)
    }

    fn button(&self, name: &str, command: &Command) -> Button {
        Button::command(self.label(name, &[]), command)
    }

    /// The view is that of any player, so it lacks the GM's offers.
    fn agree(&mut self, project: &Project) {
        let agree = Command::Agree { project: project.id.clone(), service: String::new() };
        for (name, command) in
            [("Agree", &agree), ("Reject", &Command::Abandon { project: project.id.clone() })]
        {
            self.card.buttons.push(self.button(name, command).for_gm().lasting_while(&agree));
        }
    }

    fn answer_proposal(&mut self, proposal: &Proposal) {
        let id = || proposal.id.clone();
        let approve = Command::Approve { proposal: id(), rank: proposal.spell.rank, risk: Risk::MIN };
        // An approved proposal can still be dismissed, but no longer by way of an answer.
        for (name, command) in [("Approve", &approve), ("Reject", &Command::Dismiss { proposal: id() })] {
            self.card.buttons.push(self.button(name, command).for_gm().lasting_while(&approve));
        }
    }

    fn finish(&mut self, project: &Project) {
        let Some(ProjectView { finish: Some(finish), finish_elsewhere, .. }) =
            self.view.projects.iter().find(|view| view.project.id == project.id)
        else {
            return;
        };
        // It is there even while refused, to be shown once the obstacle is gone.
        self.card.buttons.push(self.button("Finish", &finish.command).lasting_while(&finish.command));
        let Some(refusal) = finish.prospect.refusal() else { return };
        self.tell_obstacle("Obstacle", refusal);

        match finish_elsewhere {
            Some(elsewhere) if elsewhere.prospect.is_open() => {
                self.card.buttons.push(self.button("FinishElsewhere", &elsewhere.command));
            }
            Some(elsewhere) => self.buy_book_for(elsewhere),
            None => {}
        }
    }

    fn research(&mut self, proposal: &Proposal) {
        let Some(ProposalView { terms, research: Some(research), .. }) =
            self.view.proposals.iter().find(|view| view.proposal.id == proposal.id)
        else {
            return;
        };
        let time = self.card.strings.duration(terms.seconds);
        let gold = self.card.strings.number(terms.gold.0);
        say(self.card, Tone::Aside, "Terms", &[("time", &time), ("gold", &gold)]);
        self.begin_research(self.label("Research", &[]), research);
    }

    fn research_again(&mut self, spell: &Spell) {
        let route = Routes::of(self.after, spell, None).research;
        // A project does not keep the item of a listed spell, so the player must pick it again.
        if route.offer.prospect.refusal() == Some(&Refusal::NotListed) {
            self.card.button(self.label("ChooseResearch", &[]), "open-panel", String::new());
        } else {
            let gold = self.card.strings.number(route.terms.gold.0);
            self.begin_research(self.label("ResearchAgain", &[("gold", &gold)]), &route.offer);
        }
    }

    fn begin_research(&mut self, label: String, research: &OfferOf<Dolmenwood>) {
        match research.prospect.refusal() {
            None => self.card.offer(label, &research.command),
            Some(refusal) => {
                self.tell_obstacle("ResearchObstacle", refusal);
                self.buy_book_for(research);
            }
        }
    }

    fn tell_obstacle(&mut self, name: &str, refusal: &Refusal) {
        let why = self.card.strings.refusal(&json(refusal));
        say(self.card, Tone::Warning, name, &[("why", &why)]);
    }

    fn buy_book_for(&mut self, refused: &OfferOf<Dolmenwood>) {
        if matches!(refused.prospect.refusal(), Some(Refusal::NoRoom { .. }))
            && Dolmenwood::prospect(self.after, &Command::BuyBook).is_open()
        {
            let gold = self.card.strings.number(self.view.book_price.0);
            self.card.offer(self.label("BuyBook", &[("gold", &gold)]), &Command::BuyBook);
        }
    }

    /// Cast is refused until the caster's initiative comes, and the card must be ready for that.
    fn cast(&mut self, spell: &Spell) {
        let view = self.view;
        if let Some(prepared) = view.prepared.iter().find(|prepared| prepared.spell.key == spell.key) {
            self.card.buttons.push(self.button("Cast", &prepared.cast.command));
        }
        if let Some(failed_save) = &view.failed_save {
            self.card.buttons.push(self.button("FailedSave", &failed_save.command));
        }
    }

    /// What else is waiting. Nothing is offered that would pause a running project.
    fn other_work(&mut self, events: &[Event], subject: Option<&Project>) {
        let (strings, view) = (self.card.strings, self.view);
        let idle = view.projects.iter().all(|view| !view.running);
        let mut offers = Vec::new();
        for ProjectView { project, running, finish, finish_elsewhere, resume, .. } in &view.projects {
            let is_subject = subject.is_some_and(|subject| subject.id == project.id);
            let named = |name| self.label(name, &[("project", &title(strings, &project.work))]);
            // A card must not name a project that was begun in private.
            if !is_subject && !project.audience.is_everyone() {
                continue;
            }
            if !is_subject {
                offers.extend(finish.iter().map(|offer| (named("FinishNamed"), offer)));
                offers.extend(finish_elsewhere.iter().map(|offer| (named("FinishNamedElsewhere"), offer)));
            }
            if idle || *running {
                offers.extend(resume.iter().map(|offer| (named("Resume"), offer)));
            }
        }
        if idle && events.iter().any(|event| matches!(event, Event::BoughtBook { .. })) {
            for ProposalView { proposal, research, .. } in
                view.proposals.iter().filter(|it| it.proposal.audience.is_everyone())
            {
                let label = || self.label("ResearchNamed", &[("spell", &proposal.spell.name)]);
                offers.extend(research.iter().map(|offer| (label(), offer)));
            }
        }
        let open = offers.into_iter().filter(|(_, offer)| offer.prospect.is_open());
        for (label, offer) in open.take(MOST_OTHERS) {
            self.card.offer(label, &offer.command);
        }
    }
}
