//! An entry's earlier revisions.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path, Query};
use rules_core::library::limits::check_id;
use serde::Deserialize;
use utoipa::IntoParams;

use super::error::{ApiError, Problem};
use super::{Budget, ok};
use crate::log::Page;
use crate::membership::Membership;
use crate::store::Store;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Earlier {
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
        (status = 503, description = "`busy` or `unavailable`. Try again after `Retry-After`", body = Problem),
    ),
)]
pub(super) async fn history(
    caller: Membership,
    store: Data<Store>,
    budget: Data<Budget>,
    entry: Path<String>,
    query: Query<Earlier>,
) -> Result<HttpResponse, ApiError> {
    check_id(&entry).map_err(ApiError::bad_request)?;
    budget.reply(&store.history(&caller.library.id, &entry, query.before).await?).map(ok)
}
