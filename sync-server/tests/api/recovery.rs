//! The server takes writes again as soon as it can, and `/healthz` fails until then.

use std::time::Duration;

use serde_json::json;
use sqlx::{Connection, Executor, PgConnection, SqliteConnection};

use crate::support::*;

/// Pushes until one fails, and checks what the server says meanwhile. Gives the entry that failed.
async fn fill_the_disk(world: &Client) -> String {
    for entry in (0..100).map(|n| format!("e{n}")) {
        let reply = world.post("/v1/changes", &json!({ "changes": [bulky(&entry)] })).await;
        if reply.status != 200 {
            assert_eq!(reply.problem(), "503 unavailable");
            assert_eq!(reply.headers["retry-after"], "5");
            assert_eq!(world.get("/healthz").await.problem(), "503 unavailable");
            world.pull().await;
            return entry;
        }
    }
    panic!("the disk never filled");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn sqlite_takes_writes_as_soon_as_a_full_disk_has_room() {
    use rlimit::{Resource, prlimit};

    let database = Database::sqlite();
    let serve = ["serve", "--bind", "127.0.0.1:0", "--database", &database.url];
    let server = Process::spawn(program_after(&disk_of(2048)).args(serve));
    let north = server.editor(&database, "North").await;
    let failed = fill_the_disk(&north).await;

    let (_, most) = Resource::FSIZE.get().unwrap();
    prlimit(server.id().cast_signed(), Resource::FSIZE, Some((most, most)), None).unwrap();
    assert_eq!(north.push(&[bulky(&failed)]).await, ["accepted"]);

    let pages = async || {
        let mut connection = SqliteConnection::connect(&database.url).await.unwrap();
        sqlx::query_scalar::<_, i64>("PRAGMA page_count").fetch_one(&mut connection).await.unwrap()
    };
    let before = pages().await;
    north.recovers().await;
    assert_eq!(pages().await, before, "checking for room used some up");
}

#[tokio::test]
async fn postgres_takes_writes_as_soon_as_a_full_disk_has_room() {
    const FULL: &str = "
        CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF (SELECT COALESCE(SUM(bytes), 0) FROM revisions)
                + (SELECT COALESCE(SUM(length(padding)), 0) FROM probes) > 1000000 THEN RAISE disk_full;
            END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER full_disk AFTER INSERT ON revisions EXECUTE FUNCTION full_disk();
        CREATE TRIGGER full_disk AFTER INSERT ON probes EXECUTE FUNCTION full_disk()";

    on_postgres(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        database.execute(FULL).await;
        let failed = fill_the_disk(&north).await;

        database.execute("DROP FUNCTION full_disk CASCADE").await;
        north.recovers().await;
        assert_eq!(north.push(&[bulky(&failed)]).await, ["accepted"]);
        server.stop().await;
    })
    .await;
}

/// Hosts of PostgreSQL do this to a database that outgrows its disk.
#[tokio::test]
async fn postgres_takes_writes_as_soon_as_it_is_no_longer_read_only() {
    let set = |state| {
        format!(
            "BEGIN READ WRITE; DO $$ BEGIN
                EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = {state}', current_database());
            END $$; COMMIT"
        )
    };
    on_postgres(async |database| {
        let north = Process::serve(database).editor(database, "North").await;
        database.execute(&set("on")).await;
        let server = TestServer::start(database).await;
        let north = north.at(&server.url);
        let failed = fill_the_disk(&north).await;

        database.execute(&set("off")).await;
        assert_eq!(north.push(&[bulky(&failed)]).await, ["accepted"]);
        north.recovers().await;
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_lock_held_by_another_process_stops_only_writes_and_only_while_it_is_held() {
    async fn while_locked(database: &Database, server: &TestServer, north: &Client) {
        let body = json!({ "changes": [change("hush", "a", None)] });
        let (push, health) = tokio::join!(north.post("/v1/changes", &body), north.get("/healthz"));
        assert_eq!([push.problem(), health.problem()], ["503 unavailable"; 2]);
        assert_eq!(entries(&north.pull().await), ["glow:a"]);
        assert_eq!(Client::new(&server.url).pair("0000", "South").await.problem(), "403 wrong-code");
        assert!(run(database, &["worlds"]).unwrap().contains("North"));
        assert!(run(database, &["export", "campaign"]).unwrap().contains("glow"));
        if database.is_sqlite() {
            run(database, &["backup", &database.file("backup")]).unwrap();
        }
    }

    on_each_database(async |database| {
        let north = Process::serve(database).editor(database, "North").await;
        let server = TestServer::start_adjusted(database, |options| {
            options.deadlines.database = Duration::from_secs(2);
            options.deadlines.health = Duration::from_secs(1);
        })
        .await;
        let north = north.at(&server.url);
        north.push(&[change("glow", "a", None)]).await;

        if database.is_sqlite() {
            let mut other = SqliteConnection::connect(&database.url).await.unwrap();
            other.execute("BEGIN IMMEDIATE").await.unwrap();
            while_locked(database, &server, &north).await;
        } else {
            for lock in ["SELECT 1 FROM libraries FOR UPDATE", "LOCK revisions IN EXCLUSIVE MODE"] {
                let mut other = PgConnection::connect(&database.url).await.unwrap();
                other.execute(format!("BEGIN; {lock}").as_str()).await.unwrap();
                while_locked(database, &server, &north).await;
            }
        }
        north.recovers().await;
        assert_eq!(north.push(&[change("hush", "a", None)]).await, ["accepted"]);
        server.stop().await;
    })
    .await;
}
