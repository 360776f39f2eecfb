//! Taking a world's changes.

use actix_web::web::{Data, Json, Payload};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::error::{ApiError, Problem};
use super::{Polls, body};
use crate::limits;
use crate::log::{Change, Outcome};
use crate::membership::{Membership, Role};
use crate::store::{News, Store};

/// A world's changes.
#[derive(Deserialize, ToSchema)]
pub struct Push<'a> {
    #[serde(borrow)]
    #[schema(max_items = 500)]
    changes: Vec<Change<'a>>,
}

impl<'a> Push<'a> {
    /// The changes in a request's body, each of which has yet to be checked.
    pub fn read(body: &'a [u8]) -> Result<Vec<Change<'a>>, ApiError> {
        let Self { changes } = serde_json::from_slice(body).map_err(ApiError::bad_request)?;
        if changes.len() > limits::PAGE_LENGTH {
            return Err(ApiError::RequestTooLarge { limit: limits::PAGE_LENGTH, unit: "changes" });
        }
        Ok(changes)
    }
}

#[derive(Serialize, ToSchema)]
pub struct Pushed {
    /// One for each change, in order.
    results: Vec<Verdict>,
}

#[derive(Serialize, ToSchema)]
struct Verdict {
    entry: String,
    #[serde(flatten)]
    outcome: Outcome,
}

/// Push changes
///
/// Each is judged by itself. Those that are accepted are on disk before the reply is sent.
#[utoipa::path(post, path = "/v1/changes", security(("token" = [])), request_body = Push, responses(
    (status = 200, description = "What became of each", body = Pushed),
    (status = 400, description = "`bad-request`", body = Problem),
    (status = 401, description = "`unauthorised`", body = Problem),
    (status = 403, description = "`read-only`", body = Problem),
    (status = 413, description = "`request-too-large`: over 16 MB or 500 changes", body = Problem),
))]
pub async fn push(
    caller: Membership,
    store: Data<Store>,
    polls: Data<Polls>,
    payload: Payload,
) -> Result<Json<Pushed>, ApiError> {
    if caller.role != Role::Editor {
        return Err(ApiError::ReadOnly);
    }
    let body = body::read(payload, limits::REQUEST_BYTES).await?;
    let changes = Push::read(&body)?;
    let outcomes = store.append(&caller, &changes).await?.ok_or(ApiError::Unauthorised)?;
    if outcomes.contains(&Outcome::Accepted) {
        polls.wake(News::Library(&caller.library.id));
    }
    let verdicts = changes.into_iter().zip(outcomes);
    let results = verdicts.map(|(change, outcome)| Verdict { entry: change.entry, outcome }).collect();
    Ok(Json(Pushed { results }))
}
