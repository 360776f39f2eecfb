//! Learning from a mentor.

use serde::{Deserialize, Serialize};

use super::{Character, Event, Gold, Spell, Terms, Turn, Work, learning, project, spell, writing};
use crate::json::tagged;
use crate::key::SpellKey;
use crate::time::Seconds;
use crate::{Refusal, Step};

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

tagged!(
    /// A relationship that the GM has recorded.
    #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
    #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
);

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

    fn outgrows(&self, mentor: &Teacher) -> Option<Refusal> {
        let level = self.level.saturating_add(LEVELS_HIGHER);
        (mentor.level < level).then(|| Refusal::MentorTooLow { mentor: mentor.name.clone(), level })
    }

    /// Why no one can go on with a lesson that was begun under the mentor of this name, if that is so.
    /// Ruling: if they are gone, it goes on under any other who could have begun it.
    pub(super) fn lacks_teacher(&self, name: &str, key: &SpellKey) -> Option<Refusal> {
        if self.mentors().any(|mentor| mentor.name == name && spell::find(&mentor.spells, key).is_some()) {
            return None;
        }
        self.mentor_for(key).map_or(Some(Refusal::MissingMentor), |other| self.outgrows(other))
    }
}

/// Ruling: the GM agrees to each lesson, and names the service.
pub(super) fn ask(
    turn: &mut Turn<'_>,
    key: &SpellKey,
    mentor: Option<&str>,
    book: Option<&str>,
    service: &str,
) -> Step {
    let character = turn.character();
    let teacher = match mentor {
        Some(id) => character.mentor(id).ok_or(Refusal::MissingMentor),
        None => character.mentor_for(key).ok_or(Refusal::NoMentor),
    }?
    .clone();
    let (too_low, Teacher { name, spells, .. }) = (character.outgrows(&teacher), teacher);
    let spell =
        spell::find(&spells, key).ok_or_else(|| Refusal::MentorLacksSpell { mentor: name.clone() })?;

    learning::may_begin(turn, spell)?;
    turn.heed(too_low)?;
    let entry = writing::find_room_for(turn, spell, book)?;
    let agreed = turn.table.gm;
    project::begin(turn, Work::Lesson { entry, mentor: name.clone(), agreed }, TERMS)?;
    if agreed { owe(turn, name, service) } else { Ok(()) }
}

/// The lesson starts at once, unless that would pause what the player has begun meanwhile.
pub(super) fn agree(turn: &mut Turn<'_>, id: &str, service: &str) -> Step {
    turn.gm_only()?;
    let project = turn.edit().state.project_mut(id)?;
    let Work::Lesson { mentor, agreed: agreed @ false, .. } = &mut project.work else {
        return Err(Refusal::Settled.into());
    };
    *agreed = true;
    let (mentor, project) = (mentor.clone(), project.clone());
    turn.telling.follow(&project.audience);
    turn.tell(Event::Began { project });
    owe(turn, mentor, service)?;
    if turn.character().state.running().is_none() { project::run(turn, id) } else { Ok(()) }
}

fn owe(turn: &mut Turn<'_>, mentor: String, text: &str) -> Step {
    let service = Service { id: turn.id.to_owned(), mentor, text: turn.typed(text, LONGEST_SERVICE)? };
    if !service.text.is_empty() {
        turn.edit().state.services.push(service.clone());
        turn.tell(Event::Owes { service });
    }
    Ok(())
}

pub(super) fn clear_service(turn: &mut Turn<'_>, id: &str) -> Step {
    turn.gm_only()?;
    let services = &mut turn.edit().state.services;
    let at = services.iter().position(|service| service.id == id).ok_or(Refusal::Settled)?;
    services.remove(at);
    Ok(())
}

/// `spells` are the UUIDs of what a mentor with no sheet can teach.
pub(super) fn add(
    turn: &mut Turn<'_>,
    actor: Option<&str>,
    name: &str,
    level: u8,
    spells: &[String],
) -> Step {
    turn.gm_only()?;
    let character = turn.character();
    let mentor = if let Some(uuid) = actor {
        turn.insist(uuid != character.uuid, Refusal::OwnMentor)?;
        let sheet = character.teachers.iter().find(|sheet| sheet.id == uuid).ok_or(Refusal::MissingMentor)?;
        let new = character.mentors().all(|mentor| mentor.id != uuid);
        turn.insist(new, Refusal::AlreadyMentor { mentor: sheet.name.clone() })?;
        Mentor::Actor { id: sheet.id.clone(), name: sheet.name.clone() }
    } else {
        let sources: Option<Vec<_>> =
            spells.iter().map(|uuid| Some(&character.source(uuid)?.spell)).collect();
        let spells = spell::distinct(sources.ok_or(Refusal::MissingSpell)?);
        let name = turn.named(name)?;
        turn.insist(!spells.is_empty(), Refusal::NoSpells)?;
        Mentor::Described { teacher: Teacher { id: turn.id.to_owned(), name, level, spells } }
    };
    turn.edit().state.mentors.push(mentor);
    Ok(())
}

pub(super) fn remove(turn: &mut Turn<'_>, id: &str) -> Step {
    turn.gm_only()?;
    let mentors = &mut turn.edit().state.mentors;
    let at = mentors.iter().position(|mentor| mentor.id_and_name().0 == id).ok_or(Refusal::MissingMentor)?;
    mentors.remove(at);
    Ok(())
}
