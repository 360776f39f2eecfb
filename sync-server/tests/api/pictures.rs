use scriptorium_server::membership::Role;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_picture_is_stored_once_and_read_only_by_libraries_that_sent_it() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, reader) =
            (server.editor("North").await, server.join("campaign", Role::Reader, "Guest").await);
        let (other, cover) = (server.join("other", Role::Editor, "Other").await, gif("\0cover"));
        let path = format!("/v1/pictures/{}", cover.0);
        for _ in 0..2 {
            assert_eq!(north.upload(&cover).await.status, 204);
        }
        let reply = reader.get(&path).await;
        assert_eq!(
            (reply.text.as_bytes(), reply.headers["content-type"].to_str().unwrap()),
            (&cover.1[..], "image/gif")
        );
        assert_eq!(
            north.post("/v1/missing-pictures", &json!({ "names": [cover.0] })).await.ok()["names"],
            json!([])
        );

        assert_eq!(other.get(&path).await.problem(), "404 no-such-picture");
        other.upload(&cover).await;
        assert_eq!(other.get(&path).await.status, 200);
        // This fails if two rows have the same bytes.
        database.execute("CREATE UNIQUE INDEX once ON pictures (data)").await;
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn what_is_no_raster_is_misnamed_or_passes_a_limit_is_refused() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, (name, _)) = (server.editor("North").await, gif(""));
        for bytes in [b"<svg onload='alert(1)'/>".to_vec(), gif("another").1] {
            assert_eq!(north.upload(&(name.clone(), bytes)).await.problem(), "415 bad-picture");
        }
        let mut largest = gif(&"x".repeat(4 * 1024 * 1024 - 6));
        assert_eq!(north.upload(&largest).await.status, 204);
        largest.1.push(0);
        assert_eq!(north.upload(&largest).await.problem(), "413 request-too-large");

        database.execute("UPDATE library_pictures SET bytes = 512 * 1024 * 1024 - 6").await;
        assert_eq!(north.upload(&gif("1")).await.problem(), "409 library-full");
        assert_eq!(north.upload(&gif("")).await.status, 204);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_file_can_carry_the_pictures_that_its_entries_name() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, cover) = (server.editor("North").await, gif("cover"));
        let mut glow = change("glow", "a", None);
        glow["document"]["content"]["item"]["img"] = format!("art/glow.gif?scriptorium={}", cover.0).into();
        north.push(&[glow]).await;
        north.upload(&cover).await;
        north.upload(&gif("unused")).await;

        assert!(!run(database, &["export", "campaign"]).unwrap().contains("pictures"));
        run(database, &["export", "campaign", &database.file("all.json"), "--pictures"]).unwrap();
        run(database, &["import", "other", &database.file("all.json")]).unwrap();
        let (other, unused) = (server.join("other", Role::Editor, "Other").await, gif("unused").0);
        let missing = other.post("/v1/missing-pictures", &json!({ "names": [cover.0, unused] })).await;
        assert_eq!(missing.ok()["names"], json!([unused]));
        server.stop().await;
    })
    .await;
}
