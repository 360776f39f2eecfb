use reqwest::Method;
use scriptorium_server::log::Change;
use scriptorium_server::membership::Role;
use scriptorium_server::secrets::Token;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_missing_wrong_or_revoked_token_opens_no_route() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, revoked) = (server.editor("North").await, server.editor("South").await);
        north.push(&[change("glow", "a", None)]).await;
        revoked.leave().await;
        let malformed = Client { token: "' OR 1 = 1 --".into(), ..Client::new(&server.url) };
        let (wrong, body) =
            (Client::new(&server.url), json!({ "changes": [change("glow", "b", Some("a"))] }));

        // The routes come from the API's description, so a new one is tried too.
        let description = north.get("/v1/openapi.json").await.ok();
        let mut tried = 0;
        for (path, operations) in description["paths"].as_object().unwrap() {
            if ["/healthz", "/v1/pair"].contains(&path.as_str()) {
                continue;
            }
            for method in operations.as_object().unwrap().keys() {
                let (method, path): (Method, _) =
                    (method.to_uppercase().parse().unwrap(), path.replace("{id}", "glow"));
                let anonymous = north.http.request(method.clone(), format!("{}{path}", server.url));
                let others =
                    [&wrong, &malformed, &revoked].map(|client| client.request(method.clone(), &path));
                for request in others.into_iter().chain([anonymous]) {
                    assert_eq!(
                        Reply::to(request.json(&body)).await.problem(),
                        "401 unauthorised",
                        "{method} {path}"
                    );
                }
                tried += 1;
            }
        }
        assert_eq!(tried, 5);
        assert_eq!(entries(&north.pull().await), ["glow:a"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_reader_reads_everything_and_writes_nothing() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, reader) =
            (server.editor("North").await, server.join("campaign", Role::Reader, "Guest").await);
        north.push(&[change("glow", "a", None)]).await;

        let push = reader.post("/v1/changes", &json!({ "changes": [change("glow", "b", Some("a"))] })).await;
        assert_eq!(push.problem(), "403 read-only");
        assert_eq!(reader.get("/v1/membership").await.ok()["role"], "reader");
        assert_eq!(entries(&reader.pull().await), ["glow:a"]);
        assert_eq!(entries(&reader.get("/v1/entries/glow/history").await.ok()), ["glow:a"]);
        reader.leave().await;
        assert_eq!(entries(&north.pull().await), ["glow:a"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn another_librarys_token_neither_sees_nor_touches_ours() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, other) =
            (server.editor("North").await, server.join("other", Role::Editor, "North").await);
        north.push(&[change("glow", "a", None)]).await;
        let ours = north.pull().await;

        assert_eq!(other.get("/v1/membership").await.ok()["library"]["name"], "other");
        assert_eq!(other.pull().await, json!({ "revisions": [], "cursor": null, "more": false }));
        assert!(entries(&other.get("/v1/entries/glow/history").await.ok()).is_empty());
        let changes =
            [change("glow", "a", Some("z")), change("glow", "b", Some("a")), change("glow", "c", None)];
        assert_eq!(other.push(&changes).await, ["stale", "stale", "accepted"]);
        let with_our_mark = format!("/v1/changes?after={}", ours["cursor"].as_str().unwrap());
        assert_eq!(other.get(&with_our_mark).await.problem(), "409 log-replaced");
        assert_eq!(entries(&other.pull().await), ["glow:c"]);
        other.leave().await;

        assert_eq!(north.pull().await, ours);
        assert_eq!(entries(&north.get("/v1/entries/glow/history").await.ok()), ["glow:a"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_world_that_is_revoked_while_its_push_arrives_writes_nothing() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, south) = (server.editor("North").await, server.editor("South").await);
        let admitted = server.store.membership(&Token::parse(&south.token).unwrap()).await.unwrap().unwrap();
        south.leave().await;

        let body = change("glow", "a", None).to_string();
        let changes: [Change; 1] = [serde_json::from_str(&body).unwrap()];
        assert_eq!(server.store.append(&admitted, &changes).await.unwrap(), None);
        assert!(entries(&north.pull().await).is_empty());
        server.stop().await;
    })
    .await;
}
