//! Taking an action back: each of its changes is reversed, or none is.

use crate::key::SpellKey;
use crate::{Action, PastAction, Refusal, RuleResult, Ruleset, Table, Value};

type Past<R> = PastAction<<R as Ruleset>::Command, <R as Ruleset>::Change>;

/// A ruleset whose actions can be taken back.
pub(crate) trait Reversible: Ruleset<Change: Clone> {
    fn last_action(character: &Self::Character) -> Option<&Past<Self>>;

    fn is_undo(command: &Self::Command) -> bool;

    /// Puts back one value, unless it has changed again.
    fn revert(change: &Self::Change, character: &mut Self::Character, table: &Table) -> Result<(), Refusal>;
}

/// The GM takes back the last action, which must be `record` if that is given.
///
/// Ruling: an undo is not itself undone, since a second press that redid the action would surprise.
pub(crate) fn undo_last<R: Reversible>(
    action: &mut Action<'_, R>,
    record: Option<&str>,
) -> RuleResult<Past<R>> {
    action.ensure_gm()?;
    let last = R::last_action(action.character());
    action.ensure(record.is_none_or(|id| last.is_some_and(|last| last.id == id)), Refusal::NotLastAction)?;
    let past = last.filter(|last| !R::is_undo(&last.command)).ok_or(Refusal::NothingToUndo)?.clone();
    action.privacy.follows_from(&past.audience);
    for change in past.changes.iter().rev() {
        R::revert(change, action.character.to_mut(), &action.table)?;
    }
    Ok(past)
}

/// Puts `before` back, provided that `value` is still what the change left.
pub(crate) fn restore<T: PartialEq + Clone>(
    what: Value,
    value: &mut T,
    before: &T,
    after: &T,
) -> Result<(), Refusal> {
    unchanged(what, value == after)?;
    value.clone_from(before);
    Ok(())
}

/// The same for a stored state. `differences` names the values in which two states differ.
pub(crate) fn restore_state<State>(
    state: &mut State,
    before: State,
    after: &State,
    differences: fn(&State, &State) -> Vec<Value>,
) -> Result<(), Refusal> {
    differences(state, after).first().map_or(Ok(()), |&what| unchanged(what, false))?;
    *state = before;
    Ok(())
}

/// Puts a spell back on a list, or takes it off. Of two copies, there is no telling which was learned.
pub(crate) fn restore_spell<T: Clone>(
    known: &mut Vec<T>,
    spell: &T,
    key: fn(&T) -> &SpellKey,
    before: bool,
) -> Result<(), Refusal> {
    let copies = known.iter().filter(|known| key(known) == key(spell)).count();
    unchanged(Value::Spell, copies == usize::from(!before))?;
    known.retain(|known| key(known) != key(spell));
    known.extend(before.then(|| spell.clone()));
    Ok(())
}

pub(crate) fn unchanged(what: Value, holds: bool) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::ChangedSince { what }) }
}
