//! Connecting to the database.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Database, Executor, Postgres, SqlitePool};

use super::failures::{Failures, is_locked};
use super::{Location, Opened, Pool, Store, schema};
use crate::{files, limits};

const CACHED_STATEMENTS: usize = 32;

impl Store {
    /// Connects, creating the database and bringing its tables up to date as need be.
    /// `patience` is how long it will wait for a connection, or for another process's lock.
    pub async fn open(location: &Location, patience: Duration) -> Result<Opened<Self>> {
        let open = async {
            let store = connect(location, patience).await?;
            anyhow::Ok(Opened { created: store.migrate().await? == 0, value: store })
        };
        open.await.with_context(|| format!("cannot open the database {location}"))
    }

    /// Like [`Self::open`], but a mistyped address is an error and not a new, empty database. It does
    /// not upgrade tables that it can read, so it needs no lock and a backup keeps its database's version.
    pub async fn open_existing(location: &Location, patience: Duration) -> Result<Self> {
        ensure!(location.path().is_none_or(Path::exists), "there is no database at {location}");
        let open = async {
            let store = connect(location, patience).await?;
            let version = store.version().await?;
            ensure!(version > 0, "no Scriptorium server has used it");
            if version < schema::OLDEST_READABLE {
                store.migrate().await?;
            }
            Ok(store)
        };
        open.await.with_context(|| format!("cannot open the database {location}"))
    }
}

async fn connect(location: &Location, patience: Duration) -> Result<Store> {
    match location {
        Location::Sqlite(options) => sqlite(options, patience).await,
        Location::Postgres(options) => postgres(options, patience).await,
    }
}

/// Has a pool of writers replace each connection that a failure may have spoiled.
fn recovering<DB: Database>(pool: PoolOptions<DB>, failures: &Arc<Failures>) -> PoolOptions<DB> {
    let failures = Arc::clone(failures);
    pool.before_acquire(move |connection, metadata| {
        Box::pin(std::future::ready(Ok(failures.spared(connection, &metadata))))
    })
}

async fn sqlite(options: &SqliteConnectOptions, patience: Duration) -> Result<Store> {
    // SQLite would let everyone read a file that it created. Its other files take the mode of this one.
    files::create_if_missing(options.get_filename())?;
    let options = options
        .clone()
        // A typical entry is just over half of the default page, and would waste the rest.
        .page_size(8192)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Without this, macOS leaves a commit in the drive's cache.
        .pragma("fullfsync", "ON")
        .busy_timeout(patience)
        .statement_cache_capacity(CACHED_STATEMENTS)
        .row_buffer_size(limits::PAGE_LENGTH)
        .disable_statement_logging();
    let pool =
        |size| PoolOptions::new().max_connections(size).acquire_timeout(patience).test_before_acquire(false);
    let failures = Arc::default();
    let writer = recovering(pool(1), &failures).connect_lazy_with(options.clone());
    first_connection(&writer).await?;
    Ok(Store {
        reader: Pool::Sqlite(pool(2).connect_lazy_with(options)),
        writer: Pool::Sqlite(writer),
        failures,
    })
}

/// When two processes create one file, SQLite fails one's switch to WAL without waiting.
async fn first_connection(pool: &SqlitePool) -> sqlx::Result<()> {
    for _ in 0..20 {
        match pool.acquire().await {
            Err(error) if is_locked(&error) => {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            result => return result.map(drop),
        }
    }
    pool.acquire().await.map(drop)
}

async fn postgres(options: &PgConnectOptions, patience: Duration) -> Result<Store> {
    // Every query on a log follows an index. Left to itself, the planner caches scans that suited
    // an empty table, and a first large push then slows with every page.
    const SESSION: &str = "SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
        SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'";

    let options = options.clone().statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
    // A pool would keep trying, and then report only that it ran out of time.
    options.connect().await?.close().await?;
    let pool = |size| {
        let pool = PoolOptions::<Postgres>::new().max_connections(size).acquire_timeout(patience);
        pool.after_connect(move |connection, _| {
            let session = format!("SET lock_timeout = {}; {SESSION}", patience.as_millis());
            Box::pin(async move { connection.execute(session.as_str()).await.map(drop) })
        })
    };
    let failures = Arc::default();
    let writer = recovering(pool(3), &failures).connect_lazy_with(options.clone());
    Ok(Store {
        reader: Pool::Postgres(pool(5).connect_lazy_with(options)),
        writer: Pool::Postgres(writer),
        failures,
    })
}
