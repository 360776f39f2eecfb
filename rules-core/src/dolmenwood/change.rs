//! The values that an action can change.

use serde::{Deserialize, Serialize};

use super::{Book, Character, Command, Dolmenwood, Purse, Rank, Refusal, Spell, Studies, Value};
use crate::key::SpellKey;
use crate::time::Timed;
use crate::undo::{Reversible, ensure_unchanged, restore, restore_spell, restore_state};
use crate::{PastAction, Table, differing, gained_and_lost};

/// One value of a character, before and after.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DolmenwoodChange", missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Change {
    State {
        before: Box<Studies>,
        after: Box<Studies>,
    },
    Purse {
        before: Purse,
        after: Purse,
    },
    Level {
        before: u8,
        after: u8,
    },
    Slots {
        rank: Rank,
        before: Vec<Option<SpellKey>>,
        after: Vec<Option<SpellKey>>,
    },
    /// Whether the spell is known.
    Spell {
        spell: Spell,
        before: bool,
        after: bool,
    },
    /// A book that is absent on one side is made or unmade.
    Book {
        before: Option<Book>,
        after: Option<Book>,
    },
}

impl Change {
    pub(super) fn between(old: &Character, new: &Character) -> Vec<Self> {
        let state = differing(&old.state, &new.state)
            .map(|(before, after)| Self::State { before: before.into(), after: after.into() });
        let purse = differing(&old.purse, &new.purse).map(|(before, after)| Self::Purse { before, after });
        let level = differing(&old.level, &new.level).map(|(before, after)| Self::Level { before, after });
        let slots = old.slots.iter().zip(&new.slots).filter_map(|(old, new)| {
            differing(&old.held, &new.held).map(|(before, after)| Self::Slots {
                rank: old.rank,
                before,
                after,
            })
        });
        let spells = gained_and_lost(&old.known, &new.known, |spell| &spell.key)
            .map(|(spell, after)| Self::Spell { spell: spell.clone(), before: !after, after });
        let edited = old.books.iter().filter_map(|old| {
            let new = new.books.iter().find(|new| new.uuid == old.uuid && new.book.id == old.book.id)?;
            let (before, after) = differing(&old.book, &new.book)?;
            Some(Self::Book { before: Some(before), after: Some(after) })
        });
        let made = gained_and_lost(&old.books, &new.books, |held| &held.book.id).map(|(held, made)| {
            Self::Book { before: (!made).then(|| held.book.clone()), after: made.then(|| held.book.clone()) }
        });
        state
            .into_iter()
            .chain(purse)
            .chain(level)
            .chain(slots)
            .chain(spells)
            .chain(edited)
            .chain(made)
            .collect()
    }

    /// The values that changed.
    pub fn values(&self) -> Vec<Value> {
        match self {
            Self::State { before, after } => before.differences(after),
            Self::Purse { .. } => vec![Value::Purse],
            Self::Level { .. } => vec![Value::Level],
            Self::Slots { .. } => vec![Value::Slots],
            Self::Spell { .. } => vec![Value::Spell],
            Self::Book { .. } => vec![Value::Book],
        }
    }
}

impl Reversible for Dolmenwood {
    type Value = Value;

    fn last_action(character: &Character) -> Option<&PastAction<Command, Change>> {
        character.last_action.as_ref()
    }

    fn is_undo(command: &Command) -> bool {
        matches!(command, Command::Undo { .. })
    }

    fn changed_since(what: Value) -> Refusal {
        Refusal::ChangedSince { what }
    }

    fn revert(change: &Change, character: &mut Character, table: &Table) -> Result<(), Value> {
        match change {
            Change::State { before, after } => {
                let before = before.on_table_clock(table).into_owned().with_toggles_of(&character.state);
                restore_state(
                    &mut character.state,
                    before,
                    &after.on_table_clock(table),
                    Studies::differences,
                )
            }
            Change::Purse { before, after } => restore(Value::Purse, &mut character.purse, before, after),
            Change::Level { before, after } => restore(Value::Level, &mut character.level, before, after),
            Change::Slots { rank, before, after } => {
                let what = Value::Slots;
                let slots = character.slots.iter_mut().find(|slots| slots.rank == *rank);
                let held = &mut slots.ok_or(what)?.held;
                ensure_unchanged(what, filled(held).eq(filled(after)))?;
                held.clone_from(before);
                Ok(())
            }
            Change::Spell { spell, before, .. } => {
                restore_spell(Value::Spell, &mut character.known, spell, |spell| &spell.key, *before)
            }
            Change::Book { before, after } => {
                let at = character.books.iter().position(|held| Some(&held.book) == after.as_ref());
                let at = at.ok_or(Value::Book)?;
                match before {
                    Some(before) => character.books[at].book.clone_from(before),
                    None => drop(character.books.remove(at)),
                }
                Ok(())
            }
        }
    }
}

/// A sheet may pad its list of slots with empty ones, or trim them.
fn filled(held: &[Option<SpellKey>]) -> impl Iterator<Item = (usize, &SpellKey)> {
    held.iter().enumerate().filter_map(|(at, key)| Some((at, key.as_ref()?)))
}
