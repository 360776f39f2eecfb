//! Copying the database while it is in use.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::{Pool, Store};

impl Store {
    /// Writes a consistent copy to a new file, which is itself a database that can be served.
    pub async fn back_up(&self, path: &Path) -> Result<()> {
        let Pool::Sqlite(pool) = &self.reader else {
            bail!("back up PostgreSQL with its own tool: pg_dump --format=custom --file=FILE URL");
        };
        // SQLite would read a relative path that starts with `file:` as a URL.
        let path = std::path::absolute(path)?;
        let name = path.to_str().context("the backup's path is not valid Unicode")?;
        let file = File::create_new(&path).with_context(|| format!("cannot create {name}"))?;
        if let Err(error) = sqlx::query("VACUUM INTO $1").bind(name).execute(pool).await {
            drop(file);
            // Half a backup must not pass for a whole one.
            _ = fs::remove_file(&path);
            return Err(error).with_context(|| format!("cannot write {name}"));
        }
        Ok(file.sync_all()?)
    }
}
