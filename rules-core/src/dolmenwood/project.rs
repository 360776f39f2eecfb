//! Projects, which count work and not dates. One runs, and any number may be paused.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Gold, Rank, Refusal, Risk, RuleResult, Spell, Studies, downtime, purse};
use crate::Audience;
use crate::key::SpellKey;
use crate::time::Seconds;

/// A spell, and the id of the book that it is to be written in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Entry {
    pub spell: Spell,
    pub book: String,
}

/// What a project is for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Work {
    Study {
        spell: Spell,
    },
    Lesson {
        entry: Entry,
        /// The mentor's name.
        mentor: String,
        agreed: bool,
    },
    Research {
        entry: Entry,
        risk: Risk,
    },
    Rewrite {
        entries: Vec<Entry>,
    },
}

/// The time and the gold that some work takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Terms {
    pub seconds: Seconds,
    pub gold: Gold,
}

impl Terms {
    pub(super) fn per_rank(rank: Rank, weeks: u8, gold: u32) -> Self {
        Self { seconds: Seconds::WEEK * weeks * rank.get(), gold: Gold(gold * u32::from(rank.get())) }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self { seconds: self.seconds + other.seconds, gold: Gold(self.gold.0.saturating_add(other.gold.0)) }
    }
}

impl Work {
    /// The spells that it concerns.
    pub fn spells(&self) -> Vec<&Spell> {
        match self {
            Self::Study { spell } => vec![spell],
            Self::Lesson { entry, .. } | Self::Research { entry, .. } => vec![&entry.spell],
            Self::Rewrite { entries } => entries.iter().map(|entry| &entry.spell).collect(),
        }
    }

    pub(super) fn spells_mut(&mut self) -> Vec<&mut Spell> {
        match self {
            Self::Study { spell } => vec![spell],
            Self::Lesson { entry, .. } | Self::Research { entry, .. } => vec![&mut entry.spell],
            Self::Rewrite { entries } => entries.iter_mut().map(|entry| &mut entry.spell).collect(),
        }
    }

    /// What it would take if it were begun now.
    pub(super) fn terms(&self) -> Terms {
        match self {
            Self::Study { spell } => super::study::terms(spell.rank),
            Self::Lesson { .. } => super::mentor::TERMS,
            Self::Research { entry, .. } => super::research::terms(entry.spell.rank),
            Self::Rewrite { entries } => super::rewriting_terms(entries.iter().map(|entry| entry.spell.rank)),
        }
    }

    pub(super) fn awaits_agreement(&self) -> bool {
        matches!(self, Self::Lesson { agreed: false, .. })
    }
}

/// Work that has been begun, and paid for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Project {
    pub id: String,
    pub work: Work,
    pub terms: Terms,
    pub worked: Seconds,
    /// The rank that its spell had when it was begun, if that has been corrected since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun_at_rank: Option<Rank>,
    /// The service that the GM named when queueing a lesson. It is suggested when they are asked to agree.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub service: String,
    /// Those who were told that it began.
    #[serde(default, skip_serializing_if = "Audience::is_everyone")]
    pub audience: Audience,
}

impl Project {
    pub(super) fn new(action: &Action<'_>, work: Work) -> Self {
        let (id, terms, audience) = (action.id.to_owned(), work.terms(), action.audience());
        Self { id, work, terms, worked: Seconds::ZERO, begun_at_rank: None, service: String::new(), audience }
    }

    pub(super) fn concerns(&self, key: &SpellKey) -> bool {
        self.work.spells().iter().any(|spell| spell.key == *key)
    }

    /// The work still to do.
    pub fn left(&self) -> Seconds {
        self.terms.seconds - self.worked
    }

    /// Its spell, with the rank that the character must have a slot for in order to finish.
    pub(super) fn as_begun(&self, spell: &Spell) -> Spell {
        Spell { rank: self.begun_at_rank.map_or(spell.rank, |begun| begun.min(spell.rank)), ..spell.clone() }
    }

    /// Whether it waits only to be finished.
    pub fn is_ready(&self) -> bool {
        self.left() == Seconds::ZERO
    }
}

impl Studies {
    pub(super) fn project(&self, id: &str) -> Result<&Project, Refusal> {
        self.projects.iter().find(|project| project.id == id).ok_or(Refusal::NoProject)
    }

    pub(super) fn project_mut(&mut self, id: &str) -> Result<&mut Project, Refusal> {
        self.projects.iter_mut().find(|project| project.id == id).ok_or(Refusal::NoProject)
    }

    /// The project that draws on downtime.
    pub fn running(&self) -> Option<&Project> {
        self.project(self.running.as_ref()?).ok()
    }

    pub(super) fn is_working_on(&self, key: &SpellKey) -> bool {
        self.projects.iter().chain(&self.queue).any(|project| project.concerns(key))
    }

    pub(super) fn drop_project(&mut self, id: &str) {
        self.projects.retain(|project| project.id != id);
        self.running.take_if(|running| running == id);
        self.from_queue.take_if(|current| current == id);
    }
}

/// Ruling: gold is paid at the start.
pub(super) fn begin(action: &mut Action<'_>, work: Work) -> RuleResult {
    action.ensure_or_waive(!action.character().in_combat(), Refusal::InCombat)?;
    purse::pay(action, work.terms().gold)?;
    action.privacy.asks_gm |= work.awaits_agreement();
    let project = Project::new(action, work);
    action.character_mut().state.projects.push(project.clone());
    if project.work.awaits_agreement() {
        action.emit(Event::Asked { project });
        return Ok(());
    }
    action.emit(Event::Began { project });
    run(action, action.id)
}

/// Makes a project the running one, and lets it draw on the downtime that is left.
pub(super) fn run(action: &mut Action<'_>, id: &str) -> RuleResult {
    if action.character().state.running().is_some_and(|other| other.id != id) {
        pause(action)?;
    }
    action.character_mut().state.running = Some(id.to_owned());
    downtime::work_on_running(action)
}

pub(super) fn pause(action: &mut Action<'_>) -> RuleResult {
    let project = action.character().state.running().ok_or(Refusal::NoProject)?.clone();
    action.character_mut().state.running = None;
    action.privacy.follows_from(&project.audience);
    action.emit(Event::Paused { project });
    Ok(())
}

pub(super) fn resume(action: &mut Action<'_>, id: &str) -> RuleResult {
    let state = &action.character().state;
    let project = state.project(id)?.clone();
    // A running project can be resumed only to use downtime that it could not use before.
    let idle = state.running.as_deref() != Some(id) || state.downtime > Seconds::ZERO;
    action.ensure(!project.work.awaits_agreement(), Refusal::NotAgreed)?;
    action.ensure(idle && !project.is_ready(), Refusal::Settled)?;
    downtime::hindrance(action.character(), &project.work).map_or(Ok(()), Err)?;
    action.privacy.follows_from(&project.audience);
    action.emit(Event::Resumed { project });
    run(action, id)
}

/// Ruling: nothing is refunded.
pub(super) fn abandon(action: &mut Action<'_>, id: &str) -> RuleResult {
    let project = action.character().state.project(id)?.clone();
    action.character_mut().state.drop_project(id);
    action.privacy.follows_from(&project.audience);
    let by_gm = action.table.gm;
    action.emit(if project.work.awaits_agreement() {
        Event::Declined { project, by_gm }
    } else {
        Event::Abandoned { project }
    });
    Ok(())
}
