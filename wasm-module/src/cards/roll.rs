//! The part of a card that shows one check.

use rules_core::check::Graded;
use rules_core::dice::Keep;

use super::{Block, Card, Inert};

pub struct Roll {
    pub caption: Inert,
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

pub struct Die {
    pub face: u8,
    pub kept: bool,
}

impl Card<'_> {
    pub(super) fn roll(&mut self, caption: String, roll: &Graded) {
        let strings = self.strings;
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
        let reasons = [Some(roll.reason), roll.twist].into_iter().flatten();
        let reasons = reasons.map(|reason| format!("Reason.{}", <&str>::from(reason)));
        let level = check.floor.map_or(*total, |floor| floor.total);
        let miss = check.difficulty.abs_diff(*total);
        let why: Vec<_> = edge
            .into_iter()
            .chain(floor)
            .chain(reasons)
            .map(|key| {
                strings.format(
                    &key,
                    &[("natural", natural), ("level", &level), ("miss", &miss), ("total", total)],
                )
            })
            .collect();

        self.blocks.push(Block::Roll(Roll {
            caption: Inert(caption),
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
        }));
    }
}
