//! Reading a request's body. Handlers do so themselves, so that a stranger's is never held in memory.

use actix_web::web::{Bytes, Payload};

use super::ApiError;

/// The whole body, unless it has more than `limit` bytes.
pub async fn read(payload: Payload, limit: usize) -> Result<Bytes, ApiError> {
    let body = payload.to_bytes_limited(limit).await;
    body.map_err(|_| ApiError::RequestTooLarge { limit: limit / 1024, unit: "KB" })?
        .map_err(ApiError::bad_request)
}
