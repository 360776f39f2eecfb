//! Learning from a mentor.

use serde::{Deserialize, Serialize};

use super::{
    Action, Character, Event, Gold, Refusal, RuleResult, Spell, Terms, Work, learning, project, spell,
    writing,
};
use crate::key::SpellKey;
use crate::time::Seconds;

pub(super) const TERMS: Terms = Terms { seconds: Seconds::WEEK, gold: Gold(0) };
const LEVELS_HIGHER: u8 = 3;
const LONGEST_SERVICE: usize = 500;

/// Someone who can teach.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Teacher {
    /// The UUID of their actor, if they have a sheet.
    pub id: String,
    pub name: String,
    pub level: u8,
    pub spells: Vec<Spell>,
}

/// A relationship that the GM has recorded.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Mentor {
    /// Their level and spells are read from their sheet. The name outlives it.
    Actor {
        id: String,
        name: String,
    },
    Described {
        teacher: Teacher,
    },
}

impl Mentor {
    pub(super) fn id_and_name(&self) -> (&str, &str) {
        let (Self::Actor { id, name } | Self::Described { teacher: Teacher { id, name, .. } }) = self;
        (id, name)
    }
}

/// What a mentor is owed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Service {
    pub id: String,
    /// The mentor's name.
    pub mentor: String,
    pub text: String,
}

impl Character {
    /// Nothing, if the mentor's actor has been deleted.
    pub(super) fn teacher<'a>(&'a self, mentor: &'a Mentor) -> Option<&'a Teacher> {
        match mentor {
            Mentor::Actor { id, .. } => self.teachers.iter().find(|teacher| teacher.id == *id),
            Mentor::Described { teacher } => Some(teacher),
        }
    }

    fn mentors(&self) -> impl Iterator<Item = &Teacher> {
        self.state.mentors.iter().filter_map(|mentor| self.teacher(mentor))
    }

    /// The highest in level of the mentors who know a spell.
    pub(super) fn mentor_for(&self, key: &SpellKey) -> Option<&Teacher> {
        self.mentors().filter(|mentor| spell::find(&mentor.spells, key).is_some()).max_by_key(|m| m.level)
    }

    /// The mentor with this id.
    pub(super) fn mentor(&self, id: &str) -> Option<&Teacher> {
        self.mentors().find(|mentor| mentor.id == id)
    }

    fn mentor_too_low(&self, mentor: &Teacher) -> Option<Refusal> {
        let level = self.level.saturating_add(LEVELS_HIGHER);
        (mentor.level < level).then(|| Refusal::MentorTooLow { mentor: mentor.name.clone(), level })
    }

    /// Why no one can go on with a lesson that was begun under the mentor of this name, if that is so.
    /// Ruling: if they are gone, it goes on under any other who could have begun it.
    pub(super) fn missing_teacher(&self, name: &str, key: &SpellKey) -> Option<Refusal> {
        if self.mentors().any(|mentor| mentor.name == name && spell::find(&mentor.spells, key).is_some()) {
            return None;
        }
        self.mentor_for(key).map_or(Some(Refusal::MissingMentor), |other| self.mentor_too_low(other))
    }
}

pub(super) fn plan(
    action: &mut Action<'_>,
    key: &SpellKey,
    mentor: Option<&str>,
    book: Option<&str>,
) -> RuleResult<Work> {
    let character = action.character();
    let teacher = match mentor {
        Some(id) => character.mentor(id).ok_or(Refusal::MissingMentor),
        None => character.mentor_for(key).ok_or(Refusal::NoMentor),
    }?
    .clone();
    let (too_low, Teacher { name, spells, .. }) = (character.mentor_too_low(&teacher), teacher);
    let spell =
        spell::find(&spells, key).ok_or_else(|| Refusal::MentorLacksSpell { mentor: name.clone() })?;

    learning::ensure_may_begin(action, spell)?;
    action.refuse_or_waive(too_low)?;
    let entry = writing::find_room_for(action, spell, book)?;
    Ok(Work::Lesson { entry, mentor: name, agreed: false })
}

