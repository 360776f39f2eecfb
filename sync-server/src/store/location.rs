//! Where a database is.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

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

    /// The SQLite file, if it is one.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(options) => Some(options.get_filename()),
            Self::Postgres(_) => None,
        }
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
