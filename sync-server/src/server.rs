//! Builds the server, for the program and for its tests alike.

use actix_web::middleware::from_fn;
use actix_web::web::Data;
use actix_web::{App, dev};
use anyhow::{Context, Result};

use crate::api::{self, Budget, Polls, Prober, middleware};
use crate::cli::ServeOptions;
use crate::limits::Deadlines;
use crate::store::Store;
use crate::{backups, tls, transport};

/// A server that has its port, and has yet to run.
pub struct Server {
    http: dev::Server,
    url: String,
    store: Store,
    polls: Data<Polls>,
    deadlines: Deadlines,
}

impl Server {
    /// Takes the port. Connections wait there until [`Self::run_until`].
    pub fn bind(store: Store, options: &ServeOptions) -> Result<Self> {
        let pem_files = options.tls_cert.as_ref().zip(options.tls_key.as_ref());
        let tls = pem_files.map(|(certificate, key)| tls::acceptor(certificate, key)).transpose()?;
        let listeners =
            transport::listen(&options.bind).with_context(|| format!("cannot listen on {}", options.bind))?;
        let address = listeners.first().context("there is no address to listen on")?.local_addr()?;
        let url = format!("{}://{address}{}", if tls.is_some() { "https" } else { "http" }, options.prefix);

        let (polls, prober) = (Data::new(Polls::default()), Data::new(Prober::default()));
        let budget = Data::new(Budget::new(options.memory, options.deadlines));
        let shared = (Data::new(store.clone()), polls.clone(), prober, budget, options.clone());
        let http = transport::serve(listeners, tls, options.deadlines, move || {
            let (store, polls, prober, budget, options) = shared.clone();
            App::new()
                .app_data(store)
                .app_data(polls)
                .app_data(prober)
                .app_data(budget)
                .app_data(Data::new(options.deadlines))
                .configure(|config| api::routes(config, &options.prefix))
                .wrap(middleware::headers())
                .wrap(from_fn(middleware::log))
                .wrap(middleware::cors(&options.allow_origin))
                .wrap(from_fn(api::close_if_unread))
        })?;
        Ok(Self { http, url, store, polls, deadlines: options.deadlines })
    }

    /// Where it listens, with the real port and the prefix.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Serves until `stop` resolves. Waiting pulls are then answered, and other requests may finish.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<()> {
        let Self { http, store, polls, deadlines, .. } = self;
        let handle = http.handle();
        let mut http = std::pin::pin!(http);
        tokio::select! {
            result = &mut http => return Ok(result?),
            () = store.follow(|news| polls.wake(news)) => {}
            () = backups::keep(&store, deadlines.backup) => {}
            () = stop => {}
        }
        tracing::info!("stopping");
        polls.close();
        let (result, ()) = tokio::join!(http, handle.stop(true));
        store.close().await;
        Ok(result?)
    }
}
