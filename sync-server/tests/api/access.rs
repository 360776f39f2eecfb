use std::collections::BTreeSet;

use reqwest::Method;
use scriptorium_server::log::Change;
use scriptorium_server::membership::Role;
use scriptorium_server::secrets::Token;
use serde_json::json;

use crate::support::*;

/// Each route that takes a token, with the weakest role that it serves.
const ROUTES: [(&str, Role); 15] = [
    ("GET /v1/membership", Role::Reader),
    ("GET /v1/changes", Role::Reader),
    ("GET /v1/entries/{id}/history", Role::Reader),
    ("POST /v1/missing-pictures", Role::Editor),
    ("GET /v1/pictures/{name}", Role::Reader),
    ("GET /v1/rooms/{room}", Role::Reader),
    ("POST /v1/changes", Role::Editor),
    ("PUT /v1/pictures/{name}", Role::Editor),
    ("PUT /v1/rooms/{room}/{page}", Role::Editor),
    ("DELETE /v1/rooms/{room}/{page}", Role::Editor),
    ("POST /v1/invitations", Role::Owner),
    ("GET /v1/worlds", Role::Owner),
    ("PUT /v1/worlds/{id}", Role::Owner),
    ("DELETE /v1/worlds/{id}", Role::Owner),
    ("DELETE /v1/membership", Role::Reader),
];

const OPEN_ROUTES: [&str; 5] =
    ["GET /", "GET /healthz", "POST /v1/pair", "GET /read/{link}/", "GET /read/{link}/pictures/{name}"];

fn parts(route: &str) -> (Method, String) {
    let (method, path) = route.split_once(' ').unwrap();
    (method.parse().unwrap(), path.replace(['{', '}'], ""))
}

#[tokio::test]
async fn the_description_has_every_route_and_says_which_take_a_token() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let description = Client::new(&server.url).get("/v1/openapi.json").await.ok();
    let mut described = BTreeSet::new();
    for (path, operations) in description["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            described.insert((format!("{} {path}", method.to_uppercase()), operation["security"].is_array()));
        }
    }
    let routes =
        ROUTES.iter().map(|(route, _)| (*route, true)).chain(OPEN_ROUTES.map(|route| (route, false)));
    assert_eq!(described, routes.map(|(route, closed)| (route.to_owned(), closed)).collect());

    let text = description.to_string();
    for schema in text.split("#/components/schemas/").skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(description["components"]["schemas"][schema].is_object(), "{schema} is not described");
    }
    server.stop().await;
}

#[tokio::test]
async fn a_missing_wrong_or_revoked_token_opens_no_route_and_nor_does_a_link() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, revoked) = (server.owner("North").await, server.owner("South").await);
        north.push(&[change("glow", "a", None)]).await;
        revoked.leave().await;
        let link = north.publish("page", &page(json!([]))).await.replace("/read/", "").replace('/', "");
        let with = |token: &str| Client { token: token.into(), ..Client::new(&server.url) };
        let others = [Client::new(&server.url), with("' OR 1 = 1 --"), with(&link), revoked];
        let body = json!({ "changes": [change("glow", "b", Some("a"))] });

        for (route, _) in ROUTES {
            let (method, path) = parts(route);
            let anonymous = north.http.request(method.clone(), format!("{}{path}", server.url));
            for request in
                others.iter().map(|client| client.request(method.clone(), &path)).chain([anonymous])
            {
                assert_eq!(Reply::to(request.json(&body)).await.problem(), "401 unauthorised", "{route}");
            }
        }
        assert_eq!(north.get(&format!("/read/{}/", north.token)).await.status, 404);
        assert_eq!(entries(&north.pull().await), ["glow:a"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn each_role_may_call_just_its_own_routes() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        server.owner("Host").await;
        let roles = [Role::Reader, Role::Editor, Role::Owner];
        for (strength, role) in roles.into_iter().enumerate() {
            let world = server.join("campaign", role, "World").await;
            for (route, weakest) in ROUTES {
                let (method, path) = parts(route);
                let status = Reply::to(world.request(method, &path).json(&json!({}))).await.status;
                assert_eq!(
                    status == 403,
                    !roles[..=strength].contains(&weakest),
                    "{role:?} {route}: {status}"
                );
                assert!(status != 401 && status < 500, "{role:?} {route}: {status}");
            }
        }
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
