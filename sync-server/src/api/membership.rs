//! Joining a library and leaving it.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json, Query};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::{IntoParams, ToSchema};

use super::body::{Body, SMALL_BYTES};
use super::error::{ApiError, Problem};
use super::{Budget, Polls};
use crate::limits::Deadlines;
use crate::membership::{Membership, Name};
use crate::secrets::{Code, Token};
use crate::store::{Amendment, AmendmentRefusal, News, Store};

/// A world's request to join.
#[derive(Deserialize, ToSchema)]
pub struct Pairing {
    /// From an owner, or from `scriptorium-server invite`. Case, spaces and dashes do not matter.
    code: String,
    /// 64 random hexadecimal digits, made by the client.
    token: String,
    /// The world's title.
    world: String,
}

impl Pairing {
    /// The code, the token and the world's name in a request's body.
    pub fn read(body: &[u8]) -> Result<(Code, Token, Name), ApiError> {
        let Self { code, token, world } = serde_json::from_slice(body).map_err(ApiError::bad_request)?;
        Ok((
            Code::as_typed(&code),
            Token::parse(&token).ok_or_else(|| ApiError::bad_request("a token is 64 hexadecimal digits"))?,
            world.parse().map_err(|_| ApiError::bad_request("the world has no name"))?,
        ))
    }
}

/// Trade a code for a membership
///
/// The same code with the same token answers the same again.
#[utoipa::path(post, path = "/v1/pair", request_body = Pairing, responses(
    (status = 200, description = "The token now opens this library", body = Membership),
    (status = 400, description = "`bad-request`", body = Problem),
    (status = 403, description = "`wrong-code`, also for one that is used or expired", body = Problem),
    (status = 408, description = "`stalled`", body = Problem),
    (status = 409, description = "`token-in-use`", body = Problem),
))]
pub(super) async fn pair(
    store: Data<Store>,
    budget: Data<Budget>,
    deadlines: Data<Deadlines>,
    body: Body,
) -> Result<Json<Membership>, ApiError> {
    // Anyone may send this, so a trickle of progress is not enough.
    let body = timeout(deadlines.greeting, body.read(SMALL_BYTES, &budget)).await??;
    let (code, token, world) = Pairing::read(&body)?;
    let paired = store.pair(&code, &token, &world).await??;
    let Membership { library, member, role } = &paired;
    tracing::info!(
        library = library.name,
        world = member.name,
        id = member.id,
        role = role.as_str(),
        "paired"
    );
    Ok(Json(paired))
}

/// See what the token opens
#[utoipa::path(get, path = "/v1/membership", security(("token" = [])), responses(
    (status = 200, description = "The token's membership", body = Membership),
    (status = 401, description = "`unauthorised`", body = Problem),
))]
pub(super) async fn membership(caller: Membership) -> Json<Membership> {
    Json(caller)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Leaving {
    /// Leave even as the last owner of a library that has other worlds.
    #[serde(default)]
    force: bool,
}

/// Revoke the token
#[utoipa::path(delete, path = "/v1/membership", security(("token" = [])), params(Leaving), responses(
    (status = 204, description = "The token opens nothing any more"),
    (status = 409, description = "`last-owner`", body = Problem),
    (status = 401, description = "`unauthorised`", body = Problem),
))]
pub(super) async fn leave(
    caller: Membership,
    store: Data<Store>,
    polls: Data<Polls>,
    query: Query<Leaving>,
) -> Result<HttpResponse, ApiError> {
    match store.amend(&caller, &caller.member.id, Amendment::Leave).await? {
        Err(AmendmentRefusal::LastOwner) if query.force => store.revoke(&caller).await?,
        result => result?,
    }
    polls.wake(News::Library(&caller.library.id));
    tracing::info!(library = caller.library.name, world = caller.member.name, id = caller.member.id, "left");
    Ok(HttpResponse::NoContent().finish())
}
