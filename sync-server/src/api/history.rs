//! An entry's earlier revisions.

use actix_web::web::{Data, Json, Path, Query};
use rules_core::library::limits::check_id;
use serde::Deserialize;
use utoipa::IntoParams;

use super::error::{ApiError, Problem};
use crate::log::Page;
use crate::membership::Membership;
use crate::store::Store;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Earlier {
    /// The position of the previous page's last revision.
    before: Option<i64>,
}

/// Read an entry's history
#[utoipa::path(
    get, path = "/v1/entries/{id}/history", security(("token" = [])),
    params(("id" = String, Path, description = "The entry's id"), Earlier),
    responses(
        (status = 200, description = "Newest first, and empty for an unknown entry", body = Page),
        (status = 400, description = "`bad-request`", body = Problem),
        (status = 401, description = "`unauthorised`", body = Problem),
    ),
)]
pub async fn history(
    caller: Membership,
    store: Data<Store>,
    entry: Path<String>,
    query: Query<Earlier>,
) -> Result<Json<Page>, ApiError> {
    check_id(&entry).map_err(ApiError::bad_request)?;
    Ok(Json(store.history(&caller.library.id, &entry, query.before).await?))
}
