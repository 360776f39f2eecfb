//! What people open in a browser: the front page, and the pages of reading rooms.

use std::sync::LazyLock;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, ContentType};
use actix_web::web::{Data, Path, Query, Redirect};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use time::UtcDateTime;
use time::macros::format_description;
use utoipa::IntoParams;

use super::Budget;
use super::budget::Share;
use super::error::{ApiError, Problem};
use super::pictures::{self, Raster};
use crate::reading_room::RoomPage;
use crate::secrets::Link;
use crate::store::Store;
use crate::strings::say;

const STYLE: &str = include_str!("../../templates/style.css");

/// No script at all, and nothing from anywhere else.
static POLICY: LazyLock<String> = LazyLock::new(|| {
    let style = BASE64_STANDARD.encode(Sha256::digest(STYLE));
    format!(
        "default-src 'none'; style-src 'sha256-{style}'; img-src 'self'; form-action 'self'; base-uri 'none'; \
         frame-ancestors 'none'"
    )
});

/// A page is in memory as JSON, as values and as HTML.
const COPIES: usize = 3;

#[derive(Template)]
#[template(path = "front.html")]
struct Front;

#[derive(Template)]
#[template(path = "gone.html")]
struct Gone;

#[derive(Template)]
#[template(path = "page.html")]
struct Reading<'a> {
    page: RoomPage,
    search: &'a str,
    updated: String,
}

fn html(status: StatusCode, budget: &Budget, page: &impl Template) -> Result<HttpResponse, ApiError> {
    let html = page.render().expect("a page is written to memory");
    Ok(HttpResponse::build(status)
        .content_type(ContentType::html())
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY.as_str()))
        .body(budget.send(html.into_bytes())?))
}

/// See what this server is
#[utoipa::path(get, path = "/", responses(
    (status = 200, description = "How to pair, and nothing of any library", body = String, content_type = "text/html"),
))]
pub(super) async fn front(budget: Data<Budget>) -> Result<HttpResponse, ApiError> {
    html(StatusCode::OK, &budget, &Front)
}

/// A page's own addresses are relative, so its own must end in a slash.
pub(super) async fn add_slash(request: HttpRequest) -> Redirect {
    Redirect::to(format!("./{}/", request.path().rsplit('/').next().unwrap_or_default()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// Words that an item must have.
    #[serde(default)]
    q: String,
}

struct Opened {
    library: String,
    page: RoomPage,
    updated_at: i64,
    _room: Share,
}

async fn open(store: &Store, budget: &Budget, link: &str) -> Result<Option<Opened>, ApiError> {
    let Some(linked) = store.linked(&Link::as_given(link)).await? else { return Ok(None) };
    let room = budget.admit(COPIES * linked.bytes).await?;
    let Some((json, updated_at)) = store.page_content(&linked).await? else { return Ok(None) };
    let page = serde_json::from_str(&json).map_err(|error| sqlx::Error::Decode(error.into()))?;
    Ok(Some(Opened { library: linked.library, page, updated_at, _room: room }))
}

/// Read a page
#[utoipa::path(
    get, path = "/read/{link}/", params(("link" = String, Path, description = "From writing the page"), Search),
    responses(
        (status = 200, description = "The page", body = String, content_type = "text/html"),
        (status = 404, description = "The link is unknown or revoked", body = String, content_type = "text/html"),
    ),
)]
pub(super) async fn read(
    store: Data<Store>,
    budget: Data<Budget>,
    link: Path<String>,
    search: Query<Search>,
) -> Result<HttpResponse, ApiError> {
    let Some(Opened { mut page, updated_at, _room, .. }) = open(&store, &budget, &link).await? else {
        return html(StatusCode::NOT_FOUND, &budget, &Gone);
    };
    page.narrow(&search.q);
    let format = format_description!("[day padding:none] [month repr:long] [year], [hour]:[minute] UTC");
    let updated =
        UtcDateTime::from_unix_timestamp(updated_at / 1000).ok().and_then(|at| at.format(format).ok());
    html(
        StatusCode::OK,
        &budget,
        &Reading { page, search: search.q.trim(), updated: updated.unwrap_or_default() },
    )
}

/// Get a picture that a page shows
#[utoipa::path(
    get, path = "/read/{link}/pictures/{name}",
    params(
        ("link" = String, Path, description = "From writing the page"),
        ("name" = String, Path, description = "The picture's name"),
    ),
    responses(
        (status = 200, description = "The picture", body = Raster, content_type = "image/*"),
        (status = 404, description = "`no-such-picture`, also for one that the page does not show", body = Problem),
    ),
)]
pub(super) async fn picture(
    store: Data<Store>,
    budget: Data<Budget>,
    path: Path<(String, String)>,
) -> Result<HttpResponse, ApiError> {
    let (link, name) = path.into_inner();
    let opened = open(&store, &budget, &link).await?.filter(|opened| opened.page.shows(&name));
    let library = opened.map(|opened| opened.library).ok_or(ApiError::NoSuchPicture)?;
    pictures::reply(&store, &budget, &library, &name).await
}
