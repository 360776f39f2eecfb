//! The refusals that any game can give. Each game adds its own in its `refusal.rs`.

use serde::Serialize;
use strum::EnumIter;

use crate::key::same_name;

/// A reason for refusing a command that is the same in every game.
///
/// Like every refusal, it serialises as its stable `code` and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, EnumIter, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum CommonRefusal {
    #[error("the command is malformed: {detail}")]
    BadCommand {
        /// The field at fault, if it is known.
        #[serde(skip_serializing_if = "Option::is_none")]
        field: Option<String>,
        detail: String,
    },
    #[error("the faces do not fit the dice that the check needs")]
    WrongDice,
    #[error("only the GM can do this")]
    GmOnly,
    #[error("only the GM passes time while the world's clock is kept")]
    ClockIsKept,
    #[error("no time was given")]
    NoTime,
    #[error("{spell} is already known")]
    AlreadyKnown {
        spell: String,
        /// The name under which the character knows the spell, if that is a different name.
        #[serde(skip_serializing_if = "Option::is_none")]
        known_as: Option<String>,
    },
    #[error("the character has acted since")]
    NotLastAction,
    #[error("there is no action to undo")]
    NothingToUndo,
    #[error("a name is needed")]
    NoName,
    #[error("the text is longer than {limit} characters")]
    TooLong { limit: usize },
}

impl CommonRefusal {
    /// Refuses to teach `spell`, because the character already has it under the name `known`.
    pub fn already_known(spell: &str, known: &str) -> Self {
        let differs = !known.is_empty() && !same_name(spell, known);
        Self::AlreadyKnown { spell: spell.to_owned(), known_as: differs.then(|| known.to_owned()) }
    }
}

// TypeScript merges interfaces of one name. Each game adds a line to `Refusals`, so `Refusal` is the
// union of them all and no shared file has to list the games.
#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPESCRIPT: &str = "
export interface Refusals { common: CommonRefusal; data: DataRefusal }
export type Refusal = Refusals[keyof Refusals];";
