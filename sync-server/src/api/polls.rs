//! The pulls that are waiting. They hold no database connection.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OnceCell;
use tokio::sync::broadcast::{self, error::RecvError};

use super::ApiError;
use super::pull::Reply;
use crate::log::Mark;
use crate::store::News;

/// Wakes the waiting pulls of each library.
#[derive(Default)]
pub struct Polls(Mutex<Channels>);

#[derive(Default)]
struct Channels {
    libraries: HashMap<String, broadcast::Sender<Arc<Round>>>,
    closed: bool,
}

impl Polls {
    pub(super) fn subscribe(&self, library: &str) -> Subscription {
        let mut channels = lock(&self.0);
        let new = || broadcast::Sender::new(1);
        if channels.closed {
            return Subscription(new().subscribe());
        }
        Subscription(channels.libraries.entry(library.to_owned()).or_insert_with(new).subscribe())
    }

    /// Has the pulls that the news concerns look again.
    pub fn wake(&self, news: News) {
        let libraries = &lock(&self.0).libraries;
        // Sending fails only if nobody waits.
        let wake = |sender: &broadcast::Sender<_>| _ = sender.send(Arc::default());
        match news {
            News::Library(id) => libraries.get(id).into_iter().for_each(wake),
            News::Anything => libraries.values().for_each(wake),
        }
    }

    /// Ends every wait, present and future.
    pub fn close(&self) {
        *lock(&self.0) = Channels { closed: true, ..Channels::default() };
    }
}

pub(super) struct Subscription(broadcast::Receiver<Arc<Round>>);

impl Subscription {
    /// The latest waking, or none once the server is stopping.
    pub(super) async fn next(&mut self) -> Option<Arc<Round>> {
        loop {
            match self.0.recv().await {
                Ok(round) => return Some(round),
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            }
        }
    }
}

/// One waking. The pulls that it wakes share what they read, so a thousand cost the database no more
/// than one. Every such read starts after the waking, and so sees the write that caused it.
#[derive(Default)]
pub(super) struct Round {
    replies: Mutex<HashMap<Option<Mark>, Arc<OnceCell<Reply>>>>,
    revoked: OnceCell<HashSet<String>>,
}

impl Round {
    /// The reply for a cursor. Only the first to ask runs its `read`.
    pub(super) async fn reply(
        &self,
        after: Option<Mark>,
        read: impl Future<Output = Result<Reply, ApiError>>,
    ) -> Result<Reply, ApiError> {
        let cell = Arc::clone(lock(&self.replies).entry(after).or_default());
        cell.get_or_try_init(|| read).await.cloned()
    }

    /// The ids of the library's revoked members. Only the first to ask runs its `read`.
    pub(super) async fn revoked(
        &self,
        read: impl Future<Output = sqlx::Result<HashSet<String>>>,
    ) -> sqlx::Result<&HashSet<String>> {
        self.revoked.get_or_try_init(|| read).await
    }
}

/// No panic can leave these maps half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
