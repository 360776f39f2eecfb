use rules_core::format::Stored;
use rules_core::library::{LibraryFile, Revision};
use serde_json::{Value, json};

use crate::support::*;

fn file_of(entries: &[(&str, Value)]) -> String {
    let entries: Vec<_> =
        entries.iter().map(|(id, content)| json!({ "id": id, "content": content })).collect();
    json!({ "version": 1, "entries": entries }).to_string()
}

fn import(database: &Database, bytes: impl AsRef<[u8]>, flags: &[&str]) -> Result<String, String> {
    std::fs::write(database.path("spells.json"), bytes).unwrap();
    run(database, &[&["import", "campaign", &database.file("spells.json")], flags].concat())
}

#[tokio::test]
async fn an_import_replaces_only_when_told_to_and_an_export_holds_what_stands() {
    on_each_database(async |database| {
        let server = Process::serve(database);
        let north = server.editor(database, "North").await;
        let mut removal = change("gone", "a", None);
        removal["document"]["content"] = Value::Null;
        north.push(&[change("glow", "Glow", None), change("hush", "Hush", None), removal]).await;

        let file = file_of(&[("glow", spell("Glimmer")), ("hush", spell("Hush")), ("mend", spell("Mend"))]);
        assert_eq!(
            import(database, &file, &[]).unwrap(),
            "1 new, 0 replaced, 1 the same, 1 different, 0 refused\n"
        );
        let replaced = import(database, &file, &["--replace"]).unwrap();
        assert_eq!(replaced, "0 new, 1 replaced, 2 the same, 0 different, 0 refused\n");

        let mut history = north.get("/v1/entries/glow/history").await.ok();
        let [new, old]: [Revision; 2] = serde_json::from_value(history["revisions"].take()).unwrap();
        assert_eq!((new.author.name.as_str(), new.document.ancestry.count), ("spells.json", 1));
        assert_eq!(new.document.sources, [old.author]);

        let exported = run(database, &["export", "campaign"]).unwrap();
        assert_eq!(LibraryFile::read(&exported), LibraryFile::read(&file));
        run(database, &["export", "campaign", &database.file("out.json")]).unwrap();
        assert_eq!(std::fs::read_to_string(database.path("out.json")).unwrap(), exported);
        assert!(run(database, &["export", "campaign", &database.file("out.json")]).is_err());
    })
    .await;
}

#[tokio::test]
async fn an_open_conflict_survives_export_and_import() {
    on_each_database(async |database| {
        let rivals = json!([{ "world": "South", "content": spell("Gleam") }]);
        let server = Process::serve(database);
        let mut disputed = change("glow", "Glow", None);
        disputed["document"]["rivals"] = rivals.clone();
        server.editor(database, "North").await.push(&[disputed]).await;

        run(database, &["export", "campaign", &database.file("out.json")]).unwrap();
        run(database, &["import", "copy", &database.file("out.json")]).unwrap();
        let copy: Value = serde_json::from_str(&run(database, &["export", "copy"]).unwrap()).unwrap();
        assert_eq!(copy["entries"][0]["content"], spell("Glow"));
        assert_eq!(copy["entries"][0]["rivals"], rivals);
    })
    .await;
}

#[test]
fn files_import_as_people_save_them_and_a_bad_one_names_its_fault() {
    let database = Database::sqlite();
    let file = format!("\u{feff}{}", file_of(&[("glow", spell("Glöw"))]));
    assert!(import(&database, &file, &[]).unwrap().starts_with("1 new"));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = file.encode_utf16().flat_map(unit).collect();
        assert!(import(&database, bytes, &[]).unwrap().contains("1 the same"));
    }

    let mixed = file_of(&[("bad", spell(" ")), ("hush", spell("Hush")), ("hush", spell("Twin"))]);
    let said = import(&database, mixed, &[]).unwrap_err();
    assert!(
        said.starts_with("1 new") && said.contains("2 refused") && said.contains("has no name"),
        "{said}"
    );
}

#[test]
fn a_file_that_is_no_library_is_named_for_what_it_is_with_the_next_step_and_creates_nothing() {
    let database = Database::sqlite();
    let item = json!({ "name": "Glow", "type": "Spell", "system": {}, "effects": [] }).to_string();
    for (file, cause, next_step) in [
        (item.as_bytes(), r#"Foundry's export of "Glow""#, "use Import in its Library window"),
        (br#"{"version":2}"#, "has version 2", "Upgrade the server"),
        (br#"{"version":2.0}"#, "has version 2", "Upgrade the server"),
        (br#"{"version":1.5,"entries":[]}"#, "unknown version", "Give a file made by Export"),
        (b"<html>", "line 1 column 1", "Give a file made by Export"),
        (b"Gl\xF6w", "not text", "Give a file made by Export"),
    ] {
        let said = import(&database, file, &[]).unwrap_err();
        assert!(said.contains(cause) && said.contains(next_step) && !said.contains("damaged"), "{said}");
    }
    assert!(!database.path("library.sqlite").exists());
}

#[tokio::test]
async fn a_file_that_says_1_point_0_is_version_1() {
    on_each_database(async |database| {
        let file = file_of(&[("glow", spell("Glow"))]);
        let floated = file.replace(r#""version":1"#, r#""version":1.0"#);
        assert!(import(database, floated, &[]).unwrap().starts_with("1 new"));
        assert!(import(database, file, &[]).unwrap().contains("1 the same"));
    })
    .await;
}
