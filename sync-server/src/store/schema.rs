//! The tables, and their upgrades.
//!
//! The migrator in sqlx takes no lock on SQLite, where `serve` and `invite` may well start together.

use anyhow::{Result, ensure};
use sqlx::{Executor, query, query_scalar};

use super::{Pool, Store};

/// A database's version is the number of these that it has run. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/1-libraries.sql"),
    include_str!("../../migrations/2-probes.sql"),
    include_str!("../../migrations/3-owners-pictures-and-pages.sql"),
];
const LATEST: i64 = MIGRATIONS.len() as i64;
/// The oldest version whose libraries, members and logs can be read without an upgrade.
pub(super) const OLDEST_READABLE: i64 = 1;
/// The first version that has pictures.
pub(super) const WITH_PICTURES: i64 = 3;

const VERSION: &str = "SELECT COUNT(*) FROM migrations";

impl Store {
    /// The database's version, which is 0 if it has no tables. This waits for no writer.
    pub(super) async fn version(&self) -> Result<i64> {
        let has_tables = match self.reader {
            Pool::Sqlite(_) => "SELECT COUNT(*) > 0 FROM sqlite_schema WHERE name = 'migrations'",
            Pool::Postgres(_) => "SELECT to_regclass('migrations') IS NOT NULL",
        };
        on_either!(&self.writer, |pool| {
            if !query_scalar::<_, bool>(has_tables).fetch_one(pool).await? {
                return Ok(0);
            }
            known(query_scalar(VERSION).fetch_one(pool).await?)
        })
    }

    /// Brings the tables up to date, and gives the version that it found.
    pub(super) async fn migrate(&self) -> Result<i64> {
        if self.version().await? == LATEST {
            return Ok(LATEST);
        }
        on_either!(&self.writer, |pool| {
            let mut tx = pool.begin_with(self.begin()).await?;
            if matches!(self.writer, Pool::Postgres(_)) {
                tx.execute("SELECT pg_advisory_xact_lock(hashtext('scriptorium migrations'))").await?;
            }
            tx.execute("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)").await?;
            // Another process may have got here first.
            let found = known(query_scalar(VERSION).fetch_one(&mut *tx).await?)?;
            for (version, sql) in (1_i64..).zip(MIGRATIONS).filter(|(version, _)| *version > found) {
                tx.execute(*sql).await?;
                query("INSERT INTO migrations VALUES ($1)").bind(version).execute(&mut *tx).await?;
            }
            tx.commit().await?;
            Ok(found)
        })
    }
}

fn known(version: i64) -> Result<i64> {
    ensure!(version <= LATEST, "it has version {version}, and this release reads up to {LATEST}");
    Ok(version)
}
