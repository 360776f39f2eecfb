//! What is remembered of writes that failed, so that the store can recover and can tell when it has.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use sqlx::pool::PoolConnectionMetadata;
use sqlx::{Connection, Result};

/// `SQLITE_BUSY`, and PostgreSQL's `lock_not_available`.
const LOCKED: [&str; 2] = ["5", "55P03"];
/// Room for the pages of tables and indexes that a small write touches.
const OVERHEAD_BYTES: usize = 256 * 1024;

#[derive(Default)]
pub(super) struct Failures {
    latest: Mutex<Option<Instant>>,
    room_needed: AtomicUsize,
}

impl Failures {
    /// Runs a write of about this many bytes, and notes it if it fails.
    pub(super) async fn watch<T>(&self, bytes: usize, write: impl Future<Output = Result<T>>) -> Result<T> {
        write.await.inspect_err(|error| {
            self.note();
            if error.as_database_error().is_some() && !is_locked(error) {
                // At worst, rows leave half of each page empty.
                self.room_needed.fetch_max(2 * bytes + OVERHEAD_BYTES, Ordering::Relaxed);
            }
        })
    }

    pub(super) fn note(&self) {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    /// Whether an idle connection may write again. A failure can outlive its cause in one: sqlx takes a
    /// transaction that SQLite has rolled back for open, and a PostgreSQL session stays read-only.
    pub(super) fn spared(&self, connection: &impl Connection, metadata: &PoolConnectionMetadata) -> bool {
        let latest = *self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        !connection.is_in_transaction() && latest.is_none_or(|failure| metadata.age < failure.elapsed())
    }

    /// How many bytes the database must take to show that the writes that it refused would now fit.
    pub(super) fn room_needed(&self) -> usize {
        self.room_needed.load(Ordering::Relaxed)
    }

    /// Forgets the need, unless it has grown meanwhile.
    pub(super) fn room_found(&self, bytes: usize) {
        _ = self.room_needed.compare_exchange(bytes, 0, Ordering::Relaxed, Ordering::Relaxed);
    }
}

/// Whether another connection was in the way.
pub(super) fn is_locked(error: &sqlx::Error) -> bool {
    error
        .as_database_error()
        .and_then(sqlx::error::DatabaseError::code)
        .is_some_and(|code| LOCKED.contains(&&*code))
}