/// Ruling: the GM agrees to each lesson, and names the service. What the GM asks for is thereby agreed.
pub(super) fn ask(action: &mut Action<'_>, mut work: Work, service: &str) -> RuleResult {
    let mut creditor = None;
    if let Work::Lesson { mentor, agreed, .. } = &mut work {
        *agreed = action.table.gm;
        creditor = agreed.then(|| mentor.clone());
    }
    project::begin(action, work)?;
    creditor.map_or(Ok(()), |mentor| owe(action, mentor, service))
}

/// The lesson starts at once, unless that would pause what the player has begun meanwhile.
pub(super) fn agree(action: &mut Action<'_>, id: &str, service: &str) -> RuleResult {
    action.ensure_gm()?;
    let project = action.character_mut().state.project_mut(id)?;
    let Work::Lesson { mentor, agreed: agreed @ false, .. } = &mut project.work else {
        return Err(Refusal::Settled.into());
    };
    *agreed = true;
    let (mentor, project) = (mentor.clone(), project.clone());
    action.privacy.follows_from(&project.audience);
    action.emit(Event::Began { project });
    owe(action, mentor, service)?;
    if action.character().state.running().is_none() { project::run(action, id) } else { Ok(()) }
}

pub(super) fn checked_service(action: &Action<'_>, text: &str) -> RuleResult<String> {
    action.checked_text(text, LONGEST_SERVICE)
}

fn owe(action: &mut Action<'_>, mentor: String, text: &str) -> RuleResult {
    let service = Service { id: action.id.to_owned(), mentor, text: checked_service(action, text)? };
    if !service.text.is_empty() {
        action.character_mut().state.services.push(service.clone());
        action.emit(Event::Owes { service });
    }
    Ok(())
}

pub(super) fn clear_service(action: &mut Action<'_>, id: &str) -> RuleResult {
    action.ensure_gm()?;
    let services = &mut action.character_mut().state.services;
    let at = services.iter().position(|service| service.id == id).ok_or(Refusal::Settled)?;
    services.remove(at);
    Ok(())
}

/// `spells` are the UUIDs of what a mentor with no sheet can teach.
pub(super) fn add(
    action: &mut Action<'_>,
    actor: Option<&str>,
    name: &str,
    level: u8,
    spells: &[String],
) -> RuleResult {
    action.ensure_gm()?;
    let character = action.character();
    let mentor = if let Some(uuid) = actor {
        action.ensure(uuid != character.uuid, Refusal::OwnMentor)?;
        let sheet = character.teachers.iter().find(|sheet| sheet.id == uuid).ok_or(Refusal::MissingMentor)?;
        let new = character.mentors().all(|mentor| mentor.id != uuid);
        action.ensure(new, Refusal::AlreadyMentor { mentor: sheet.name.clone() })?;
        Mentor::Actor { id: sheet.id.clone(), name: sheet.name.clone() }
    } else {
        let sources: Option<Vec<_>> =
            spells.iter().map(|uuid| Some(&character.source(uuid)?.spell)).collect();
        let spells = spell::distinct(sources.ok_or(Refusal::MissingSpell)?);
        let name = action.checked_name(name)?;
        action.ensure(!spells.is_empty(), Refusal::NoSpells)?;
        Mentor::Described { teacher: Teacher { id: action.id.to_owned(), name, level, spells } }
    };
    action.character_mut().state.mentors.push(mentor);
    Ok(())
}

pub(super) fn teach(action: &mut Action<'_>, id: &str, source: &str) -> RuleResult {
    action.ensure_gm()?;
    let spell = action.character().source(source).ok_or(Refusal::MissingSpell)?.spell.clone();
    let mentor = action.character_mut().state.mentors.iter_mut().find(|mentor| mentor.id_and_name().0 == id);
    let Some(Mentor::Described { teacher }) = mentor else { return Err(Refusal::MissingMentor.into()) };
    if let Some(known) = spell::find(&teacher.spells, &spell.key) {
        return Err(Refusal::from(crate::CommonRefusal::already_known(&spell.name, &known.name)).into());
    }
    teacher.spells.push(spell);
    Ok(())
}

pub(super) fn remove(action: &mut Action<'_>, id: &str) -> RuleResult {
    action.ensure_gm()?;
    let mentors = &mut action.character_mut().state.mentors;
    let at = mentors.iter().position(|mentor| mentor.id_and_name().0 == id).ok_or(Refusal::MissingMentor)?;
    mentors.remove(at);
    Ok(())
}
