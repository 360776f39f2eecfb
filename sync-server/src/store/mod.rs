//! Everything that the server remembers, in SQLite or PostgreSQL.

/// Compiles one body for both databases, which take the same SQL but are different types.
macro_rules! on_either {
    ($pool:expr, |$name:ident| $body:expr) => {
        match $pool {
            $crate::store::Pool::Sqlite($name) => $body,
            $crate::store::Pool::Postgres($name) => $body,
        }
    };
}

/// Begins a transaction that holds a library until it ends, so that what it reads of that library stays true.
macro_rules! holding {
    ($store:expr, $pool:expr, $library:expr) => {{
        let mut tx = $pool.begin_with($store.begin()).await?;
        if let Some(sql) = $store.library_lock() {
            sqlx::query(sql).bind($library).execute(&mut *tx).await?;
        }
        tx
    }};
}

mod append;
mod backup;
mod connect;
mod failures;
mod libraries;
mod location;
mod members;
mod news;
mod pages;
mod pairing;
mod pictures;
mod probe;
mod rooms;
mod schema;
mod script;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use failures::Failures;
pub use location::Location;
pub use members::{Amendment, AmendmentRefusal, World};
pub use news::News;
pub use pairing::PairingRefusal;
pub(crate) use rooms::{PageId, Updated};
use sqlx::{PgPool, Result, SqlitePool};

/// Something that was opened by name, and made if it was not there.
pub struct Opened<T> {
    pub value: T,
    pub created: bool,
}

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// The database. Clones share their connections.
#[derive(Clone)]
pub struct Store {
    reader: Pool,
    /// Apart from the readers, so that writes waiting for a lock hold up no pull.
    writer: Pool,
    failures: Arc<Failures>,
}

impl Store {
    /// Whether the connection that writes waits for the disk before it reports a commit.
    pub async fn syncs_commits(&self) -> Result<bool> {
        let sql = match self.writer {
            Pool::Sqlite(_) => "SELECT synchronous >= 2 FROM pragma_synchronous",
            Pool::Postgres(_) => {
                "SELECT current_setting('synchronous_commit') <> 'off' AND current_setting('fsync') = 'on'"
            }
        };
        on_either!(&self.writer, |pool| sqlx::query_scalar(sql).fetch_one(pool).await)
    }

    /// Folds SQLite's write-ahead log back into its file.
    pub async fn close(&self) {
        if let (Pool::Sqlite(reader), Pool::Sqlite(writer)) = (&self.reader, &self.writer) {
            reader.close().await;
            writer.close().await;
        }
    }

    /// The statement that starts a write. Once it has its locks, it sees all that came before it.
    fn begin(&self) -> &'static str {
        match self.writer {
            Pool::Sqlite(_) => "BEGIN IMMEDIATE",
            Pool::Postgres(_) => "BEGIN ISOLATION LEVEL READ COMMITTED",
        }
    }
}

/// Milliseconds since 1970.
fn now() -> i64 {
    millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

fn millis(duration: std::time::Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

fn random_id() -> String {
    hex::encode(rand::random::<[u8; 8]>())
}
