//! Whether the server is up.

use actix_web::web::{Data, Json};
use serde::Serialize;
use utoipa::ToSchema;

use super::error::{ApiError, Problem};
use crate::store::Store;

/// Tells this server from whatever else may answer at an address.
#[derive(Serialize, ToSchema)]
pub struct Health {
    name: &'static str,
    version: &'static str,
}

/// Check the server and its database
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "Both answer", body = Health),
    (status = 503, description = "`unavailable`", body = Problem),
))]
pub async fn health(store: Data<Store>) -> Result<Json<Health>, ApiError> {
    store.ping().await?;
    Ok(Json(Health { name: env!("CARGO_PKG_NAME"), version: env!("CARGO_PKG_VERSION") }))
}
