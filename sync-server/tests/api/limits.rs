use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

fn with_document(entry: &str, document: Value) -> Value {
    json!({ "entry": entry, "id": "a", "base": null, "document": document })
}

/// An entry whose JSON has exactly this many bytes.
fn sized(bytes: usize) -> Value {
    "x".repeat(bytes - 2).into()
}

#[tokio::test]
async fn an_entry_that_passes_a_limit_is_refused_and_its_batch_goes_on() {
    let nested = |depth| (0..depth).fold(json!(1), |inner, _| json!([inner]));
    let with_content = |entry, content| with_document(entry, json!({ "content": content, "rivals": [] }));
    let rivals = vec![json!({ "world": "South", "content": null }); 9];
    let (changes, outcomes): (Vec<_>, Vec<_>) = [
        (with_content("large", sized(512 * 1024)), "accepted"),
        (with_content("larger", sized(512 * 1024 + 1)), "entry-too-large"),
        (with_content("deep", nested(64)), "accepted"),
        (with_content("deeper", nested(65)), "too-deep"),
        (with_document("contested", json!({ "content": null, "rivals": rivals })), "too-many-rivals"),
        (with_document("formless", json!(7)), "invalid-entry"),
        (
            with_document("unreadable", json!({ "content": null, "rivals": [], "sources": 7 })),
            "invalid-entry",
        ),
        (change("no\0id", "a", None), "invalid-id"),
        (change("glow", "", None), "invalid-id"),
        (change("glow", "a", Some("\0")), "stale"),
        (change("glow", "a", None), "accepted"),
    ]
    .into_iter()
    .unzip();

    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        assert_eq!(north.push(&changes).await, outcomes);

        for (content, code) in
            [("[".repeat(99_999) + &"]".repeat(99_999), "too-deep"), ("1e999".into(), "invalid-entry")]
        {
            let body = json!({ "changes": [with_content("odd", json!("?"))] })
                .to_string()
                .replace(r#""?""#, &content);
            let reply = Reply::to(north.request(Method::POST, "/v1/changes").body(body)).await.ok();
            assert_eq!(reply["results"][0]["refusal"]["code"], code);
        }
        assert_eq!(entries(&north.pull().await), ["large:a", "deep:a", "glow:a"]);
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_full_library_takes_edits_but_no_new_entry() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        north.push(&[change("glow", "a", None), change("glow", "b", Some("a"))]).await;
        database.execute("UPDATE libraries SET entries = entries + 99998").await;

        let changes = [change("last", "a", None), change("extra", "a", None), change("glow", "c", Some("b"))];
        assert_eq!(north.push(&changes).await, ["accepted", "library-full", "accepted"]);
        let reply = north.post("/v1/changes", &json!({ "changes": [changes[1]] })).await.ok();
        assert_eq!(reply["results"][0]["refusal"], json!({ "code": "library-full", "limit": 100_000 }));
        assert_eq!(reply["results"][0]["message"], "the library holds 100000 entries already");
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_request_that_is_too_large_or_malformed_is_refused_whole() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let north = server.editor("North").await;
    let send = async |body: String| Reply::to(north.request(Method::POST, "/v1/changes").body(body)).await;
    let padded = |bytes: usize| r#"{"changes":[]}"#.to_owned() + &" ".repeat(bytes - 14);

    send(padded(16 << 20)).await.ok();
    for bytes in [(16 << 20) + 1, 40 << 20] {
        assert_eq!(send(padded(bytes)).await.problem(), "413 request-too-large");
    }
    let many = json!({ "changes": vec![change("glow", "a", None); 501] });
    assert_eq!(send(many.to_string()).await.problem(), "413 request-too-large");
    for body in ["", "{", "{}", r#"{"changes":[{}]}"#] {
        assert_eq!(send(body.into()).await.problem(), "400 bad-request");
    }
    for path in ["/v1/changes?wait=soon", "/v1/entries/glow/history?before=x", "/v1/entries/%00/history"] {
        assert_eq!(north.get(path).await.problem(), "400 bad-request");
    }
    assert_eq!(north.get("/v2/changes").await.problem(), "404 not-found");
    assert_eq!(north.get("/v1/pair").await.problem(), "405 wrong-method");
    assert!(entries(&north.pull().await).is_empty());

    // A revoked world must hear why, though its push is never read.
    north.leave().await;
    assert_eq!(send(padded(15 << 20)).await.problem(), "401 unauthorised");
    server.stop().await;
}

#[tokio::test]
async fn a_page_ends_at_500_revisions() {
    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        let shape = |page: &Value| (entries(page).len(), page["more"] == true);
        let added: Vec<_> = (0..500).map(|n| change(&format!("e{n}"), "0", None)).collect();
        north.push(&added).await;
        assert_eq!(shape(&north.pull().await), (500, false));

        north.push(&[change("glow", "0", None)]).await;
        let edits: Vec<_> =
            (0..500).map(|n| change("glow", &(n + 1).to_string(), Some(&n.to_string()))).collect();
        north.push(&edits).await;
        let first = north.pull().await;
        assert_eq!(shape(&first), (500, true));
        assert_eq!(entries(&north.pull_after(&first).await), ["glow:500"]);

        let newest = north.get("/v1/entries/glow/history").await.ok();
        assert_eq!(shape(&newest), (500, true));
        let before = &newest["revisions"][499]["position"];
        let oldest = north.get(&format!("/v1/entries/glow/history?before={before}")).await.ok();
        assert_eq!((entries(&oldest), &oldest["more"]), (vec!["glow:0".to_owned()], &json!(false)));
        server.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_page_ends_at_4_mb_but_is_never_empty() {
    let half = sized(500 * 1024);
    let document = |rivals| json!({ "content": half, "rivals": vec![json!({ "world": "South", "content": half }); rivals] });
    let changes =
        [("huge", 8), ("a", 3), ("b", 3), ("c", 0)].map(|(id, rivals)| with_document(id, document(rivals)));

    on_each_database(async |database| {
        let server = TestServer::start(database).await;
        let north = server.editor("North").await;
        north.push(&changes).await;
        let mut page = Value::Null;
        for (expected, more) in [(&["huge:a"][..], true), (&["a:a", "b:a"], true), (&["c:a"], false)] {
            page = north.pull_after(&page).await;
            assert_eq!(entries(&page), expected);
            assert_eq!(page["more"], more);
        }
        server.stop().await;
    })
    .await;
}
