//! The memory that all requests share. A body or a reply holds its part until it is dropped.

use std::sync::Arc;

use actix_web::web::Bytes;
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::ApiError;
use crate::limits::{Deadlines, Memory};

/// What is no larger takes no part, so an everyday edit never queues behind an import.
/// A connection holds one at a time, and connections are limited.
const FREE_BYTES: usize = 64 * 1024;

/// Bodies and replies are counted apart, so that neither can starve the other.
pub struct Budget {
    bodies: Arc<Semaphore>,
    replies: Arc<Semaphore>,
    deadlines: Deadlines,
}

/// A part of the budget.
pub(super) struct Share(
    #[expect(dead_code, reason = "dropping it gives it back")] Option<OwnedSemaphorePermit>,
);

impl Budget {
    /// A budget of which nothing is spent.
    pub fn new(memory: Memory, deadlines: Deadlines) -> Self {
        let bytes = |count| Arc::new(Semaphore::new(count));
        Self { bodies: bytes(memory.bodies), replies: bytes(memory.replies), deadlines }
    }

    /// Room for a body, which waits its turn while it is still in the client's memory and not in ours.
    pub(super) async fn admit(&self, bytes: usize) -> Result<Share, ApiError> {
        let Some(cost) = cost(bytes) else { return Ok(Share(None)) };
        match timeout(self.deadlines.queue, Arc::clone(&self.bodies).acquire_many_owned(cost)).await {
            Ok(Ok(permit)) => Ok(Share(Some(permit))),
            _ => Err(ApiError::Busy),
        }
    }

    /// A reply's JSON. It cannot wait for room, since it would take up memory meanwhile.
    pub(super) fn reply(&self, value: &impl Serialize) -> Result<Bytes, ApiError> {
        self.send(serde_json::to_vec(value).expect("a reply has only text for keys"))
    }

    /// The same for a reply of any other kind.
    pub(super) fn send(&self, mut bytes: Vec<u8>) -> Result<Bytes, ApiError> {
        bytes.shrink_to_fit();
        let permit = cost(bytes.len()).map(|cost| Arc::clone(&self.replies).try_acquire_many_owned(cost));
        Ok(Share(permit.transpose().map_err(|_| ApiError::Busy)?).cover(bytes))
    }
}

impl Share {
    /// Bytes that keep this share until the last of their clones is dropped.
    pub(super) fn cover(self, bytes: Vec<u8>) -> Bytes {
        struct Covered {
            bytes: Vec<u8>,
            _share: Share,
        }

        impl AsRef<[u8]> for Covered {
            fn as_ref(&self) -> &[u8] {
                &self.bytes
            }
        }

        Bytes::from_owner(Covered { bytes, _share: self })
    }
}

fn cost(bytes: usize) -> Option<u32> {
    (bytes > FREE_BYTES).then(|| bytes.try_into().unwrap_or(u32::MAX))
}
