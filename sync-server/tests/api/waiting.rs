//! A poll that nothing wakes comes back empty, so these need no clock.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn one_write_reaches_more_waiting_polls_than_there_are_connections() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, south) = (server.editor("North").await, server.editor("South").await);
        let poll = || tokio::spawn(Reply::to(south.request(Method::GET, "/v1/changes?wait=9999")));
        let mut polls: Vec<_> = (0..30).map(|_| poll()).collect();
        polls.push(south.wait().await);
        north.push(&[change("glow", "a", None)]).await;
        for poll in polls {
            assert_eq!(entries(&poll.await.unwrap().ok()), ["glow:a"]);
        }
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_wait_that_runs_out_keeps_the_cursor() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let north = server.editor("North").await;
    north.push(&[change("glow", "a", None)]).await;
    let cursor = north.pull().await["cursor"].take();
    let page = north.get(&format!("/v1/changes?wait=1&after={}", cursor.as_str().unwrap())).await.ok();
    assert_eq!(page, json!({ "revisions": [], "cursor": cursor, "more": false }));
    server.stop().await;
}

#[tokio::test]
async fn revoking_a_world_ends_its_wait_and_no_other() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, south, west) =
            (server.editor("North").await, server.editor("South").await, server.editor("West").await);
        let (stays, leaves, is_revoked) = tokio::join!(north.wait(), south.wait(), west.wait());

        south.leave().await;
        assert_eq!(leaves.await.unwrap().problem(), "401 unauthorised");
        run(database, &["revoke", "campaign", "West"]).unwrap();
        assert_eq!(is_revoked.await.unwrap().problem(), "401 unauthorised");
        north.push(&[change("glow", "a", None)]).await;
        assert_eq!(entries(&stays.await.unwrap().ok()), ["glow:a"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_write_by_another_process_ends_a_wait() {
    on_each_database(async |database| {
        let (one, two) = (Process::serve(database), Process::serve(database));
        let north = one.editor(database, "North").await;
        let poll = north.at(&two.url).wait().await;
        north.push(&[change("glow", "a", None)]).await;
        assert_eq!(entries(&poll.await.unwrap().ok()), ["glow:a"]);

        let poll = north.wait().await;
        let file = json!({ "version": 1, "entries": [{ "id": "hush", "content": spell("Hush") }] });
        std::fs::write(database.path("hush.json"), file.to_string()).unwrap();
        run(database, &["import", "campaign", &database.file("hush.json")]).unwrap();
        assert_eq!(poll.await.unwrap().ok()["revisions"][0]["entry"], "hush");

        if !database.is_sqlite() {
            let poll = north.at(&two.url).wait().await;
            let cut_off = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
                WHERE datname = current_database() AND pid <> pg_backend_pid()";
            database.execute(cut_off).await;
            north.push(&[change("glow", "b", Some("a"))]).await;
            assert_eq!(entries(&poll.await.unwrap().ok()), ["glow:b"], "after the connections were lost");
        }
    })
    .await;
}

#[tokio::test]
async fn a_stopping_server_answers_those_who_wait() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let poll = server.editor("North").await.wait().await;
        server.stop().await;
        assert!(entries(&poll.await.unwrap().ok()).is_empty());
    })
    .await;
}
