//! Hearing of what other processes write.

use std::time::Duration;

use sqlx::postgres::PgListener;
use sqlx::{PgPool, Result};

use super::{Pool, Store};

pub(super) const CHANNEL: &str = "scriptorium";
/// How often SQLite, which cannot tell, is looked at, and how soon a lost PostgreSQL is tried again.
const INTERVAL: Duration = Duration::from_secs(1);

/// What may have changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News<'a> {
    /// The log or the members of the library with this id.
    Library(&'a str),
    Anything,
}

impl Store {
    /// The statement, if there is one, that tells those on the channel `$1` about the library `$2` on commit.
    pub(super) fn announcement(&self) -> Option<&'static str> {
        matches!(self.writer, Pool::Postgres(_)).then_some("SELECT pg_notify($1, $2)")
    }

    /// Calls `hear` whenever another process may have written something. It never returns.
    pub async fn follow(&self, hear: impl Fn(News)) {
        loop {
            match &self.reader {
                Pool::Sqlite(_) => hear(News::Anything),
                Pool::Postgres(pool) => {
                    if let Err(error) = listen(pool, &hear).await {
                        tracing::warn!(%error, "cannot listen to the database");
                    }
                }
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }
}

/// Returns when the connection is lost.
async fn listen(pool: &PgPool, hear: impl Fn(News)) -> Result<()> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    // Whatever was announced while nobody listened is lost.
    hear(News::Anything);
    while let Some(notification) = listener.try_recv().await? {
        hear(News::Library(notification.payload()));
    }
    Ok(())
}
