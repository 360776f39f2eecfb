//! Reading a request's body. Handlers do so themselves, so that a stranger's is never held in memory.

use std::future::{Ready, ready};
use std::time::Duration;

use actix_web::http::header::ContentLength;
use actix_web::web::{Bytes, Data};
use actix_web::{FromRequest, HttpMessage, HttpRequest, dev};
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use tokio_stream::StreamExt;

use super::{ApiError, Budget};
use crate::limits::Deadlines;

pub(super) const SMALL_BYTES: usize = 16 * 1024;

/// A body that has yet to be read.
pub(super) struct Body {
    payload: dev::Payload,
    /// Absent if it comes in chunks.
    length: Option<usize>,
    stall: Duration,
}

impl FromRequest for Body {
    type Error = ApiError;
    type Future = Ready<Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let stall = request.app_data::<Data<Deadlines>>().expect("the app holds its deadlines").stall;
        let length = request.get_header::<ContentLength>().map(usize::from);
        ready(Ok(Self { payload: payload.take(), length, stall }))
    }
}

impl Body {
    /// The whole body, once the budget has room for it, unless it has more than `limit` bytes.
    pub(super) async fn read(self, limit: usize, budget: &Budget) -> Result<Bytes, ApiError> {
        let size = self.length.unwrap_or(limit);
        let admission = if size > limit { Err(too_large(limit)) } else { budget.admit(size).await };
        match admission {
            Ok(share) => {
                let mut bytes = Vec::with_capacity(size);
                self.for_each_chunk(limit, |chunk| bytes.extend_from_slice(chunk)).await?;
                Ok(share.cover(bytes))
            }
            Err(refusal) => {
                // A browser that is cut off while it sends reports a broken network, and not the refusal.
                _ = self.for_each_chunk(limit, |_| {}).await;
                Err(refusal)
            }
        }
    }

    /// A body that is a few fields of JSON.
    pub(super) async fn small<T: DeserializeOwned>(self, budget: &Budget) -> Result<T, ApiError> {
        serde_json::from_slice(&self.read(SMALL_BYTES, budget).await?).map_err(ApiError::bad_request)
    }

    async fn for_each_chunk(mut self, limit: usize, mut take: impl FnMut(&[u8])) -> Result<(), ApiError> {
        let mut room = limit;
        while let Some(chunk) = timeout(self.stall, self.payload.next()).await? {
            let chunk = chunk.map_err(ApiError::bad_request)?;
            room = room.checked_sub(chunk.len()).ok_or_else(|| too_large(limit))?;
            take(&chunk);
        }
        Ok(())
    }
}

fn too_large(limit: usize) -> ApiError {
    ApiError::RequestTooLarge { limit: limit / 1024, unit: "KB" }
}
