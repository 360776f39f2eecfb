//! What goes with a character to another world, besides their times.

use serde::Deserialize;

use super::{Mentor, Studies, Teacher};

/// What has become of the actors that a character's state names.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moved {
    /// The mentors who have no sheet here, as they were when the character left.
    pub absent_mentors: Vec<Teacher>,
    /// The character's UUID in the world that they left.
    pub old_uuid: String,
    pub new_uuid: String,
}

impl Studies {
    /// Keeps each absent mentor as one with no sheet, and each bonus that the character had put on themselves.
    pub fn resettle(&mut self, moved: &Moved) {
        for mentor in &mut self.mentors {
            if let Some(teacher) =
                moved.absent_mentors.iter().find(|absent| absent.id == mentor.id_and_name().0)
            {
                *mentor = Mentor::Described { teacher: teacher.clone() };
            }
        }
        for target in self.bonuses.iter_mut().flat_map(|bonus| &mut bonus.targets) {
            if *target == moved.old_uuid {
                target.clone_from(&moved.new_uuid);
            }
        }
    }
}
