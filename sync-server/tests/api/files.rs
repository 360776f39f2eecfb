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
    assert!(import(&database, r#"{"version":2}"#, &[]).unwrap_err().contains("has version 2"));
    assert!(import(&database, "<html>", &[]).unwrap_err().contains("line 1 column 1"));
}
