//! Undoing an action. Either all of its changes are reversed, or none is.

use crate::key::SpellKey;
use crate::{Action, CommonRefusal, PastAction, PastActionOf, Precursor, RuleResult, Ruleset, Table};

/// A ruleset whose actions can be undone.
pub trait Reversible: Ruleset<Change: Clone> {
    /// Names one of a character's values, such as their purse.
    type Value;

    /// The character's latest action, if the caller has supplied it.
    fn last_action(character: &Self::Character) -> Option<&PastActionOf<Self>>;

    /// Whether this is the game's undo command.
    fn is_undo(command: &Self::Command) -> bool;

    /// The refusal of an undo that finds that `what` has changed again since the action.
    fn changed_since(what: Self::Value) -> Self::Refusal;

    /// Reverses one change.
    ///
    /// # Errors
    /// The value that is no longer as the change left it.
    fn revert(
        change: &Self::Change,
        character: &mut Self::Character,
        table: &Table,
    ) -> Result<(), Self::Value>;
}

/// Undoes the character's last action for the GM, and returns that action.
///
/// If the last action is a sequel, its whole chain is undone, unless `record` is that action's own id. What is
/// returned then has the id of the chain's first action.
///
/// Ruling: an undo cannot itself be undone, since nobody would expect a second press to redo the action.
///
/// # Errors
/// If there is nothing to undo, if `record` is given and is the id of neither the last action nor the first of its
/// chain, or if one of the values has changed again.
pub fn undo_last<R: Reversible>(
    action: &mut Action<'_, R>,
    record: Option<&str>,
) -> RuleResult<R, PastActionOf<R>> {
    action.ensure_gm()?;
    let last = R::last_action(action.character());
    let first = last.map(|last| last.earlier().first().map_or(&last.id, |first| &first.id).clone());
    let is_whole = record.is_none() || record == first.as_deref();
    action.ensure(is_whole || record == last.map(|last| &*last.id), CommonRefusal::NotLastAction)?;
    let past = last.filter(|last| !R::is_undo(&last.command));
    let past = past.ok_or(R::Refusal::from(CommonRefusal::NothingToUndo))?.clone();

    let (earlier, changes) =
        if is_whole { (past.earlier(), past.whole_changes()) } else { (&[][..], &*past.changes) };
    for audience in earlier.iter().map(|precursor| &precursor.audience).chain([&past.audience]) {
        action.privacy.follows_from(audience);
    }
    let table = action.table.clone();
    revert_all::<R>(changes, action.character_mut(), &table).map_err(R::changed_since)?;
    Ok(PastAction { id: first.filter(|_| is_whole).unwrap_or(past.id), ..past })
}

fn revert_all<R: Reversible>(
    changes: &[R::Change],
    character: &mut R::Character,
    table: &Table,
) -> Result<(), R::Value> {
    changes.iter().rev().try_for_each(|change| R::revert(change, character, table))
}

/// Joins a sequel to the chain of the last action. Call it before the rule changes anything.
///
/// If the last action had no sequel, or could no longer be undone, this one stands alone.
pub fn join_chain<R: Reversible>(action: &mut Action<'_, R>) {
    let Some(last) = R::last_action(action.character()).filter(|last| last.sequel.is_some()) else { return };
    let mut origin = action.character().clone();
    if revert_all::<R>(last.whole_changes(), &mut origin, &action.table).is_ok() {
        let precursor = Precursor { id: last.id.clone(), audience: last.audience.clone() };
        action.origin = Some(([last.earlier(), &[precursor]].concat(), origin));
    }
}

/// Sets `value` back to `before`.
///
/// # Errors
/// `what`, if the value is no longer `after`.
pub fn restore<Value, T: PartialEq + Clone>(
    what: Value,
    value: &mut T,
    before: &T,
    after: &T,
) -> Result<(), Value> {
    ensure_unchanged(what, value == after)?;
    value.clone_from(before);
    Ok(())
}

/// Sets a stored state back to `before`. `differences` lists the values in which two states differ.
///
/// # Errors
/// The first value in which the state is no longer `after`.
pub fn restore_state<Value, State>(
    state: &mut State,
    before: State,
    after: &State,
    differences: fn(&State, &State) -> Vec<Value>,
) -> Result<(), Value> {
    if let Some(what) = differences(state, after).into_iter().next() {
        return Err(what);
    }
    *state = before;
    Ok(())
}

/// Puts a spell back on the list if it `was_known` before the action, and otherwise takes it off.
///
/// # Errors
/// `what`, if the list has since gained or lost a copy. With two copies, nobody could tell which to remove.
pub fn restore_spell<Value, T: Clone>(
    what: Value,
    known: &mut Vec<T>,
    spell: &T,
    key: fn(&T) -> &SpellKey,
    was_known: bool,
) -> Result<(), Value> {
    let copies = known.iter().filter(|known| key(known) == key(spell)).count();
    ensure_unchanged(what, copies == usize::from(!was_known))?;
    known.retain(|known| key(known) != key(spell));
    known.extend(was_known.then(|| spell.clone()));
    Ok(())
}

/// Guards the reversal of one value.
///
/// # Errors
/// `what`, unless it is `unchanged`.
pub fn ensure_unchanged<Value>(what: Value, unchanged: bool) -> Result<(), Value> {
    if unchanged { Ok(()) } else { Err(what) }
}

/// The values that are paired with `true`, for writing the `differences` that [`restore_state`] takes.
pub fn differing_values<Value>(values: impl IntoIterator<Item = (Value, bool)>) -> Vec<Value> {
    values.into_iter().filter_map(|(value, differs)| differs.then_some(value)).collect()
}
