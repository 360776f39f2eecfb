use rules_core::library::Revision;
use serde_json::{Value, json};

use crate::support::*;

fn mark(page: &Value) -> &str {
    page["cursor"].as_str().unwrap()
}

#[tokio::test]
async fn a_restored_backup_is_noticed_even_after_its_log_has_grown_again() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        let membership = north.get("/v1/membership").await.ok();
        north.push(&[change("glow", "a", None)]).await;
        let kept = north.pull().await;
        let backup = run(database, &["backup", &database.file("backup")]);
        north.push(&[change("hush", "a", None)]).await;
        let lost = north.pull().await;
        server.stop().await;

        let copy = Database::sqlite();
        let restored = if database.is_sqlite() {
            backup.unwrap();
            assert!(
                run(database, &["backup", &database.file("backup")]).unwrap_err().contains("cannot create")
            );
            std::fs::copy(database.path("backup"), copy.path("library.sqlite")).unwrap();
            &copy
        } else {
            assert!(backup.unwrap_err().contains("pg_dump"));
            let rewind = "DELETE FROM revisions WHERE position > 1; DELETE FROM heads WHERE position > 1;
                UPDATE libraries SET position = 1, entries = 1";
            database.execute(rewind).await;
            database
        };
        let server = TestServer::start(restored).await;
        let north = north.at(&server.url);
        assert_eq!(north.get("/v1/membership").await.ok(), membership);

        // The very same change comes to stand at the very same position.
        for regrowth in [vec![], vec![change("hush", "a", None), change("mend", "a", None)]] {
            north.push(&regrowth).await;
            let (kept, lost) = (mark(&kept), mark(&lost));
            for query in
                [format!("after={lost}"), format!("after={kept}&witness={lost}"), "after=junk".into()]
            {
                assert_eq!(
                    north.get(&format!("/v1/changes?{query}&wait=25")).await.problem(),
                    "409 log-replaced"
                );
            }
        }
        assert_eq!(entries(&north.pull_after(&kept).await), ["hush:a", "mend:a"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_database_of_version_1_is_still_served() {
    let database = Database::sqlite();
    database.execute(include_str!("../fixtures/database-1.sql")).await;
    let server = TestServer::start(&database).await;
    let north = Client { token: "a".repeat(64), ..Client::new(&server.url) };

    let mut history = north.get("/v1/entries/glow/history").await.ok();
    let history: Vec<Revision> = serde_json::from_value(history["revisions"].take()).unwrap();
    assert_eq!(
        history.iter().map(|it| &it.document.content).collect::<Vec<_>>(),
        [&None, &Some(spell("Glow"))]
    );
    assert_eq!(north.push(&[change("glow", "c", Some("b"))]).await, ["accepted"]);
    assert_eq!(entries(&north.get("/v1/changes?after=2-a41185cfd82a6594").await.ok()), ["glow:c"]);
    server.stop().await;
}

#[tokio::test]
async fn a_database_of_version_1_keeps_its_conflicts_and_members_and_is_not_upgraded_by_reading() {
    on_each_database(async |database| {
        database.execute(include_str!("../../migrations/1-libraries.sql")).await;
        database.execute(include_str!("../fixtures/rows-1.sql")).await;
        assert!(run(database, &["worlds"]).unwrap().contains("revoked  South"));
        let exported = run(database, &["export", "campaign"]).unwrap();
        assert!(exported.contains("Glow") && exported.contains("Gleam"));
        database.execute("SELECT 1 FROM pairing_attempts").await;

        let server = TestServer::start(database).await;
        let [north, south] =
            ["a", "b"].map(|letter| Client { token: letter.repeat(64), ..Client::new(&server.url) });
        let rivals = &north.pull().await["revisions"][0]["document"]["rivals"];
        assert_eq!(rivals, &json!([{ "world": "South", "content": spell("Gleam") }]));
        assert_eq!(entries(&north.get("/v1/entries/glow/history").await.ok()), ["glow:b", "glow:a"]);
        assert_eq!(north.push(&[change("glow", "c", Some("b"))]).await, ["accepted"]);
        assert_eq!(south.get("/v1/changes").await.problem(), "401 unauthorised");
        north.get("/healthz").await.ok();
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_database_of_a_later_release_is_refused() {
    on_each_database(async |database| {
        run(database, &["invite", "campaign"]).unwrap();
        database.execute("INSERT INTO migrations SELECT MAX(version) + 1 FROM migrations").await;
        assert!(
            run(database, &["worlds"])
                .unwrap_err()
                .contains("it has version 4, and this release reads up to 3")
        );
    })
    .await;
}
