use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

pub(crate) fn spell(name: &str) -> Value {
    json!({
        "version": 1, "kind": "spell", "system": "example", "ruleset": "example", "facts": {},
        "item": { "name": name, "type": "Spell" },
    })
}

/// A change whose spell is named after its id.
pub(crate) fn change(entry: &str, id: &str, base: Option<&str>) -> Value {
    json!({ "entry": entry, "id": id, "base": base, "document": { "content": spell(id), "rivals": [] } })
}

/// A new entry of 400 KB.
pub(crate) fn bulky(entry: &str) -> Value {
    let mut change = change(entry, "a", None);
    change["document"]["content"]["item"]["description"] = "x".repeat(400_000).into();
    change
}

/// Each revision of a page, as `entry:id`.
pub(crate) fn entries(page: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    page["revisions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| text(&it["entry"]) + ":" + &text(&it["id"]))
        .collect()
}

/// A picture's name and bytes.
pub(crate) fn gif(text: &str) -> (String, Vec<u8>) {
    let bytes = format!("GIF89a{text}").into_bytes();
    (rules_core::library::picture::name_of(&bytes).unwrap(), bytes)
}

/// A page for a reading room, with one section.
pub(crate) fn page(items: Value) -> Value {
    json!({ "title": "Odo", "world": "North", "language": "en", "sections": [{ "heading": "Spells", "items": items }] })
}

pub(crate) fn http() -> reqwest::ClientBuilder {
    reqwest::Client::builder().no_proxy()
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub(crate) async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Self { status, headers, text: response.text().await.unwrap() }
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// The status and code of an error, such as `403 read-only`.
    #[track_caller]
    pub(crate) fn problem(&self) -> String {
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert!(problem["message"].is_string(), "{self:?}");
        format!("{} {}", self.status, problem["code"].as_str().unwrap())
    }
}

/// A world's side of the API.
#[derive(Clone)]
pub(crate) struct Client {
    pub url: String,
    pub token: String,
    pub http: reqwest::Client,
}

impl Client {
    pub(crate) fn new(url: &str) -> Self {
        Self {
            url: url.to_owned(),
            token: hex::encode(rand::random::<[u8; 32]>()),
            http: http().build().unwrap(),
        }
    }

    pub(crate) async fn paired(url: &str, code: &str, world: &str) -> Self {
        let client = Self::new(url);
        client.pair(code, world).await.ok();
        client
    }

    /// The same world, at another server.
    pub(crate) fn at(&self, url: &str) -> Self {
        Self { token: self.token.clone(), ..Self::new(url) }
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url)).bearer_auth(&self.token)
    }

    pub(crate) async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub(crate) async fn post(&self, path: &str, body: &Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(body)).await
    }

    pub(crate) async fn put(&self, path: &str, body: &Value) -> Reply {
        Reply::to(self.request(Method::PUT, path).json(body)).await
    }

    pub(crate) async fn delete(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::DELETE, path)).await
    }

    pub(crate) async fn upload(&self, (name, bytes): &(String, Vec<u8>)) -> Reply {
        Reply::to(self.request(Method::PUT, &format!("/v1/pictures/{name}")).body(bytes.clone())).await
    }

    /// Writes a page of the room `room`, and gives the path that opens it.
    pub(crate) async fn publish(&self, id: &str, page: &Value) -> String {
        format!(
            "/read/{}/",
            self.put(&format!("/v1/rooms/room/{id}"), page).await.ok()["link"].as_str().unwrap()
        )
    }

    /// Where an owner changes this world.
    pub(crate) async fn path(&self) -> String {
        format!("/v1/worlds/{}", self.get("/v1/membership").await.ok()["member"]["id"].as_str().unwrap())
    }

    pub(crate) async fn pair(&self, code: &str, world: &str) -> Reply {
        self.post("/v1/pair", &json!({ "code": code, "token": self.token, "world": world })).await
    }

    /// Waits for `/healthz` to pass, which it may not at once on a busy machine.
    pub(crate) async fn recovers(&self) {
        for _ in 0..20 {
            if self.get("/healthz").await.status == 200 {
                return;
            }
        }
        panic!("/healthz still fails");
    }

    pub(crate) async fn leave(&self) {
        assert_eq!(self.delete("/v1/membership").await.status, 204);
    }

    /// Each change's outcome or, if it was refused, the refusal's code.
    pub(crate) async fn push(&self, changes: &[Value]) -> Vec<String> {
        let reply = self.post("/v1/changes", &json!({ "changes": changes })).await.ok();
        let results = reply["results"].as_array().unwrap();
        assert!(results.iter().map(|it| &it["entry"]).eq(changes.iter().map(|it| &it["entry"])));
        results
            .iter()
            .map(|it| it["refusal"]["code"].as_str().or(it["outcome"].as_str()).unwrap().into())
            .collect()
    }

    pub(crate) async fn pull(&self) -> Value {
        self.get("/v1/changes").await.ok()
    }

    pub(crate) async fn pull_after(&self, page: &Value) -> Value {
        self.get(&format!("/v1/changes?after={}", page["cursor"].as_str().unwrap_or_default())).await.ok()
    }

    /// Starts a long poll at the log's end, and gives it a moment to begin waiting.
    pub(crate) async fn wait(&self) -> JoinHandle<Reply> {
        let cursor = self.pull().await["cursor"].as_str().unwrap_or_default().to_owned();
        let request = self.request(Method::GET, &format!("/v1/changes?wait=25&after={cursor}"));
        let poll = tokio::spawn(Reply::to(request));
        tokio::time::sleep(Duration::from_millis(150)).await;
        assert!(!poll.is_finished(), "the poll did not wait");
        poll
    }
}
