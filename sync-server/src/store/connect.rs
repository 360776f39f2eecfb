//! Finding the database and connecting to it.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Executor, SqlitePool};

use super::{Pool, Store};
use crate::limits;

/// How long a request waits for a connection, or for another process's write.
const PATIENCE: Duration = Duration::from_secs(20);
const CACHED_STATEMENTS: usize = 32;
const SQLITE_BUSY: &str = "5";

/// Where a database is. It is displayed without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    /// Reads a `postgres://` or `sqlite:` URL, or the path of a SQLite file.
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(!text.trim().is_empty(), "the database's address is empty");
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            return Ok(Self::Postgres(Box::new(text.parse().context("the PostgreSQL URL is not valid")?)));
        }
        if text.ends_with(":memory:") || text.contains("mode=memory") {
            bail!("the database must be a file, so that commands such as `invite` can reach it");
        }
        if text.starts_with("sqlite:") {
            return Ok(Self::Sqlite(Box::new(text.parse().context("the SQLite URL is not valid")?)));
        }
        ensure!(!text.contains("://"), "the database must be a file, a sqlite: URL or a postgres:// URL");
        Ok(Self::file(Path::new(text)))
    }

    /// The SQLite file in the user's data folder.
    pub fn usual() -> Result<Self> {
        let folder = dirs::data_local_dir().context("this user has no data folder; give --database")?;
        Ok(Self::file(&folder.join("scriptorium").join("library.sqlite")))
    }

    fn file(path: &Path) -> Self {
        Self::Sqlite(Box::new(SqliteConnectOptions::new().filename(path)))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(options) => options.get_filename().display().fmt(f),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}

impl Store {
    /// Connects, creating the file and bringing its tables up to date as need be.
    pub async fn open(location: &Location) -> Result<Self> {
        let open = async {
            let store = match location {
                Location::Sqlite(options) => sqlite(options).await?,
                Location::Postgres(options) => postgres(options).await?,
            };
            store.migrate().await?;
            anyhow::Ok(store)
        };
        open.await.with_context(|| format!("cannot open the database {location}"))
    }

    /// Like [`Self::open`], but a mistyped path is an error and not a new, empty database.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        if let Location::Sqlite(options) = location {
            ensure!(options.get_filename().exists(), "there is no database at {location}");
        }
        Self::open(location).await
    }
}

async fn sqlite(options: &SqliteConnectOptions) -> Result<Store> {
    if let Some(folder) = options.get_filename().parent() {
        std::fs::create_dir_all(folder)?;
    }
    let options = options
        .clone()
        .create_if_missing(true)
        // A typical entry is just over half of the default page, and would waste the rest.
        .page_size(8192)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Without this, macOS leaves a commit in the drive's cache.
        .pragma("fullfsync", "ON")
        .busy_timeout(PATIENCE)
        .statement_cache_capacity(CACHED_STATEMENTS)
        .row_buffer_size(limits::PAGE_LENGTH)
        .disable_statement_logging();
    let pool = |size| {
        let pool = SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        pool.test_before_acquire(false).connect_lazy_with(options.clone())
    };
    let (reader, writer) = (pool(2), pool(1));
    first_connection(&writer).await?;
    Ok(Store { reader: Pool::Sqlite(reader), writer: Pool::Sqlite(writer) })
}

/// When two processes create one file, SQLite fails one's switch to WAL without waiting.
async fn first_connection(pool: &SqlitePool) -> sqlx::Result<()> {
    for _ in 0..20 {
        match pool.acquire().await {
            Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(SQLITE_BUSY) => {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            result => return result.map(drop),
        }
    }
    pool.acquire().await.map(drop)
}

async fn postgres(options: &PgConnectOptions) -> Result<Store> {
    // Every query on a log follows an index. Left to itself, the planner caches scans that suited
    // an empty table, and a first large push then slows with every page.
    const SESSION: &str = "SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
        SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'";

    let options = options.clone().statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
    // A pool would keep trying, and then report only that it ran out of time.
    options.connect().await?.close().await?;
    let pool = |size| {
        let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        pool.after_connect(|connection, _| Box::pin(async { connection.execute(SESSION).await.map(drop) }))
            .connect_lazy_with(options.clone())
    };
    Ok(Store { reader: Pool::Postgres(pool(5)), writer: Pool::Postgres(pool(3)) })
}
