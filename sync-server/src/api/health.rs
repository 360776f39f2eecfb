//! Whether the server is up, and can write.

use std::sync::Arc;
use std::time::Duration;

use actix_web::web::{Data, Json};
use serde::Serialize;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until, timeout};
use utoipa::ToSchema;

use super::error::{ApiError, Problem};
use crate::limits::Deadlines;
use crate::store::Store;

/// The least time between two probes. Anyone may ask for one, and each is a write.
const PACE: Duration = Duration::from_millis(250);

/// Tells this server from whatever else may answer at an address.
#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    name: &'static str,
    version: &'static str,
}

/// Probes the database, one probe at a time.
#[derive(Default)]
pub struct Prober(Arc<Mutex<Option<Probe>>>);

#[derive(Clone, Copy)]
struct Probe {
    began: Instant,
    passed: bool,
}

impl Prober {
    /// The result of a probe that began after this call. Those who ask together share one.
    async fn passes(&self, store: Data<Store>) -> bool {
        let asked = Instant::now();
        let mut latest = Arc::clone(&self.0).lock_owned().await;
        match *latest {
            Some(probe) if probe.began > asked => return probe.passed,
            Some(probe) => sleep_until(probe.began + PACE).await,
            None => {}
        }
        // In a task of its own it runs to its end, so probes cannot pile up behind a lock.
        let probe = tokio::spawn(async move {
            let began = Instant::now();
            let result = store.probe().await.map_err(ApiError::from);
            latest.insert(Probe { began, passed: result.is_ok() }).passed
        });
        probe.await.unwrap_or(false)
    }
}

/// Check the server and its database
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "The database has just taken a write", body = Health),
    (status = 503, description = "`unavailable`", body = Problem),
))]
pub(super) async fn health(
    store: Data<Store>,
    prober: Data<Prober>,
    deadlines: Data<Deadlines>,
) -> Result<Json<Health>, ApiError> {
    let passed = timeout(deadlines.health, prober.passes(store)).await.unwrap_or_else(|_| {
        tracing::error!("the database is slow to take a write; another process may hold a lock");
        false
    });
    let health = Health { name: env!("CARGO_PKG_NAME"), version: env!("CARGO_PKG_VERSION") };
    passed.then_some(Json(health)).ok_or(ApiError::Unavailable)
}
