use std::io::Read;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use scriptorium_server::membership::Role;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn the_front_page_says_how_to_pair_and_nothing_of_a_library() {
    let database = Database::sqlite();
    let server = TestServer::start_with(&database, &["--prefix", "spells"]).await;
    let north = server.join("Zqx", Role::Owner, "Zqx").await;
    for path in ["", "/"] {
        let Reply { status, text, .. } = north.get(path).await;
        assert!(
            status == 200
                && text.contains("is running")
                && text.contains("click Pair")
                && !text.contains("Zqx")
        );
    }
    server.stop().await;
}

#[tokio::test]
async fn a_link_opens_its_page_as_last_written_until_it_is_revoked() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (north, laptop) = (server.editor("North").await, server.editor("North").await);
        let link = north.publish("odo", &page(json!([{ "name": "Glow" }]))).await;
        assert_eq!(north.publish("odo", &page(json!([]))).await, link);
        let second = laptop.publish("odo", &page(json!([{ "name": "Hush" }]))).await;
        assert_ne!(north.publish("wren", &page(json!([{ "name": "Mend" }]))).await, link);

        let other = server.join("other", Role::Editor, "Other").await;
        assert_eq!(other.get("/v1/rooms/room").await.ok()["pages"], json!([]));
        other.delete("/v1/rooms/room/odo").await;

        let Reply { text, headers, .. } = Client::new(&server.url).get(link.trim_end_matches('/')).await;
        assert!(
            text.contains("Hush")
                && text.contains(" UTC")
                && !text.contains("Glow")
                && !text.contains("Mend")
        );
        assert!(!text.contains(&link[6..20]));
        assert_eq!(headers["referrer-policy"], "no-referrer");
        assert!(headers["x-robots-tag"].to_str().unwrap().contains("noindex"));
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(
            policy.starts_with("default-src 'none'")
                && !policy.contains("script")
                && !policy.contains("unsafe")
        );
        assert_eq!(north.post(&link, &json!({})).await.problem(), "405 wrong-method");

        assert_eq!(laptop.delete("/v1/rooms/room/odo").await.status, 204);
        for link in [link, second] {
            assert_eq!(north.get(&link).await.status, 404);
        }
        assert_eq!(north.get("/v1/rooms/room").await.ok()["pages"][0]["page"], "wren");
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_world_that_is_revoked_or_may_only_read_loses_its_links() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let (owner, south, east) =
            (server.owner("North").await, server.editor("South").await, server.editor("East").await);
        let links =
            [south.publish("odo", &page(json!([]))).await, east.publish("wren", &page(json!([]))).await];
        owner.put(&south.path().await, &json!({ "role": "reader" })).await;
        assert_eq!(owner.get("/v1/rooms/room").await.ok()["pages"].as_array().unwrap().len(), 1);
        run(database, &["revoke", "campaign", "East"]).unwrap();
        assert_eq!(owner.get("/v1/rooms/room").await.ok()["pages"], json!([]));
        for link in links {
            assert_eq!(owner.get(&link).await.status, 404);
        }
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn text_stays_text_and_a_link_opens_only_the_pictures_on_its_page() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let north = server.editor("North").await;
    let [icon, inline, secret] = ["icon", "inline", "secret"].map(gif);
    let html = format!(
        r#"<p onclick="go()" style="color:red">Bright</p><script>go()</script><a href="javascript:go()">x</a>
        <img src="https://example.org/a.png"><img src="a.gif?scriptorium={}"></article></main><form><input>"#,
        inline.0
    );
    let items = json!([{ "name": "<i>Glow</i>", "picture": icon.0, "html": html }, { "name": "Hush", "picture": "../.." }]);
    let link = north.publish("odo", &page(items)).await;

    let text = north.get(&link).await.text;
    assert!(text.contains("<p>Bright</p>") && text.contains("&#60;i&#62;Glow"), "{text}");
    assert!(["go()", "color:red", "example.org", "../"].iter().all(|bad| !text.contains(bad)), "{text}");
    assert_eq!((text.matches("</main>").count(), text.matches("<form").count()), (1, 1));
    assert!(!north.get(&format!("{link}?q=%22%3E%3Cscript%3E")).await.text.contains("<script>"));
    for (picture, status) in [(&icon, 200), (&inline, 200), (&secret, 404)] {
        north.upload(picture).await;
        assert_eq!(north.get(&format!("{link}pictures/{}", picture.0)).await.status, status);
    }

    server.store.back_up(&database.path("copy")).await.unwrap();
    assert!(!String::from_utf8_lossy(&std::fs::read(database.path("copy")).unwrap()).contains(&link[6..20]));
    server.stop().await;
}

#[tokio::test]
async fn a_search_finds_words_in_names_and_descriptions_however_they_are_typed() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let north = server.editor("North").await;
    let items = json!([{ "name": "Heron's Café", "html": "<p>Salt &amp; <strong>ash</strong></p>" }, { "name": "Hush" }]);
    let link = north.publish("odo", &page(items)).await;
    for (search, found) in [("heron’s CAFE", 1), ("ash %26 salt", 1), ("strong", 0), (" ", 2)] {
        assert_eq!(
            north.get(&format!("{link}?q={search}")).await.text.matches("<article").count(),
            found,
            "{search}"
        );
    }
    server.stop().await;
}

#[tokio::test]
async fn a_hundred_spells_of_two_hundred_words_take_under_100_kb() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let (north, mut random) = (server.editor("North").await, StdRng::seed_from_u64(1));
    // English words in no order, which compress worse than sentences do.
    let english = include_str!("../../../lang/en.json").split(|letter: char| !letter.is_alphabetic());
    let words: Vec<_> = english.filter(|word| word.len() > 2).collect();
    let mut word = || format!("{} ", words[random.random_range(0..words.len())]);
    let items =
        (0..100).map(|_| json!({ "name": word(), "html": (0..200).map(|_| word()).collect::<String>() }));
    let link = north.publish("odo", &page(items.collect())).await;

    let reply = north.request(Method::GET, &link).header("accept-encoding", "gzip").send().await.unwrap();
    let (bytes, mut text) = (reply.bytes().await.unwrap(), String::new());
    flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
    assert_eq!(text.matches("<article").count(), 100);
    assert!(bytes.len() < 100_000, "{}", bytes.len());
    server.stop().await;
}

#[tokio::test]
async fn pages_past_a_limit_are_refused() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let (north, empty) = (server.editor("North").await, page(json!([])));
    let of = |count, html: String| page(json!(vec![json!({ "name": "Glow", "html": html }); count]));
    for (page, problem) in [
        (of(1, "x".repeat(70_000)), "400 bad-request"),
        (of(14, ">".repeat(60_000)), "413 request-too-large"),
    ] {
        assert_eq!(north.put("/v1/rooms/room/odo", &page).await.problem(), problem);
    }
    for id in 0..200 {
        north.publish(&id.to_string(), &empty).await;
    }
    assert_eq!(north.put("/v1/rooms/room/more", &empty).await.problem(), "409 library-full");
    north.publish("0", &empty).await;
    server.stop().await;
}
