//! What an action leaves behind.

use serde::{Deserialize, Serialize};

use crate::time::Moment;
use crate::{Audience, Ruleset};

/// One finished action. Its changes are for writing, and its events are for telling.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ActionRecord<Command, Change, Event, Refusal> {
    pub id: String,
    /// The character's time when the action began.
    pub at: Moment,
    pub command: Command,
    /// The faces of each roll, in order.
    pub faces: Vec<Vec<u8>>,
    pub changes: Vec<Change>,
    pub events: Vec<Event>,
    /// The refusals that the GM overrode.
    #[cfg_attr(feature = "typescript", tsify(type = "Refusal[]"))]
    pub waived: Vec<Refusal>,
    /// Who is told of it.
    pub audience: Audience,
    /// Whether it only notes a circumstance. It is then not the last action, and cannot be undone.
    pub toggle: bool,
    /// The command that follows from it with no click.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequel: Option<Command>,
    /// Present if it is itself a sequel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chain: Option<Chain<Change>>,
}

/// An action and the sequels that have followed from it, which can be undone as one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chain<Change> {
    /// All but the last, in order.
    pub earlier: Vec<Precursor>,
    /// From before the first to after the last.
    pub changes: Vec<Change>,
}

/// One action of a [`Chain`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Precursor {
    pub id: String,
    pub audience: Audience,
}

/// The record of an action under ruleset `R`.
pub type RecordOf<R> = ActionRecord<
    <R as Ruleset>::Command,
    <R as Ruleset>::Change,
    <R as Ruleset>::Event,
    <R as Ruleset>::Refusal,
>;

/// The part of a record that is needed to take its action back.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PastAction<Command, Change> {
    pub id: String,
    pub at: Moment,
    pub command: Command,
    pub changes: Vec<Change>,
    #[serde(default)]
    pub audience: Audience,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub sequel: Option<Command>,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub chain: Option<Chain<Change>>,
}

impl<Command, Change> PastAction<Command, Change> {
    /// The actions that led to it.
    pub(crate) fn earlier(&self) -> &[Precursor] {
        self.chain.as_ref().map_or(&[], |chain| &chain.earlier)
    }

    /// What it and those actions have changed.
    pub(crate) fn whole_changes(&self) -> &[Change] {
        self.chain.as_ref().map_or(&self.changes, |chain| &chain.changes)
    }
}

/// A past action under ruleset `R`.
pub type PastActionOf<R> = PastAction<<R as Ruleset>::Command, <R as Ruleset>::Change>;

impl<Command, Change, Event, Refusal> From<ActionRecord<Command, Change, Event, Refusal>>
    for PastAction<Command, Change>
{
    fn from(
        ActionRecord { id, at, command, changes, audience, sequel, chain, .. }: ActionRecord<
            Command,
            Change,
            Event,
            Refusal,
        >,
    ) -> Self {
        Self { id, at, command, changes, audience, sequel, chain }
    }
}

/// The two values of a change, if they differ.
pub fn differing<T: PartialEq + Clone>(before: &T, after: &T) -> Option<(T, T)> {
    (before != after).then(|| (before.clone(), after.clone()))
}

/// What only `new` has, with `true`, and then what only `old` has, with `false`.
pub fn gained_and_lost<'a, T, K: PartialEq>(
    old: &'a [T],
    new: &'a [T],
    key: fn(&T) -> &K,
) -> impl Iterator<Item = (&'a T, bool)> {
    // Lists are long and change at their ends, so only what follows their common start is searched for.
    let shared = old.iter().zip(new).take_while(|(old, new)| key(old) == key(new)).count();
    [(new, old, true), (old, new, false)].into_iter().flat_map(move |(has, lacks, gained)| {
        let missing = move |item: &&T| lacks.iter().all(|other| key(other) != key(item));
        has[shared..].iter().filter(missing).map(move |item| (item, gained))
    })
}
