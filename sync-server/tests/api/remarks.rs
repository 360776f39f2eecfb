//! What commands say besides their results.

use crate::support::*;

fn remarks(database: &Database, args: &[&str]) -> String {
    let output = program().args(args).args(["--database", &database.url]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_command_says_what_it_creates_and_names_libraries_with_a_similar_name() {
    on_each_database(async |database| {
        assert!(run(database, &["worlds"]).is_err());
        let first = remarks(database, &["invite", "campaign"]);
        assert!(first.starts_with("Created a new database at "), "{first}");
        assert!(first.ends_with("Created a new library named \"campaign\".\n"), "{first}");
        assert_eq!(remarks(database, &["invite", "campaign"]), "");
        assert_eq!(remarks(database, &["invite", "west"]), "Created a new library named \"west\".\n");

        std::fs::write(database.path("empty.json"), r#"{"version":1,"entries":[]}"#).unwrap();
        let import = ["import", "campain", &database.file("empty.json")];
        for args in [&["invite", "Campaign"][..], &["invite", "CAMPAIGN"], &["invite", "cmapaign"], &import] {
            let said = remarks(database, args);
            assert!(said.starts_with(&format!("Created a new library named {:?}", args[1])), "{said}");
            assert!(said.contains(r#"also a library named "campaign""#) && !said.contains("west"), "{said}");
        }
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn the_invite_line_of_a_first_start_works_as_printed_in_another_terminal() {
    on_each_database(async |database| {
        for (by_flag, file) in [(true, "the GM's $pells.sqlite"), (false, "spells.sqlite")] {
            let address = if database.is_sqlite() { file } else { &database.url };
            let mut start = program();
            start.current_dir(database.path("")).args(["--bind", "127.0.0.1:0"]);
            if by_flag {
                start.args(["--database", address]);
            } else {
                start.env("SCRIPTORIUM_DATABASE", address);
            }
            let mut server = Process::spawn(&mut start);
            let [_code, _advice, hint] = [(); 3].map(|()| server.line());
            assert!(!hint.contains("postgres://"), "{hint}");
            Client::paired(&server.url, &follow_hint(&hint, database), "North").await;

            let (_, log) = server.terminate();
            assert!(log.contains("created a new database") && log.contains("created a new library"), "{log}");
            if !database.is_sqlite() {
                // It has been used, and would print no hint.
                break;
            }
        }
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn the_hint_for_an_unknown_world_lists_the_worlds() {
    on_each_database(async |database| {
        Process::serve(database).editor(database, "North").await;
        let said = run(database, &["revoke", "campaign", "Nroth"]).unwrap_err();
        assert!(follow_hint(&said, database).contains("North"));
    })
    .await;
}
