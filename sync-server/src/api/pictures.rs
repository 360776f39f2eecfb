//! A library's pictures. They come only from its worlds: the server fetches nothing.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json, Path};
use rules_core::library::limits::PICTURE_BYTES;
use rules_core::library::picture;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Budget;
use super::auth::Editor;
use super::body::Body;
use super::error::{ApiError, Problem};
use crate::limits::LIBRARY_PICTURE_BYTES;
use crate::membership::Membership;
use crate::store::Store;

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct Pictures {
    names: Vec<String>,
}

/// A picture's bytes.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes the API")]
pub(super) struct Raster(Vec<u8>);

/// Find which pictures the library lacks
///
/// Pictures are never listed. One that only a reading room shows is thus kept from the other worlds.
#[utoipa::path(post, path = "/v1/missing-pictures", security(("token" = [])), request_body = Pictures, responses(
    (status = 200, description = "Those of the names that it lacks", body = Pictures),
    (status = 400, description = "`bad-request`", body = Problem),
    (status = 401, description = "`unauthorised`", body = Problem),
    (status = 403, description = "`read-only`", body = Problem),
    (status = 413, description = "`request-too-large`: over 16 KB, which 200 names are not", body = Problem),
))]
pub(super) async fn missing(
    Editor(caller): Editor,
    store: Data<Store>,
    budget: Data<Budget>,
    body: Body,
) -> Result<Json<Pictures>, ApiError> {
    let Pictures { mut names } = body.small(&budget).await?;
    let held = store.pictures(&caller.library.id).await?;
    names.retain(|name| !held.contains(name));
    Ok(Json(Pictures { names }))
}

/// Get a picture
#[utoipa::path(
    get, path = "/v1/pictures/{name}", security(("token" = [])),
    params(("name" = String, Path, description = "Its SHA-256 and its ending, such as `3a7b….png`")),
    responses(
        (status = 200, description = "The picture", body = Raster, content_type = "image/*"),
        (status = 401, description = "`unauthorised`", body = Problem),
        (status = 404, description = "`no-such-picture`", body = Problem),
        (status = 503, description = "`busy` or `unavailable`. Try again after `Retry-After`", body = Problem),
    ),
)]
pub(super) async fn get(
    caller: Membership,
    store: Data<Store>,
    budget: Data<Budget>,
    name: Path<String>,
) -> Result<HttpResponse, ApiError> {
    reply(&store, &budget, &caller.library.id, &name).await
}

pub(super) async fn reply(
    store: &Store,
    budget: &Budget,
    library: &str,
    name: &str,
) -> Result<HttpResponse, ApiError> {
    let media_type = picture::media_type(name).ok_or(ApiError::NoSuchPicture)?;
    let _reading = budget.admit(PICTURE_BYTES).await?;
    let bytes = store.picture(library, name).await?.ok_or(ApiError::NoSuchPicture)?;
    Ok(HttpResponse::Ok().content_type(media_type).body(budget.send(bytes)?))
}

/// Add a picture
#[utoipa::path(
    put, path = "/v1/pictures/{name}", security(("token" = [])),
    params(("name" = String, Path, description = "Its SHA-256, a dot, and png, jpg, gif, webp or avif")),
    request_body(content = Raster, content_type = "application/octet-stream"),
    responses(
        (status = 204, description = "The library has it"),
        (status = 401, description = "`unauthorised`", body = Problem),
        (status = 403, description = "`read-only`", body = Problem),
        (status = 409, description = "`library-full`: its pictures would pass 512 MB", body = Problem),
        (status = 413, description = "`request-too-large`: over 4 MB", body = Problem),
        (status = 415, description = "`bad-picture`: it is in no raster format, or has another name", body = Problem),
        (status = 503, description = "`busy` or `unavailable`. Try again after `Retry-After`", body = Problem),
    ),
)]
pub(super) async fn put(
    Editor(caller): Editor,
    store: Data<Store>,
    budget: Data<Budget>,
    name: Path<String>,
    body: Body,
) -> Result<HttpResponse, ApiError> {
    let bytes = body.read(PICTURE_BYTES, &budget).await?;
    let own_name = picture::name_of(&bytes).map_err(|refusal| ApiError::BadPicture(refusal.to_string()))?;
    if own_name != *name {
        return Err(ApiError::BadPicture(format!("a picture with these bytes is named {own_name}")));
    }
    if !store.add_picture(&caller.library.id, &name, &bytes).await? {
        return Err(ApiError::LibraryFull { limit: LIBRARY_PICTURE_BYTES >> 20, unit: "MB of pictures" });
    }
    Ok(HttpResponse::NoContent().finish())
}
