//! Taking a world's changes.

use std::fmt;

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::auth::Editor;
use super::body::Body;
use super::error::{ApiError, Problem};
use super::{Budget, Polls, ok};
use crate::limits;
use crate::log::{Change, Outcome};
use crate::store::{News, Store};

/// A world's changes.
#[derive(Deserialize, ToSchema)]
pub struct Push<'a> {
    #[serde(borrow, deserialize_with = "first_changes")]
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

/// Keeps no more than it takes to see that there are too many.
fn first_changes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Change<'de>>, D::Error> {
    struct First;

    impl<'de> Visitor<'de> for First {
        type Value = Vec<Change<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of changes")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut changes = Vec::new();
            while let Some(change) = list.next_element()? {
                if changes.len() <= limits::PAGE_LENGTH {
                    changes.push(change);
                }
            }
            Ok(changes)
        }
    }

    deserializer.deserialize_seq(First)
}

#[derive(Serialize, ToSchema)]
struct Pushed {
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
    (status = 408, description = "`stalled`", body = Problem),
    (status = 413, description = "`request-too-large`: over 16 MB or 500 changes", body = Problem),
    (status = 503, description = "`busy` or `unavailable`. Try again after `Retry-After`", body = Problem),
))]
pub(super) async fn push(
    Editor(caller): Editor,
    store: Data<Store>,
    polls: Data<Polls>,
    budget: Data<Budget>,
    body: Body,
) -> Result<HttpResponse, ApiError> {
    let body = body.read(limits::REQUEST_BYTES, &budget).await?;
    let changes = Push::read(&body)?;
    let outcomes = store.append(&caller, &changes).await?.ok_or(ApiError::Unauthorised)?;
    if outcomes.contains(&Outcome::Accepted) {
        polls.wake(News::Library(&caller.library.id));
    }
    let verdicts = changes.into_iter().zip(outcomes);
    let results = verdicts.map(|(change, outcome)| Verdict { entry: change.entry, outcome }).collect();
    budget.reply(&Pushed { results }).map(ok)
}
