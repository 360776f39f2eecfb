//! The tables, and their upgrades.
//!
//! The migrator in sqlx takes no lock on SQLite, where `serve` and `invite` may well start together.

use anyhow::{Result, bail};
use sqlx::Executor;

use super::{Pool, Store};

/// A database's version is the number of these that it has run. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/1-libraries.sql")];

impl Store {
    pub(super) async fn migrate(&self) -> Result<()> {
        on_either!(&self.writer, |pool| {
            let mut tx = pool.begin_with(self.begin()).await?;
            if matches!(self.writer, Pool::Postgres(_)) {
                tx.execute("SELECT pg_advisory_xact_lock(hashtext('scriptorium migrations'))").await?;
            }
            tx.execute("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)").await?;
            let found: i64 =
                sqlx::query_scalar("SELECT COUNT(*) FROM migrations").fetch_one(&mut *tx).await?;
            if found > MIGRATIONS.len() as i64 {
                bail!("it has version {found}, and this release reads up to {}", MIGRATIONS.len());
            }
            for (version, sql) in (1_i64..).zip(MIGRATIONS).filter(|(version, _)| *version > found) {
                tx.execute(*sql).await?;
                sqlx::query("INSERT INTO migrations VALUES ($1)").bind(version).execute(&mut *tx).await?;
            }
            Ok(tx.commit().await?)
        })
    }
}
