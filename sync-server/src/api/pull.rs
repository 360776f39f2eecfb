//! Giving a world what it lacks, and waiting if it lacks nothing.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::web::{Bytes, Data, Query};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout_at};
use utoipa::{IntoParams, ToSchema};

use super::error::{ApiError, Problem};
use super::{Budget, Polls, ok};
use crate::limits;
use crate::log::{Mark, Page};
use crate::membership::Membership;
use crate::store::Store;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Pull {
    /// The cursor of the last pull. Without it, the pull starts at the beginning.
    after: Option<String>,
    /// Another mark that the client relies on, which must be in this log too.
    witness: Option<String>,
    /// How many seconds to wait if there is nothing, up to 25.
    wait: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct Pulled {
    #[serde(flatten)]
    page: Page,
    /// The last revision's mark, or else `after`.
    #[schema(value_type = Option<String>, required)]
    cursor: Option<Mark>,
}

/// A reply, ready to be sent to any number of worlds.
#[derive(Clone)]
pub(super) struct Reply {
    json: Bytes,
    empty: bool,
}

impl Reply {
    async fn read(
        store: &Store,
        budget: &Budget,
        library: &str,
        after: Option<Mark>,
    ) -> Result<Self, ApiError> {
        let page = store.heads_after(library, after).await?;
        let (empty, cursor) = (page.revisions.is_empty(), page.revisions.last().map(|last| last.mark));
        Ok(Self { json: budget.reply(&Pulled { page, cursor: cursor.or(after) })?, empty })
    }
}

/// Pull changes
///
/// Gives the head of each entry whose head lies after the cursor, in the order of the log.
#[utoipa::path(get, path = "/v1/changes", security(("token" = [])), params(Pull), responses(
    (status = 200, description = "A page, which is empty if the wait ran out", body = Pulled),
    (status = 400, description = "`bad-request`", body = Problem),
    (status = 401, description = "`unauthorised`, also if the token is revoked while waiting", body = Problem),
    (status = 409, description = "`log-replaced`: a mark is not in this log", body = Problem),
    (status = 503, description = "`busy` or `unavailable`. Try again after `Retry-After`", body = Problem),
))]
pub(super) async fn pull(
    caller: Membership,
    store: Data<Store>,
    polls: Data<Polls>,
    budget: Data<Budget>,
    query: Query<Pull>,
) -> Result<HttpResponse, ApiError> {
    let library = &caller.library.id;
    let wait = Duration::from_secs(query.wait.unwrap_or(0)).min(limits::WAIT);
    let deadline = Instant::now() + wait;
    // Subscribing comes before reading, so that no write can fall between the two.
    let subscription = (!wait.is_zero()).then(|| polls.subscribe(library));
    let after = known_mark(&store, library, query.after.as_deref()).await?;
    known_mark(&store, library, query.witness.as_deref()).await?;

    let mut reply = Reply::read(&store, &budget, library, after).await?;
    if let Some(mut subscription) = subscription {
        while reply.empty
            && let Ok(Some(round)) = timeout_at(deadline, subscription.next()).await
        {
            reply = round.reply(after, Reply::read(&store, &budget, library, after)).await?;
            if round.revoked(store.revoked(library)).await?.contains(&caller.member.id) {
                return Err(ApiError::Unauthorised);
            }
        }
    }
    Ok(ok(reply.json))
}

async fn known_mark(store: &Store, library: &str, text: Option<&str>) -> Result<Option<Mark>, ApiError> {
    let Some(text) = text.filter(|text| !text.is_empty()) else { return Ok(None) };
    match text.parse() {
        Ok(mark) if store.holds(library, mark).await? => Ok(Some(mark)),
        _ => Err(ApiError::LogReplaced),
    }
}
