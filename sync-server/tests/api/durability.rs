use std::collections::HashSet;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{Connection, Executor, PgConnection};
use tokio::sync::mpsc;

use crate::support::*;

#[tokio::test]
async fn commits_are_fully_synced_even_where_the_default_is_not_to() {
    on_each_database(async |database| {
        if !database.is_sqlite() {
            let sql = "DO $$ BEGIN
                EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database());
            END $$";
            database.execute(sql).await;
        }
        assert!(database.store().await.syncs_commits().await.unwrap());
    })
    .await;
}

/// Pushes pairs of entries until the server is gone, and reports each pair that is acknowledged.
async fn write(client: Client, name: String, acknowledged: mpsc::UnboundedSender<String>) {
    for count in 0.. {
        let pair = format!("{name}-{count}");
        let body = json!({ "changes": (["x", "y"].map(|half| change(&format!("{pair}{half}"), "a", None))) });
        let Ok(reply) = client.request(Method::POST, "/v1/changes").json(&body).send().await else { return };
        assert_eq!(reply.status(), 200);
        acknowledged.send(pair).unwrap();
    }
}

#[tokio::test]
async fn fifty_kills_during_writes_lose_nothing_that_was_acknowledged() {
    on_each_database(async |database| {
        let mut random = StdRng::seed_from_u64(4);
        let north = Process::serve(database).editor(database, "North").await;
        let mut acknowledged = Vec::new();
        for kill in 0..50 {
            let (server, (sender, mut receiver)) = (Process::serve(database), mpsc::unbounded_channel());
            let writers = [0, 1]
                .map(|n| tokio::spawn(write(north.at(&server.url), format!("{kill}-{n}"), sender.clone())));
            drop(sender);
            acknowledged.push(receiver.recv().await.unwrap());
            tokio::time::sleep(Duration::from_micros(random.random_range(0..15_000))).await;
            drop(server);
            for writer in writers {
                writer.await.unwrap();
            }
            receiver.recv_many(&mut acknowledged, usize::MAX).await;
        }

        let server = Process::serve(database);
        let (north, mut page, mut stored) = (north.at(&server.url), Value::Null, HashSet::new());
        while page["more"] != false {
            page = north.pull_after(&page).await;
            stored.extend(entries(&page));
        }
        for pair in acknowledged {
            assert!(stored.contains(&format!("{pair}x:a")), "{pair} was lost");
        }
        for entry in &stored {
            let halves = [entry.replace('x', "y"), entry.replace('y', "x")];
            assert!(halves.iter().all(|half| stored.contains(half)), "the push of {entry} was torn");
        }
    })
    .await;
}

#[tokio::test]
async fn a_reader_misses_nothing_while_one_of_two_processes_holds_a_transaction_open() {
    const STALL: &str = "
        CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
        CREATE TRIGGER stall AFTER INSERT ON heads FOR EACH ROW WHEN (NEW.entry = 'slow') EXECUTE FUNCTION stall();
        SELECT pg_advisory_lock(1)";
    const BLOCKED: &str = "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

    on_postgres(async |database| {
        let (one, two) = (Process::serve(database), Process::serve(database));
        let (north, south) = (one.editor(database, "North").await, two.editor(database, "South").await);
        let mut gate = PgConnection::connect(&database.url).await.unwrap();
        gate.execute(STALL).await.unwrap();

        let mut pushes = Vec::new();
        for (blocked, client, entry) in [(1, north, "slow"), (2, south.clone(), "quick")] {
            let push = tokio::spawn(async move { client.push(&[change(entry, "a", None)]).await });
            while !push.is_finished()
                && sqlx::query_scalar::<_, i64>(BLOCKED).fetch_one(&mut gate).await.unwrap() < blocked
            {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            pushes.push(push);
        }
        let during = south.pull().await;
        gate.close().await.unwrap();
        for push in pushes {
            assert_eq!(push.await.unwrap(), ["accepted"]);
        }
        let after = south.pull_after(&during).await;
        assert_eq!([entries(&during), entries(&after)].concat(), ["slow:a", "quick:a"]);
    })
    .await;
}
