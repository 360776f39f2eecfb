//! Taking a character to another world, whose clock reads something else.

use crate::Table;
use crate::time::Timed;

/// The state of a character who left the table `from`, as they arrive at the table `to`.
///
/// Each time left is what it was when they left. Only in their own world has the time since then passed for them.
pub fn arrive<State: Timed>(state: &State, from: &Table, to: &Table) -> State {
    let mut state = state.on_table_clock(from).into_owned();
    let seconds = to.world_time.since(from.world_time);
    if from.world != to.world || seconds < 0 {
        state.shift(seconds, seconds);
    }
    state.move_to_world(to);
    state
}
