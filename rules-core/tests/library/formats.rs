//! The fixtures are what worlds already hold. A new version gets a new file, and these stay as they are.

use rules_core::format::{DataRefusal, Stored};
use rules_core::library::*;
use serde_json::{json, to_value};

use crate::fixtures::*;
use crate::support::*;

const ENTRY: &str = include_str!("fixtures/entry-v1.json");
const HOLDING: &str = include_str!("fixtures/holding-v1.json");
const FILE: &str = include_str!("fixtures/library-file-v1.json");

#[test]
fn version_1_of_an_entry_is_read_and_crosses_with_its_unknown_fields() {
    let entry = Entry::of(&parsed(ENTRY)).unwrap();
    assert_eq!((entry.kind, entry.capacity), (EntryKind::Book, Some(3)));
    assert_eq!(entry.spells["moth-whisper"].item["name"], "Moth Whisper");
    assert_eq!(sharing(parsed(ENTRY)).2.sees(), plain(parsed(ENTRY)));
}

/// This also fixes how digests and the ids of changes are made, on which worlds must agree.
#[test]
fn version_1_of_a_holding_is_read_and_written() {
    let (mut server, mut north, mut south) = sharing(spell());
    agreed(&mut server, [north.edit(ranged(20)), south.edit(None)]);
    let holding = south.edit(ranged(30)).edit(ranged(40)).edit_here(ranged(50)).holding(ID);
    let stored = Holding::read(HOLDING).unwrap();
    let link = Link { library: "campaign".into(), epoch: "0".into(), ..Link::default() };
    let told =
        |it: &Holding| (it.ancestry.clone(), it.drafts.clone(), it.change(&link).map(|change| change.id));
    assert_eq!(told(&stored), told(holding));
    assert_eq!((&stored.edition().content, &stored.shared().content), (&Some(ranged(50)), &Some(ranged(40))));
    let [dispute] = stored.disputes().try_into().unwrap();
    assert_eq!((dispute.standing, dispute.rival, dispute.against), (Some(ranged(40)), None, None));
    assert_eq!(Holding::read(&to_value(&holding).unwrap().to_string()).as_ref(), Ok(&*holding));
}

#[test]
fn version_1_of_a_file_is_read_and_written() {
    let entries = vec![FiledEntry { id: ID.to_owned(), content: spell(), rivals: Vec::new() }];
    let file = LibraryFile { entries, ..LibraryFile::default() };
    assert_eq!(to_value(&file).unwrap(), parsed(FILE));
    assert_eq!(LibraryFile::read(FILE), Ok(file));
}

#[test]
fn a_bad_entry_does_not_spoil_its_file() {
    let check = |text: &str| LibraryFile::read(text).unwrap().entries[0].check();
    assert_eq!(check(FILE), Ok(()));
    assert_eq!(check(&edited(FILE, "/entries/0/id", json!("a b"))), Err(Refusal::InvalidId));
    assert!(matches!(
        check(&edited(FILE, "/entries/0/content", json!(7))),
        Err(Refusal::InvalidEntry { .. })
    ));
}

#[test]
fn a_newer_version_is_refused_as_newer_and_a_cut_one_as_damaged() {
    let newer = Some(DataRefusal::NewerData { version: 2, supported: 1 });
    assert_eq!(Entry::of(&parsed(ENTRY).with("version", 2)).err(), newer.clone().map(Refusal::from));
    assert_eq!(Holding::read(&edited(HOLDING, "/version", json!(2))).err(), newer);
    assert_eq!(LibraryFile::read(&edited(FILE, "/version", json!(2))).err(), newer);
    assert_damaged::<Holding>(&HOLDING[..HOLDING.len() / 2]);
    assert_damaged::<LibraryFile>(&FILE[..FILE.len() / 2]);
}

#[test]
fn a_file_holds_every_side_of_a_conflict_even_where_a_removal_stands() {
    let filed = FiledEntry::of(ID, disputed(ranged(20), "South", ranged(30))).unwrap();
    assert_eq!((&filed.content, &filed.rivals[0].content), (&ranged(20), &Some(ranged(30))));
    let filed = FiledEntry::of(ID, disputed(None, "South", ranged(30))).unwrap();
    assert_eq!((&filed.content, &filed.rivals[0].content), (&ranged(30), &None));
    assert_eq!((filed.check(), FiledEntry::of(ID, plain(None))), (Ok(()), None));
}
