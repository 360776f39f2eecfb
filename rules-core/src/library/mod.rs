//! A campaign's spell library: its entries, their merge, and one world's side of syncing them.
//!
//! The library knows no game. An entry is JSON of which it reads only the frame, so whatever a game
//! system or another module keeps in an item passes through untouched.
//!
//! A world syncs by pulling until nothing is left, and then pushing what is waiting. It ignores the
//! server's acknowledgements and learns of its own changes by pulling them back, so a lost reply, a
//! repeat and a refusal for being stale all need no handling of their own.
//!
//! ```
//! use rules_core::library::{Holding, Link, Member, Reach, Revision};
//! use serde_json::json;
//!
//! let spell = |name, range| json!({
//!     "version": 1, "kind": "spell", "system": "example", "ruleset": "example", "facts": {},
//!     "item": { "name": name, "type": "Spell", "range": range },
//! });
//! let link = |name: &str| Link { member: Member { id: name.into(), name: name.into() }, ..Link::default() };
//! let (north, south) = (link("North"), link("South"));
//! // All that a server does with a change that starts from the entry's head.
//! let accept = |holding: &Holding, link: &Link, position| {
//!     let change = holding.change(link).expect("a change is waiting");
//!     Revision { entry: change.entry, id: change.id, position, mark: String::new(), author: link.member.clone(), document: change.document }
//! };
//!
//! let (mut here, mut there) = (Holding::new("glow")?, Holding::new("glow")?);
//! here.edit(Some(spell("Glow", 10)), Reach::Everywhere)?;
//! let first = accept(&here, &north, 1);
//! here.receive(&first, &north);
//! there.receive(&first, &south);
//!
//! // Edits to different fields merge.
//! here.edit(Some(spell("Glimmer", 10)), Reach::Everywhere)?;
//! there.edit(Some(spell("Glow", 30)), Reach::Everywhere)?;
//! there.receive(&accept(&here, &north, 2), &south);
//! assert_eq!(there.edition().content, Some(spell("Glimmer", 30)));
//! # Ok::<(), rules_core::library::Refusal>(())
//! ```

mod ancestry;
mod disputes;
mod editing;
mod edition;
mod entry;
mod fields;
mod file;
mod holding;
pub mod limits;
mod merge;
mod past;
pub mod picture;
mod refusal;
mod revision;
mod sync;

pub use ancestry::Ancestry;
pub use disputes::{Dispute, Settlement};
pub use editing::{Editor, EntryEdit, Reach};
pub use edition::{Edition, Rival};
pub use entry::{Entry, EntryKind, HeldSpell};
pub use fields::{FieldPath, differences};
pub use file::{FiledEntry, LibraryFile};
pub use holding::{Base, Holding};
pub use past::{EarlierVersion, Past, Provenance};
pub use refusal::Refusal;
pub use revision::{Document, EntryChange, Member, Revision};
pub use sync::Link;
