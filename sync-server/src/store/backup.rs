//! Copying the database while it is in use.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::{Pool, Store};
use crate::files;

impl Store {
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
