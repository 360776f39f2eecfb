//! Following a correction of a spell's name or rank. Its key stays, and so does all that the key leads to.

use super::{Mentor, Spell, Studies, Work};

impl Studies {
    /// Gives each mention of these spells their present name and rank.
    ///
    /// Ruling: a project keeps the terms on which it was begun, and is finished as if its spell had the rank of that day.
    pub fn restate(&mut self, spells: &[Spell]) {
        let restate = |old: &mut Spell| {
            if let Some(new) = super::spell::find(spells, &old.key) {
                old.clone_from(new);
            }
        };
        for project in &mut self.queue {
            project.work.spells_mut().into_iter().for_each(restate);
            project.terms = project.work.terms();
        }
        for project in &mut self.projects {
            let learned = match &mut project.work {
                Work::Study { spell } => spell,
                Work::Lesson { entry, .. } | Work::Research { entry, .. } => &mut entry.spell,
                Work::Rewrite { entries } => {
                    for entry in entries {
                        restate(&mut entry.spell);
                    }
                    continue;
                }
            };
            let begun = project.begun_at_rank.unwrap_or(learned.rank);
            restate(learned);
            project.begun_at_rank = Some(begun).filter(|&begun| begun != learned.rank);
        }
        let taught = self.mentors.iter_mut().flat_map(|mentor| match mentor {
            Mentor::Described { teacher } => teacher.spells.as_mut_slice(),
            Mentor::Actor { .. } => &mut [],
        });
        taught
            .chain(self.bars.iter_mut().map(|bar| &mut bar.spell))
            .chain(self.proposals.iter_mut().map(|proposal| &mut proposal.spell))
            .chain(self.declaration.iter_mut().map(|declaration| &mut declaration.spell))
            .for_each(restate);
    }
}
