//! The queue: projects that are planned and not yet paid for. Downtime begins and finishes them one after another.

use super::{
    Action, Command, Event, Project, Refusal, RuleResult, Studies, Terms, Work, downtime, finishing,
    learning, mentor, project, research, rewriting, study, writing,
};
use crate::time::Seconds;
use crate::{CommonRefusal, Stop, undo};

impl Studies {
    /// The project that the queue has begun, and that it waits for.
    fn current_of_queue(&self) -> Option<&Project> {
        self.project(self.from_queue.as_ref()?).ok()
    }

    fn ready_of_queue(&self) -> Option<&Project> {
        self.current_of_queue().filter(|project| project.is_ready())
    }

    /// The time and the gold that the whole queue takes.
    pub(super) fn queue_terms(&self) -> Terms {
        self.queue.iter().map(|project| project.terms).fold(Terms::default(), Terms::plus)
    }

    fn may_begin_next(&self) -> bool {
        let is_idle = self.running().is_none() && self.current_of_queue().is_none();
        is_idle && self.downtime > Seconds::ZERO && !self.queue.is_empty()
    }

    fn place_in_queue(&self, id: &str) -> Result<usize, Refusal> {
        self.queue.iter().position(|project| project.id == id).ok_or(Refusal::NoProject)
    }
}

/// Judges the command as if it began its project now, except that no gold is needed.
pub(super) fn add(action: &mut Action<'_>, command: &Command) -> RuleResult {
    let work = match command {
        Command::Study { spell, book } => study::plan(action, spell, book.as_deref())?,
        Command::Lesson { spell, mentor, book, .. } => {
            mentor::plan(action, spell, mentor.as_deref(), book.as_deref())?
        }
        Command::Research { source, proposal, book, risk } => {
            research::plan(action, source.as_deref(), proposal.as_ref(), book.as_deref(), *risk)?
        }
        Command::Rewrite { entries } => rewriting::plan(action, entries)?,
        _ => {
            let detail = "give a study, a lesson, research or a rewriting".to_owned();
            return Err(
                Refusal::from(CommonRefusal::BadCommand { field: Some("project".into()), detail }).into()
            );
        }
    };
    let mut project = Project::new(action, work);
    if let Command::Lesson { service, .. } = command
        && action.table.gm
    {
        project.service = mentor::checked_service(action, service)?;
    }
    action.character_mut().state.queue.push(project);
    Ok(())
}

pub(super) fn remove(action: &mut Action<'_>, id: &str) -> RuleResult {
    let state = &mut action.character_mut().state;
    state.queue.remove(state.place_in_queue(id)?);
    Ok(())
}

pub(super) fn move_up(action: &mut Action<'_>, id: &str) -> RuleResult {
    let state = &mut action.character_mut().state;
    let at = state.place_in_queue(id)?;
    state.queue.swap(at, at.saturating_sub(1));
    Ok(())
}

/// One step: finishes the queue's project if that is ready, and begins the next. Each result is thus an action of
/// its own, with its own card.
pub(super) fn step(action: &mut Action<'_>) -> RuleResult {
    undo::join_chain(action);
    let state = &action.character().state;
    if let Some(ready) = state.ready_of_queue() {
        finishing::finish(action, Some(&ready.id.clone()), false)?;
        return go_on(action);
    }
    action.ensure(state.may_begin_next(), Refusal::QueueWaits)?;
    begin_next(action)
}

/// After a command that gives time or clears the way, the queue takes its next step unasked.
pub(super) fn lead_on(action: &mut Action<'_>, command: &Command) {
    use Command as C;
    let state = &action.character().state;
    let has_step = match command {
        // These have begun the next project already, if it can be begun.
        C::Downtime { .. } | C::WorkQueue => state.ready_of_queue().is_some(),
        C::Agree { .. } | C::Resume { .. } | C::Finish { .. } => {
            state.ready_of_queue().is_some() || state.may_begin_next()
        }
        _ => false,
    };
    action.sequel = has_step.then_some(C::WorkQueue);
}

/// Begins the next project if there is downtime for it. One that cannot be begun stays at the head of the queue.
pub(super) fn go_on(action: &mut Action<'_>) -> RuleResult {
    if !action.character().state.may_begin_next() {
        return Ok(());
    }
    let before = action.character().clone();
    match begin_next(action) {
        Err(Stop::Refused(why)) => {
            action.emit(Event::QueueStopped { project: before.state.queue[0].clone(), why });
            *action.character_mut() = before;
            Ok(())
        }
        other => other,
    }
}

/// Ruling: a queued project is judged again when its turn comes, and is paid for then.
fn begin_next(action: &mut Action<'_>) -> RuleResult {
    let Project { mut work, audience, service, .. } = action.character_mut().state.queue.remove(0);
    action.privacy.follows_from(&audience);
    match &mut work {
        Work::Study { spell } => learning::ensure_may_begin(action, spell)?,
        Work::Lesson { entry, .. } | Work::Research { entry, .. } => {
            learning::ensure_may_begin(action, &entry.spell)?;
            *entry = writing::find_room_again(action, std::slice::from_ref(entry))?.remove(0);
        }
        Work::Rewrite { entries } => *entries = writing::find_room_again(action, entries)?,
    }
    if !work.awaits_agreement() {
        downtime::hindrance(action.character(), &work).map_or(Ok(()), Err)?;
    }
    action.character_mut().state.from_queue = Some(action.id.to_owned());
    project::begin(action, work)?;
    let id = action.id;
    action.character_mut().state.project_mut(id)?.service = service;
    Ok(())
}
