//! The gist of a card, for a character's study log.

use serde::Serialize;

use super::{Block, Card, Roll, Tone};

/// What a card says, as plain text and without its asides.
#[derive(Serialize, tsify::Tsify)]
pub struct Summary {
    title: String,
    rolls: Vec<RollSummary>,
    lines: Vec<String>,
}

#[derive(Serialize, tsify::Tsify)]
struct RollSummary {
    caption: String,
    difficulty: String,
    faces: Vec<u8>,
    total: i32,
    #[tsify(type = "Degree")]
    degree: &'static str,
}

impl From<Card<'_>> for Summary {
    fn from(card: Card<'_>) -> Self {
        let mut summary = Self { title: card.title.0, rolls: Vec::new(), lines: Vec::new() };
        for block in card.blocks {
            match block {
                Block::Roll(roll) => summary.rolls.push(roll.into()),
                Block::Line { tone: Tone::Aside, .. } => {}
                Block::Line { text, .. } => summary.lines.push(text.0),
            }
        }
        summary
    }
}

impl From<Roll> for RollSummary {
    fn from(roll: Roll) -> Self {
        Self {
            caption: roll.caption.0,
            difficulty: roll.difficulty.0,
            faces: roll.dice.iter().map(|die| die.face).collect(),
            total: roll.replacement.unwrap_or(roll.rolled),
            degree: roll.degree,
        }
    }
}
