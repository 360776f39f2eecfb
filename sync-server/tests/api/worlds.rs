//! What an owner does, and the daily backups that they are told of.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

async fn invite(owner: &Client, role: &str) -> String {
    owner.post("/v1/invitations", &json!({ "role": role })).await.ok()["code"].as_str().unwrap().to_owned()
}

async fn listed(owner: &Client) -> Vec<String> {
    let line =
        |world: &Value| format!("{} {} {}", world["name"], world["role"], world["revoked"]).replace('"', "");
    let mut lines: Vec<_> =
        owner.get("/v1/worlds").await.ok()["worlds"].as_array().unwrap().iter().map(line).collect();
    lines.sort();
    lines
}

#[tokio::test]
async fn an_owner_invites_changes_and_revokes_the_worlds_of_its_own_library() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.owner("North").await;
        let stranger = server.join("other", scriptorium_server::membership::Role::Owner, "Other").await;
        let south = Client::paired(&server.url, &invite(&north, "reader").await, "South").await;
        let (path, editor) = (south.path().await, json!({ "role": "editor" }));
        assert_eq!(listed(&north).await, ["North owner false", "South reader false"]);

        assert_eq!(stranger.put(&path, &editor).await.problem(), "404 no-such-world");
        assert_eq!(stranger.delete(&path).await.problem(), "404 no-such-world");
        assert_eq!(north.put(&path, &json!({ "role": "king" })).await.problem(), "400 bad-request");
        assert_eq!(north.put(&path, &editor).await.status, 204);
        assert_eq!(south.push(&[change("glow", "a", None)]).await, ["accepted"]);

        let poll = south.wait().await;
        assert_eq!(north.delete(&path).await.status, 204);
        assert_eq!(poll.await.unwrap().problem(), "401 unauthorised");
        assert_eq!(listed(&north).await, ["North owner false", "South editor true"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn the_last_owner_goes_only_on_purpose() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.owner("North").await;
        let path = north.path().await;
        assert_eq!(north.delete(&path).await.problem(), "409 last-owner");
        server.editor("South").await;
        assert_eq!(north.put(&path, &json!({ "role": "editor" })).await.problem(), "409 last-owner");
        assert_eq!(north.delete("/v1/membership").await.problem(), "409 last-owner");
        assert_eq!(north.pair(&invite(&north, "reader").await, "North").await.ok()["role"], "owner");
        assert_eq!(north.delete("/v1/membership?force=true").await.status, 204);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn of_two_owners_who_revoke_each_other_at_once_one_stays() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, south) = (server.owner("North").await, server.owner("South").await);
        let (of_north, of_south) = (north.path().await, south.path().await);
        let (one, other) = tokio::join!(north.delete(&of_south), south.delete(&of_north));
        assert!((one.status == 204) != (other.status == 204), "{one:?} {other:?}");
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn an_invitation_ends_when_its_maker_is_no_longer_an_owner() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, south) = (server.owner("North").await, server.owner("South").await);
        let way_back = invite(&south, "owner").await;
        north.delete(&south.path().await).await;
        assert_eq!(Client::new(&server.url).pair(&way_back, "South").await.problem(), "403 wrong-code");
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_library_of_version_1_gets_its_first_owner_by_command() {
    on_each_database(async |database| {
        database.execute(include_str!("../../migrations/1-libraries.sql")).await;
        database.execute(include_str!("../fixtures/rows-1.sql")).await;
        assert!(run(database, &["export", "campaign", "--pictures"]).unwrap().contains("Glow"));
        let code = run(database, &["invite", "campaign", "--role", "owner"]).unwrap();
        let server = TestServer::start(database).await;
        let owner = Client::paired(&server.url, &code, "East").await;
        assert_eq!(listed(&owner).await, ["East owner false", "North editor false", "South editor true"]);

        let revoking =
            program().args(["revoke", "campaign", "East", "--database", &database.url]).output().unwrap();
        assert!(String::from_utf8(revoking.stderr).unwrap().contains("invite campaign --role owner"));
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_week_of_daily_backups_is_kept_and_the_newest_can_be_served() {
    let database = Database::sqlite();
    let folder = database.path("library.sqlite.backups");
    std::fs::create_dir(&folder).unwrap();
    for name in (1..=8)
        .map(|day| format!("2020-01-0{day}.sqlite"))
        .chain(["mine.sqlite".into(), ".scriptorium-1.partial".into()])
    {
        std::fs::write(folder.join(name), "").unwrap();
    }
    let server =
        TestServer::start_adjusted(&database, |options| options.deadlines.backup = Duration::from_millis(20))
            .await;
    let north = server.owner("North").await;
    while folder.join("2020-01-01.sqlite").exists() {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }

    let mut names: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!((names.len(), &names[0], &names[7]), (8, &"2020-01-03.sqlite".into(), &"mine.sqlite".into()));
    let made =
        folder.join(&names[6]).metadata().unwrap().modified().unwrap().duration_since(std::time::UNIX_EPOCH);
    assert_eq!(north.get("/v1/worlds").await.ok()["lastBackup"], made.unwrap().as_millis() as u64);
    server.stop().await;

    let copy = Database::sqlite();
    std::fs::copy(folder.join(&names[6]), copy.path("library.sqlite")).unwrap();
    let server = TestServer::start(&copy).await;
    assert_eq!(listed(&north.at(&server.url)).await, ["North owner false"]);
    server.stop().await;
}
