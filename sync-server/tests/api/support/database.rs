use std::path::PathBuf;

use scriptorium_server::limits::Deadlines;
use scriptorium_server::store::{Location, Store};
use sqlx::{Connection, Executor, PgConnection, SqliteConnection};
use tempfile::TempDir;

/// An empty database, and a folder for a test's files.
pub(crate) struct Database {
    pub url: String,
    folder: TempDir,
}

pub(crate) async fn on_each_database(story: impl AsyncFn(&Database)) {
    println!("on SQLite");
    story(&Database::sqlite()).await;
    on_postgres(story).await;
}

pub(crate) async fn on_postgres(story: impl AsyncFn(&Database)) {
    let Some(admin_url) = std::env::var("SCRIPTORIUM_TEST_POSTGRES").ok().filter(|url| !url.is_empty())
    else {
        return println!("not on PostgreSQL, since SCRIPTORIUM_TEST_POSTGRES is not set");
    };
    println!("on PostgreSQL");
    let name = format!("scriptorium_test_{:x}", rand::random::<u64>());
    let mut admin = PgConnection::connect(&admin_url).await.unwrap();
    admin.execute(format!("CREATE DATABASE {name}").as_str()).await.unwrap();
    let mut url = reqwest::Url::parse(&admin_url).unwrap();
    url.set_path(&name);
    story(&Database { url: url.into(), folder: TempDir::new().unwrap() }).await;
    admin.execute(format!("DROP DATABASE {name} WITH (FORCE)").as_str()).await.unwrap();
}

impl Database {
    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("library.sqlite").display()), folder }
    }

    pub(crate) fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite:")
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn file(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    pub(crate) async fn store(&self) -> Store {
        self.store_with(Deadlines::default()).await
    }

    pub(crate) async fn store_with(&self, deadlines: Deadlines) -> Store {
        Store::open(&Location::parse(&self.url).unwrap(), deadlines.database).await.unwrap().value
    }

    /// Runs statements behind the server's back.
    pub(crate) async fn execute(&self, sql: &str) {
        if self.is_sqlite() {
            let mut connection = SqliteConnection::connect(&format!("{}?mode=rwc", self.url)).await.unwrap();
            connection.execute(sql).await.unwrap();
            connection.close().await.unwrap();
        } else {
            PgConnection::connect(&self.url).await.unwrap().execute(sql).await.unwrap();
        }
    }
}
