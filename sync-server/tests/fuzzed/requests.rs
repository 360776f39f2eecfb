//! The text is tried as a push, as a pairing and as a cursor.

use rules_core::format::{Stored, from_json};
use rules_core::library::{Holding, Link};
use scriptorium_server::api::{Pairing, Push};
use scriptorium_server::limits;
use scriptorium_server::log::{Change, Mark, Revision};
use scriptorium_server::membership::Named;

/// Tells whether any of it was accepted.
pub(crate) fn run(text: &str) -> bool {
    let mut changes = Push::read(text.as_bytes()).unwrap_or_default();
    changes.retain(|change| change.check().is_ok());
    changes.iter().for_each(assert_worlds_can_hold);

    let pairing = Pairing::read(text.as_bytes()).inspect(|(_, _, world)| {
        assert!((1..=limits::NAME_LENGTH).contains(&world.as_str().chars().count()));
        assert!(!world.as_str().contains(char::is_control));
    });
    let cursor =
        text.trim_end().parse::<Mark>().inspect(|mark| assert_eq!(mark.to_string().parse(), Ok(*mark)));
    !changes.is_empty() || pairing.is_ok() || cursor.is_ok()
}

fn assert_worlds_can_hold(change: &Change) {
    let (entry, id, document) = (change.entry.clone(), change.id.clone(), change.document.to_owned());
    let mut holding = Holding::new(&entry).unwrap();
    let (mark, author) = ("1-a".parse().unwrap(), Named { id: "north".into(), name: "North".into() });
    let sent = Revision { entry, id, position: 1, mark, at: 0, author, document };
    let pulled = from_json(&serde_json::to_string(&sent).unwrap()).expect("a world can read it");
    holding.receive(&pulled, &Link::default());
    assert_eq!(Holding::read(&serde_json::to_string(&holding).unwrap()), Ok(holding));
}
