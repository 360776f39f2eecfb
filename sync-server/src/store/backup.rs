//! Copying the database while it is in use.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::{Pool, Store};
use crate::files;

impl Store {
    /// The database's file, if it is SQLite.
    pub(crate) fn file(&self) -> Option<PathBuf> {
        let Pool::Sqlite(pool) = &self.reader else { return None };
        Some(pool.connect_options().get_filename().to_owned())
    }

    /// Whether no world has ever paired, and nothing has been imported.
    pub(crate) async fn is_unused(&self) -> sqlx::Result<bool> {
        let sql = "SELECT NOT EXISTS (SELECT 1 FROM members)";
        on_either!(&self.reader, |pool| sqlx::query_scalar(sql).fetch_one(pool).await)
    }

    /// Writes a consistent copy to a new file, which is itself a database that can be served.
    pub async fn back_up(&self, path: &Path) -> Result<()> {
        let Pool::Sqlite(pool) = &self.reader else { bail!("only SQLite can be copied to a file") };
        files::create_whole(path, async |draft| {
            let name = draft.path().to_str().context("its path is not valid Unicode")?;
            sqlx::query("VACUUM INTO $1").bind(name).execute(pool).await?;
            Ok(())
        })
        .await
    }
}
