//! The part of a card that shows one check.

use rules_core::check::{Criticals, Graded};
use rules_core::dice::Keep;

use super::{Block, Card, Inert};
use crate::strings::Strings;

pub(crate) struct Roll {
    pub caption: Inert,
    /// Whether the caption is shown while the arithmetic is folded away.
    pub named: bool,
    pub difficulty: Inert,
    pub dice: Vec<Die>,
    /// Each modifier's name and signed value.
    pub modifiers: Vec<(Inert, String)>,
    pub rolled: i32,
    /// The total that took the place of the rolled one.
    pub replacement: Option<i32>,
    pub degree: &'static str,
    pub verdict: Inert,
    pub why: Inert,
}

pub(crate) struct Die {
    pub face: u8,
    pub kept: bool,
}

impl Card<'_> {
    pub(crate) fn roll(&mut self, caption: String, roll: &Graded) {
        self.blocks.push(Block::Roll(Roll::new(self.strings, caption, roll)));
    }

    /// A roll that must be told from the others on its card.
    pub(crate) fn named_roll(&mut self, name: String, roll: &Graded) {
        self.blocks.push(Block::Roll(Roll { named: true, ..Roll::new(self.strings, name, roll) }));
    }
}

impl Roll {
    pub(crate) fn new(strings: &Strings, caption: String, roll: &Graded) -> Self {
        let Graded { check, faces, natural, rolled, total, .. } = roll;
        let kept = faces.iter().position(|face| face == natural);
        let replacement = (total != rolled).then_some(*total);

        let edge = match check.dice.keep {
            Keep::Only => None,
            Keep::Higher => Some("Roll.Advantage".to_owned()),
            Keep::Lower => Some("Roll.Disadvantage".to_owned()),
        };
        let floor = check
            .floor
            .map(|_| if replacement.is_some() { "Roll.Replaced" } else { "Roll.NotReplaced" }.to_owned());
        let level = check.floor.map_or(*total, |floor| floor.total);
        let miss = check.difficulty.abs_diff(*total);
        let why: Vec<_> = edge
            .into_iter()
            .chain(floor)
            .chain(reasons(roll))
            .map(|key| {
                strings.format(
                    &key,
                    &[("natural", natural), ("level", &level), ("miss", &miss), ("total", total)],
                )
            })
            .collect();

        Self {
            caption: Inert(caption),
            named: false,
            difficulty: Inert(strings.format("Roll.Difficulty", &[("difficulty", &check.difficulty)])),
            dice: faces.iter().enumerate().map(|(at, &face)| Die { face, kept: kept == Some(at) }).collect(),
            modifiers: check
                .modifiers
                .iter()
                .map(|modifier| {
                    (Inert(strings.name("Modifier", modifier.source)), format!("{:+}", modifier.value))
                })
                .collect(),
            rolled: *rolled,
            replacement,
            degree: roll.degree.into(),
            verdict: Inert(strings.name("Degree", roll.degree)),
            why: Inert(why.join(" ")),
        }
    }
}

/// The keys of the sentences that explain the degree.
fn reasons(roll: &Graded) -> Vec<String> {
    // Where the die overrules the total, to speak of the total would contradict the verdict.
    if roll.check.criticals == Criticals::Decisive && roll.twist.is_some() {
        let key = if roll.degree.succeeded() { "Roll.AlwaysSucceeds" } else { "Roll.AlwaysFails" };
        return vec![key.to_owned()];
    }
    let reasons = [Some(roll.reason), roll.twist].into_iter().flatten();
    reasons.map(|reason| format!("Reason.{}", <&str>::from(reason))).collect()
}
