//! Memory and sockets stay bounded, whatever clients do.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::support::*;

const MOMENT: Duration = Duration::from_millis(50);
const MB: usize = 1024 * 1024;

/// Repeats a request until it gets this status.
async fn until(status: u16, request: impl AsyncFn() -> Reply) -> Reply {
    let repeat = async {
        loop {
            match request().await {
                reply if reply.status == status => return reply,
                _ => sleep(MOMENT).await,
            }
        }
    };
    timeout(Duration::from_mins(1), repeat).await.unwrap_or_else(|_| panic!("no reply was {status}"))
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn sixty_four_pushes_of_16_mb_at_once_take_under_150_mib() {
    // Mostly spaces, which take as much memory as entries do and far less of a debug build's time.
    let push = json!({ "changes": [bulky("glow")] }).to_string();
    let body = actix_web::web::Bytes::from(" ".repeat(16 * MB - push.len()) + &push);

    let database = Database::sqlite();
    let server = Process::serve(&database);
    let north = server.editor(&database, "North").await;
    let pushes = (0..64).map(|_| Reply::to(north.request(Method::POST, "/v1/changes").body(body.clone())));
    for reply in pushes.collect::<JoinSet<_>>().join_all().await {
        assert!(reply.status == 200 || reply.problem() == "503 busy", "{reply:?}");
    }
    assert_eq!(entries(&north.pull().await), ["glow:a"]);
    assert!(server.peak_mib() < 150, "{} MiB", server.peak_mib());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_document_of_many_small_values_takes_little_memory() {
    let side = Value::from(vec![json!({ "": 0 }); 70_000]);
    let mut change = change("glow", "a", None);
    change["document"] =
        json!({ "content": side, "rivals": vec![json!({ "world": "South", "content": side }); 3] });

    let database = Database::sqlite();
    let server = Process::serve(&database);
    assert_eq!(server.editor(&database, "North").await.push(&[change]).await, ["accepted"]);
    assert!(server.peak_mib() < 150, "{} MiB", server.peak_mib());
}

#[tokio::test]
async fn a_large_push_that_finds_no_room_is_told_when_to_retry_and_a_small_one_goes_through() {
    let database = Database::sqlite();
    let server = TestServer::start_adjusted(&database, |options| {
        options.memory.bodies = 16 * MB;
        options.deadlines.queue = MOMENT;
    })
    .await;
    let north = server.editor("North").await;
    let push = async || {
        let request =
            north.request(Method::POST, "/v1/changes").header("origin", "https://foundry.example.org");
        Reply::to(request.json(&json!({ "changes": [bulky("glow")] }))).await
    };
    let mut slow = Raw::request(&north, "POST /v1/changes", &[&format!("content-length: {}", 16 * MB)]).await;
    // More than the system buffers, so by the end of this the server has let it in.
    slow.send(&" ".repeat(15 * MB)).await;

    let refused = push().await;
    assert_eq!(refused.problem(), "503 busy");
    assert_eq!(refused.headers["retry-after"], "5");
    assert_eq!(refused.headers["access-control-expose-headers"], "retry-after");
    assert_eq!(north.push(&[change("hush", "a", None)]).await, ["accepted"]);
    drop(slow);
    until(200, push).await;
    server.stop().await;
}

#[tokio::test]
async fn a_request_that_stalls_is_dropped_at_any_stage() {
    let database = Database::sqlite();
    let server = TestServer::start_adjusted(&database, |options| {
        (options.deadlines.greeting, options.deadlines.stall) =
            (Duration::from_secs(1), Duration::from_secs(1));
    })
    .await;
    let (north, stranger) = (server.editor("North").await, Client::new(&server.url));

    let mut stalled = vec![(Raw::connect(&server.url).await, 408)];
    for framing in ["content-length: 100", "transfer-encoding: chunked"] {
        for (client, request, status) in [
            (&stranger, "POST /v1/pair", 408),
            (&north, "POST /v1/changes", 408),
            (&stranger, "POST /v1/changes", 401),
            (&stranger, "GET /v1/openapi.json", 200),
        ] {
            stalled.push((Raw::request(client, request, &[framing]).await, status));
        }
    }
    for (mut connection, status) in stalled {
        assert_eq!(connection.status().await, status);
        connection.rest().await;
    }
    server.stop().await;
}

#[tokio::test]
async fn a_slow_push_may_take_longer_than_a_stall_and_may_come_in_chunks() {
    let database = Database::sqlite();
    let server =
        TestServer::start_adjusted(&database, |options| options.deadlines.stall = Duration::from_secs(2))
            .await;
    let north = server.editor("North").await;
    let mut push = Raw::request(&north, "POST /v1/changes", &["transfer-encoding: chunked"]).await;
    for letter in format!("{:50}", r#"{"changes":[]}"#).chars() {
        push.send(&format!("1\r\n{letter}\r\n")).await;
        sleep(MOMENT).await;
    }
    push.send("0\r\n\r\n").await;
    assert_eq!(push.status().await, 200);
    server.stop().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_reply_that_nobody_reads_holds_its_memory_only_until_it_is_dropped() {
    let side = "x".repeat(500 * 1024);
    let mut huge = change("glow", "a", None);
    huge["document"] =
        json!({ "content": side, "rivals": vec![json!({ "world": "South", "content": side }); 8] });

    let database = Database::sqlite();
    let server = TestServer::start_adjusted(&database, |options| {
        options.memory.replies = 5 * MB;
        options.deadlines.stall = Duration::from_secs(2);
    })
    .await;
    let north = server.editor("North").await;
    north.push(&[huge]).await;
    let mut unread = Raw::request(&north, "GET /v1/changes", &[]).await;
    assert_eq!(unread.status().await, 200);

    until(200, async || north.get("/v1/entries/glow/history").await).await;
    assert!(unread.rest().await.len() < 4 * MB, "two replies were held at once");
    server.stop().await;
}

#[cfg(unix)]
#[tokio::test]
async fn stalled_pairings_that_outnumber_the_open_files_only_delay_a_world() {
    let database = Database::sqlite();
    let serve = ["serve", "--bind", "127.0.0.1:0", "--database", &database.url];
    let server = Process::spawn(program_after("ulimit -n 128").args(serve));
    let north = server.editor(&database, "North").await;
    let mut stalled = Vec::new();
    for _ in 0..128 {
        stalled.push(Raw::request(&north, "POST /v1/pair", &["content-length: 100"]).await);
    }
    assert_eq!(north.at(&server.url).push(&[change("glow", "a", None)]).await, ["accepted"]);
    assert!(stalled.swap_remove(0).rest().await.contains("stalled"));
    drop(stalled);
    assert!(!server.terminate().1.contains("open files"));
}
