//! Builds the server, for the program and for its tests alike.

use std::net::SocketAddr;
use std::time::Duration;

use actix_web::middleware::from_fn;
use actix_web::web::Data;
use actix_web::{App, HttpServer, dev};
use anyhow::{Context, Result};

use crate::api::{self, Polls, Prober, middleware};
use crate::cli::ServeOptions;
use crate::store::Store;
use crate::tls;

/// The database does the work, so more would only cost memory.
const WORKERS: usize = 2;
/// Longer than a proxy keeps an idle connection, so that it never reuses one that is closing.
const KEEP_ALIVE: Duration = Duration::from_secs(130);
/// How long requests have to finish once the server is stopping.
const GRACE_SECONDS: u64 = 5;

/// A server that has its port, and has yet to run.
pub struct Server {
    http: dev::Server,
    url: String,
    store: Store,
    polls: Data<Polls>,
}

impl Server {
    /// Takes the port. Connections wait there until [`Self::run_until`].
    pub fn bind(store: Store, options: &ServeOptions) -> Result<Self> {
        let polls = Data::new(Polls::default());
        let shared = (Data::new(store.clone()), polls.clone(), Data::new(Prober::default()), options.clone());
        let http = HttpServer::new(move || {
            let (store, polls, prober, options) = shared.clone();
            App::new()
                .app_data(store)
                .app_data(polls)
                .app_data(prober)
                .app_data(Data::new(options.deadlines))
                .configure(|config| api::routes(config, &options.prefix))
                .wrap(middleware::headers())
                .wrap(from_fn(middleware::log))
                .wrap(middleware::cors(&options.allow_origin))
        })
        .workers(WORKERS)
        .keep_alive(KEEP_ALIVE)
        .tcp_nodelay(true)
        .shutdown_timeout(GRACE_SECONDS)
        .disable_signals();

        let (scheme, http) = match options.tls_cert.as_ref().zip(options.tls_key.as_ref()) {
            Some((cert, key)) => ("https", http.bind_rustls_0_23(&options.bind, tls::config(cert, key)?)),
            None => ("http", http.bind(&options.bind)),
        };
        let http = http.with_context(|| format!("cannot listen on {}", options.bind))?;
        let address: SocketAddr = *http.addrs().first().context("there is no address to listen on")?;
        Ok(Self { http: http.run(), url: format!("{scheme}://{address}{}", options.prefix), store, polls })
    }

    /// Where it listens, with the real port and the prefix.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Serves until `stop` resolves. Waiting pulls are then answered, and other requests may finish.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<()> {
        let Self { http, store, polls, .. } = self;
        let handle = http.handle();
        let mut http = std::pin::pin!(http);
        tokio::select! {
            result = &mut http => return Ok(result?),
            () = store.follow(|news| polls.wake(news)) => {}
            () = stop => {}
        }
        tracing::info!("stopping");
        polls.close();
        let (result, ()) = tokio::join!(http, handle.stop(true));
        store.close().await;
        Ok(result?)
    }
}
