//! What a browser needs in order to reach the server.

use reqwest::Method;
use scriptorium_server::membership::Role;

use crate::support::*;

const FOUNDRY: &str = "https://foundry.example.org";

async fn preflight(client: &Client, origin: &str) -> Reply {
    let request = client
        .http
        .request(Method::OPTIONS, format!("{}/v1/changes", client.url))
        .header("origin", origin)
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "authorization,content-type")
        .header("access-control-request-private-network", "true");
    Reply::to(request).await
}

#[tokio::test]
async fn any_origin_may_call_and_may_read_errors_too() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let stranger = Client::new(&server.url);

    let Reply { status, headers, .. } = preflight(&stranger, FOUNDRY).await;
    assert_eq!(status, 200);
    assert_eq!(headers["access-control-allow-origin"], "*");
    assert_eq!(headers["access-control-allow-private-network"], "true");
    assert_eq!(headers["access-control-max-age"], "86400");
    assert!(headers["access-control-allow-headers"].to_str().unwrap().contains("authorization"));
    for (path, status) in [("/healthz", 200), ("/v1/changes", 401), ("/nowhere", 404), ("/v1/pair", 405)] {
        let reply = Reply::to(stranger.request(Method::GET, path).header("origin", FOUNDRY)).await;
        assert_eq!(reply.status, status);
        assert_eq!(reply.headers["access-control-allow-origin"], "*");
        assert_eq!(reply.headers["cache-control"], "no-store");
    }
    server.stop().await;
}

#[tokio::test]
async fn origins_can_be_limited_to_addresses_as_people_paste_them() {
    let database = Database::sqlite();
    let flags = ["--allow-origin", "https://Foundry.example.org:443/game, http://localhost:30000/"];
    let server = TestServer::start_with(&database, &flags).await;
    let client = Client::new(&server.url);
    for origin in [FOUNDRY, "http://localhost:30000"] {
        assert_eq!(preflight(&client, origin).await.headers["access-control-allow-origin"], origin);
    }
    assert!(
        !preflight(&client, "https://example.org").await.headers.contains_key("access-control-allow-origin")
    );
    server.stop().await;
}

#[tokio::test]
async fn it_serves_under_a_prefix() {
    let database = Database::sqlite();
    let server = TestServer::start_with(&database, &["--prefix", "games/spells/"]).await;
    let north = server.editor("North").await;
    assert_eq!(north.push(&[change("glow", "a", None)]).await, ["accepted"]);

    let root = north.at(server.url.strip_suffix("/games/spells").unwrap());
    assert_eq!(root.get("/v1/changes").await.problem(), "404 not-found");
    assert_eq!(north.get("/nowhere").await.problem(), "404 not-found");
    assert_eq!(root.get("/healthz").await.ok(), north.get("/healthz").await.ok());
    server.stop().await;
}

#[tokio::test]
async fn it_serves_https_from_a_certificate_and_key() {
    let database = Database::sqlite();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let (cert, key) = (database.file("cert.pem"), database.file("key.pem"));
    std::fs::write(&cert, made.cert.pem()).unwrap();
    std::fs::write(&key, made.signing_key.serialize_pem()).unwrap();
    let server = TestServer::start_with(&database, &["--tls-cert", &cert, "--tls-key", &key]).await;
    assert!(server.url.starts_with("https://"));

    let trusting = http().add_root_certificate(reqwest::Certificate::from_der(made.cert.der()).unwrap());
    let north = Client { http: trusting.build().unwrap(), ..Client::new(&server.url) };
    north.pair(&server.invite("campaign", Role::Editor).await, "North").await.ok();
    assert_eq!(north.push(&[change("glow", "a", None)]).await, ["accepted"]);
    server.stop().await;
}

#[tokio::test]
async fn the_api_describes_every_type_that_it_refers_to() {
    let database = Database::sqlite();
    let server = TestServer::start(&database).await;
    let reply = Client::new(&server.url).get("/v1/openapi.json").await;
    let description = reply.ok();
    let references: Vec<_> = reply.text.split(r##""$ref":"#"##).skip(1).collect();
    assert!(references.len() > 10);
    for (pointer, _) in references.iter().map(|rest| rest.split_once('"').unwrap()) {
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }
    server.stop().await;
}
