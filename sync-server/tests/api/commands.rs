use serde_json::Value;

use crate::support::*;

#[cfg(unix)]
#[tokio::test]
async fn with_no_command_it_serves_from_the_data_folder_and_offers_a_code_until_a_world_pairs() {
    let home = tempfile::TempDir::new().unwrap();
    let start = || {
        let mut command = program();
        command.env("HOME", home.path()).env_remove("XDG_DATA_HOME").env("SCRIPTORIUM_BIND", "127.0.0.1:0");
        Process::spawn(command.env("SCRIPTORIUM_LOG_FORMAT", "json").env("SCRIPTORIUM_LOG_LEVEL", "trace"))
    };
    assert!(start().line().starts_with("Pairing code: "));

    let mut server = start();
    let code = server.line().replace("Pairing code: ", "");
    let north = Client::paired(&server.url, &code, "North").await;
    north.get(&format!("/{}?code={code}", north.token)).await;
    north.pull().await;
    assert_eq!(north.get("/v1/membership").await.ok()["role"], "owner");
    let link = north.publish("odo", &page(serde_json::json!([]))).await;
    assert_eq!(north.get(&link).await.status, 200);
    let token = north.token.clone();
    let (_, log) = server.terminate();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let messages: Vec<_> = lines.iter().map(|line| &line["message"]).collect();
    assert_eq!(
        messages,
        [
            "serving", "paired", "answered", "refused", "answered", "answered", "answered", "answered",
            "stopping"
        ]
    );
    assert!(lines[0]["database"].as_str().unwrap().starts_with(home.path().to_str().unwrap()));
    assert!(!log.contains(&token) && !log.contains(&code) && !log.contains(&link[6..20]));

    let server = start();
    north.at(&server.url).pull().await;
    assert_eq!(server.terminate().0, "");
}

#[tokio::test]
async fn worlds_are_invited_listed_and_revoked() {
    on_each_database(async |database| {
        let server = Process::serve(database);
        let code = run(database, &["invite", "campaign", "--role", "reader"]).unwrap();
        assert_eq!(code.strip_suffix('\n').unwrap().split('-').map(str::len).collect::<Vec<_>>(), [4; 3]);
        let (reader, editor) =
            (Client::paired(&server.url, &code, "Twin").await, server.editor(database, "Twin").await);
        let id = reader.get("/v1/membership").await.ok()["member"]["id"].as_str().unwrap().to_owned();
        assert!(run(database, &["worlds"]).unwrap().contains(&format!("campaign  {id}  reader   Twin\n")));

        assert!(run(database, &["revoke", "campaign", "Twin"]).unwrap_err().contains("2 worlds are named"));
        assert!(run(database, &["revoke", "campaign", "East"]).unwrap_err().contains("no paired world"));
        assert!(run(database, &["revoke", "champagne", &id]).unwrap_err().contains(r#"has ["campaign"]"#));
        run(database, &["revoke", "campaign", &id]).unwrap();
        assert!(run(database, &["worlds", "campaign"]).unwrap().contains(&format!("{id}  revoked")));
        assert_eq!(reader.get("/v1/changes").await.problem(), "401 unauthorised");
        editor.pull().await;
    })
    .await;
}

#[tokio::test]
async fn commands_that_start_together_on_a_new_database_all_succeed() {
    on_each_database(async |database| {
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| run(database, &["invite", "campaign"]).unwrap());
            }
        });
        assert_eq!(database.store().await.libraries().await.unwrap().len(), 1);
    })
    .await;
}

#[test]
fn a_mistake_in_starting_is_named() {
    let database = Database::sqlite();
    assert!(run(&database, &["worlds"]).unwrap_err().contains("there is no database at"));
    assert!(!database.path("library.sqlite").exists());

    let server = Process::serve(&database);
    let (taken, missing) = (server.url.replace("http://", ""), database.file("missing.pem"));
    for (flags, cause) in [
        (&[][..], "cannot listen on"),
        (&["--tls-cert", &missing], "--tls-key"),
        (&["--tls-cert", &missing, "--tls-key", &missing], "cannot read the certificate"),
        (&["--prefix", "/{any}"], "a prefix is a path"),
        (&["--allow-origin", "foundry"], "an origin is an address"),
    ] {
        let said = run(&database, &[&["serve", "--bind", &taken], flags].concat()).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_databases_password_is_never_shown() {
    let url = "postgres://gm:hunter2@127.0.0.1:port/spells";
    for args in [["worlds"], ["--help"]] {
        let output = program().env("SCRIPTORIUM_DATABASE", url).args(args).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains("URL") && !said.contains("hunter2"), "{said}");
    }
    let location = scriptorium_server::store::Location::parse(&url.replace("port", "5432")).unwrap();
    assert_eq!(location.to_string(), "postgres://127.0.0.1:5432/spells");
}
