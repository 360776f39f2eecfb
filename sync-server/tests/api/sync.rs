use reqwest::Method;
use rules_core::library::{Holding, Link, Reach, Revision};
use serde_json::{from_value, json, to_value};

use crate::support::*;

#[tokio::test]
async fn a_change_is_accepted_only_from_the_head_and_a_repeat_writes_nothing() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, south) = (server.editor("North").await, server.editor("South").await);
        let first = change("glow", "a", None);
        let batch = [first.clone(), change("hush", "a", None), first.clone(), change("glow", "b", Some("a"))];
        assert_eq!(north.push(&batch).await, ["accepted"; 4]);
        let page = south.pull().await;
        assert_eq!(entries(&page), ["hush:a", "glow:b"]);
        assert_eq!(page["cursor"], page["revisions"][1]["mark"]);

        assert_eq!(north.push(&batch).await, ["accepted"; 4]);
        let stale =
            [change("glow", "c", Some("a")), change("glow", "c", None), change("new", "c", Some("a"))];
        assert_eq!(south.push(&stale).await, ["stale"; 3]);
        assert!(south.push(&[]).await.is_empty());
        assert_eq!(
            south.pull_after(&page).await,
            json!({ "revisions": [], "cursor": page["cursor"], "more": false })
        );

        let rivals = [change("glow", "c", Some("b")), change("glow", "d", Some("b"))];
        assert_eq!(south.push(&rivals).await, ["accepted", "stale"]);
        assert_eq!(entries(&north.pull_after(&page).await), ["glow:c"]);
        let history = north.get("/v1/entries/glow/history").await.ok();
        assert_eq!(entries(&history), ["glow:c", "glow:b", "glow:a"]);
        assert_eq!([0, 1].map(|n| &history["revisions"][n]["author"]["name"]), ["South", "North"]);
        assert_eq!([0, 1, 2].map(|n| &history["revisions"][n]["position"]), [4, 3, 1]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn of_changes_that_race_from_one_head_one_is_accepted() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        let push = async |id| north.push(&[change("glow", id, None)]).await;
        let mut outcomes = <[_; 4]>::from(tokio::join!(push("a"), push("b"), push("c"), push("d"))).concat();
        outcomes.sort();
        assert_eq!(outcomes, ["accepted", "stale", "stale", "stale"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn two_worlds_running_the_rules_merge_their_edits_through_the_server() {
    async fn sync(client: &Client, holding: &mut Holding) {
        let member = from_value(client.get("/v1/membership").await.ok()["member"].take()).unwrap();
        let link = Link { member, ..Link::default() };
        loop {
            let revisions: Vec<Revision> = from_value(client.pull().await["revisions"].take()).unwrap();
            for revision in &revisions {
                holding.receive(revision, &link);
            }
            let Some(change) = holding.change(&link) else { return };
            assert_eq!(client.push(&[to_value(change).unwrap()]).await, ["accepted"]);
        }
    }
    let ranged = |name, range| {
        let mut spell = spell(name);
        spell["item"]["range"] = json!(range);
        Some(spell)
    };

    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, south) = (server.editor("North").await, server.editor("South").await);
        let (mut here, mut there) = (Holding::new("glow").unwrap(), Holding::new("glow").unwrap());
        here.edit(ranged("Glow", 10), Reach::Everywhere).unwrap();
        sync(&north, &mut here).await;
        sync(&south, &mut there).await;

        here.edit(ranged("Glimmer", 10), Reach::Everywhere).unwrap();
        there.edit(ranged("Glow", 30), Reach::Everywhere).unwrap();
        sync(&north, &mut here).await;
        sync(&south, &mut there).await;
        sync(&north, &mut here).await;
        assert_eq!([&here.edition().content, &there.edition().content], [&ranged("Glimmer", 30); 2]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_document_comes_back_byte_for_byte() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        let document = r#"{"rivals":[], "later":1,"content":{"z":1.10,"a":"\u0000 é 🜁 '; --","n":12345678901234567890123}}"#;
        let body = format!(r#"{{"changes":[{{"entry":"glow","id":"a","base":null,"document":{document}}}]}}"#);
        Reply::to(north.request(Method::POST, "/v1/changes").body(body)).await.ok();
        for path in ["/v1/changes", "/v1/entries/glow/history"] {
            assert!(north.get(path).await.text.contains(document));
        }
        server.stop().await;
    })
    .await;
}
