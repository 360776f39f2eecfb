use scriptorium_server::membership::Role;
use scriptorium_server::secrets::Code;

use crate::support::*;

#[tokio::test]
async fn a_code_pairs_one_world_and_survives_a_lost_reply() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (code, north) = (server.invite("campaign", Role::Editor).await, Client::new(&server.url));
        let membership =
            north.pair(&format!(" {} ", code.to_lowercase().replace('-', " ")), "North\0\n").await.ok();
        assert_eq!((&membership["member"]["name"], &membership["role"]), (&"North".into(), &"editor".into()));
        assert_eq!(north.get("/v1/membership").await.ok(), membership);
        assert_eq!(Client::new(&server.url).pair(&code, "South").await.problem(), "403 wrong-code");

        database.execute("UPDATE invitations SET expires_at = 0").await;
        assert_eq!(north.pair(&code, "North").await.ok(), membership);
        assert_eq!(
            north.pair(&server.invite("campaign", Role::Editor).await, "North").await.ok(),
            membership
        );
        north.leave().await;
        assert_eq!(north.pair(&code, "North").await.problem(), "403 wrong-code");
        server.stop().await;
    })
    .await;
}

#[test]
fn letters_that_look_like_digits_are_read_as_digits() {
    assert_eq!(Code::as_typed("oOiI–lLab_ cd23\n").reveal(), "0011-11AB-CD23");
}

#[tokio::test]
async fn of_worlds_that_race_for_one_code_one_is_paired() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let code = server.invite("campaign", Role::Editor).await;
        let pair = async || Client::new(&server.url).pair(&code, "World").await.status;
        let mut statuses = <[u16; 4]>::from(tokio::join!(pair(), pair(), pair(), pair()));
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 403, 403, 403]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_code_lasts_ten_minutes() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let codes =
            [server.invite("campaign", Role::Editor).await, server.invite("campaign", Role::Editor).await];
        database.execute("UPDATE invitations SET expires_at = expires_at - 9 * 60000").await;
        Client::new(&server.url).pair(&codes[0], "North").await.ok();
        database.execute("UPDATE invitations SET expires_at = expires_at - 60001").await;
        assert_eq!(Client::new(&server.url).pair(&codes[1], "South").await.problem(), "403 wrong-code");
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn wrong_codes_from_the_same_address_never_lock_out_a_right_one() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (code, stranger) = (server.invite("campaign", Role::Editor).await, Client::new(&server.url));
        for _ in 0..100 {
            assert_eq!(stranger.pair("0000-0000-0000", "South").await.problem(), "403 wrong-code");
        }
        Client::new(&server.url).pair(&code, "North").await.ok();
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_bad_token_or_name_is_refused_and_leaves_the_code_valid() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (revoked, other) =
            (server.editor("Old").await, server.join("other", Role::Reader, "Other").await);
        revoked.leave().await;
        let (code, north) = (server.invite("campaign", Role::Editor).await, Client::new(&server.url));

        let short = Client { token: "abc".into(), ..north.clone() };
        assert_eq!(short.pair(&code, "North").await.problem(), "400 bad-request");
        assert_eq!(north.pair(&code, " ").await.problem(), "400 bad-request");
        assert_eq!(revoked.pair(&code, "Old").await.problem(), "409 token-in-use");
        assert_eq!(other.pair(&code, "Other").await.problem(), "409 token-in-use");
        assert_eq!(other.get("/v1/membership").await.ok()["role"], "reader");
        north.pair(&code, "North").await.ok();
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn the_database_holds_no_code_and_no_token() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let code = server.invite("campaign", Role::Editor).await;
    let north = Client::paired(&server.url, &code, "Northmarch").await;
    server.store.back_up(&database.path("copy")).await.unwrap();
    server.stop().await;

    let stored = String::from_utf8_lossy(&std::fs::read(database.path("copy")).unwrap()).into_owned();
    assert!(stored.contains("Northmarch"));
    assert!([&code, &code.replace('-', ""), &north.token].iter().all(|secret| !stored.contains(*secret)));
}
