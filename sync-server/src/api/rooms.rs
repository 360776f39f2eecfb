//! A world's side of its reading room. Rooms are not listed, so a world knows of none but its own.

use actix_web::web::{self, Data, Json, Path};
use actix_web::{HttpRequest, HttpResponse};
use rules_core::library::limits::check_id;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Budget;
use super::auth::{Editor, bearer};
use super::body::Body;
use super::error::{ApiError, Problem};
use crate::limits;
use crate::membership::Membership;
use crate::reading_room::RoomPage;
use crate::secrets::Link;
use crate::store::{PageId, Store, Updated};

#[derive(Deserialize, IntoParams)]
pub(super) struct Place {
    /// A random id, which the world makes.
    room: String,
    /// Another. A page that has been revoked must not have its id again.
    page: String,
}

impl Place {
    fn checked(self) -> Result<PageId, ApiError> {
        check_id(&self.room).and(check_id(&self.page)).map_err(ApiError::bad_request)?;
        Ok(PageId { room: self.room, page: self.page })
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Room {
    pages: Vec<Updated>,
}

/// List a room's pages
#[utoipa::path(
    get, path = "/v1/rooms/{room}", security(("token" = [])),
    params(("room" = String, Path, description = "A random id, which the world makes")),
    responses(
        (status = 200, description = "Empty for an unknown room", body = Room),
        (status = 400, description = "`bad-request`", body = Problem),
        (status = 401, description = "`unauthorised`", body = Problem),
    ),
)]
pub(super) async fn list(
    caller: Membership,
    store: Data<Store>,
    room: Path<String>,
) -> Result<Json<Room>, ApiError> {
    check_id(&room).map_err(ApiError::bad_request)?;
    Ok(Json(Room { pages: store.room(&caller.library.id, &room).await? }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Published {
    /// Opens the page at `/read/{link}/`. It is the same each time for one token and one page.
    link: String,
    /// In milliseconds since 1970.
    updated_at: i64,
}

/// Write a page
#[utoipa::path(
    put, path = "/v1/rooms/{room}/{page}", security(("token" = [])), params(Place), request_body = RoomPage,
    responses(
        (status = 200, description = "Its link", body = Published),
        (status = 400, description = "`bad-request`", body = Problem),
        (status = 401, description = "`unauthorised`", body = Problem),
        (status = 403, description = "`read-only`", body = Problem),
        (status = 409, description = "`library-full`: it has 200 pages", body = Problem),
        (status = 413, description = "`request-too-large`: over 3 MB", body = Problem),
        (status = 503, description = "`busy` or `unavailable`. Try again after `Retry-After`", body = Problem),
    ),
)]
pub(super) async fn put(
    Editor(caller): Editor,
    request: HttpRequest,
    store: Data<Store>,
    budget: Data<Budget>,
    place: Path<Place>,
    body: Body,
) -> Result<Json<Published>, ApiError> {
    let id = place.into_inner().checked()?;
    let link = Link::to_page(&bearer(&request).ok_or(ApiError::Unauthorised)?, &id.room, &id.page);
    let body = body.read(limits::ROOM_PAGE_BYTES, &budget).await?;
    let sent = body.clone();
    let content = web::block(move || stored_form(&sent)).await.map_err(|_| ApiError::Busy)??;
    let full = ApiError::LibraryFull { limit: limits::ROOM_PAGES, unit: "pages" };
    let updated_at = store.put_page(&caller, &id, &link, &content).await?.ok_or(full)?;
    Ok(Json(Published { link: link.reveal().to_owned(), updated_at }))
}

fn stored_form(body: &[u8]) -> Result<String, ApiError> {
    let page: RoomPage = serde_json::from_slice(body).map_err(ApiError::bad_request)?;
    let content = serde_json::to_string(&page.cleaned().map_err(ApiError::bad_request)?)
        .map_err(ApiError::bad_request)?;
    // Escaping and closing tags can make it grow.
    let too_large = ApiError::RequestTooLarge { limit: limits::ROOM_PAGE_BYTES / 1024, unit: "KB" };
    (content.len() <= limits::ROOM_PAGE_BYTES).then_some(content).ok_or(too_large)
}

/// Revoke a page
#[utoipa::path(delete, path = "/v1/rooms/{room}/{page}", security(("token" = [])), params(Place), responses(
    (status = 204, description = "It is gone, and so is every link to it"),
    (status = 400, description = "`bad-request`", body = Problem),
    (status = 401, description = "`unauthorised`", body = Problem),
    (status = 403, description = "`read-only`", body = Problem),
))]
pub(super) async fn delete(
    Editor(caller): Editor,
    store: Data<Store>,
    place: Path<Place>,
) -> Result<HttpResponse, ApiError> {
    store.delete_page(&caller.library.id, &place.into_inner().checked()?).await?;
    Ok(HttpResponse::NoContent().finish())
}
