use clap::Parser;
use scriptorium_server::cli::{Cli, ServeOptions};
use scriptorium_server::membership::Role;
use scriptorium_server::server::Server;
use scriptorium_server::store::Store;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::{Client, Database};

fn options(flags: &[&str]) -> ServeOptions {
    let mut options = Cli::parse_from([&["test", "--bind", "127.0.0.1:0"], flags].concat()).serve;
    // A slow disk must fail no test.
    options.deadlines.health = options.deadlines.database;
    options
}

/// The program's own app, in this process and on a free port.
pub(crate) struct TestServer {
    pub url: String,
    pub store: Store,
    stop: oneshot::Sender<()>,
    running: JoinHandle<anyhow::Result<()>>,
}

impl TestServer {
    pub(crate) async fn start(database: &Database) -> Self {
        Self::start_with(database, &[]).await
    }

    pub(crate) async fn start_with(database: &Database, flags: &[&str]) -> Self {
        Self::launch(database, options(flags)).await
    }

    /// With options that no flag sets.
    pub(crate) async fn start_adjusted(database: &Database, adjust: impl FnOnce(&mut ServeOptions)) -> Self {
        let mut options = options(&[]);
        adjust(&mut options);
        Self::launch(database, options).await
    }

    async fn launch(database: &Database, options: ServeOptions) -> Self {
        let store = database.store_with(options.deadlines).await;
        let server = Server::bind(store.clone(), &options).unwrap();
        let (url, (stop, stopped)) = (server.url().to_owned(), oneshot::channel());
        Self { url, store, stop, running: tokio::spawn(server.run_until(async { _ = stopped.await })) }
    }

    pub(crate) async fn invite(&self, library: &str, role: Role) -> String {
        let library = self.store.ensure_library(&library.parse().unwrap()).await.unwrap().value;
        self.store.invite(&library, role, None).await.unwrap().reveal()
    }

    pub(crate) async fn join(&self, library: &str, role: Role, world: &str) -> Client {
        Client::paired(&self.url, &self.invite(library, role).await, world).await
    }

    /// An editor of the library `campaign`.
    pub(crate) async fn editor(&self, world: &str) -> Client {
        self.join("campaign", Role::Editor, world).await
    }

    pub(crate) async fn owner(&self, world: &str) -> Client {
        self.join("campaign", Role::Owner, world).await
    }

    pub(crate) async fn stop(self) {
        self.stop.send(()).unwrap();
        self.running.await.unwrap().unwrap();
    }
}
