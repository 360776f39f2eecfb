//! What an owner does: inviting, listing, changing and revoking worlds.

use std::time::UNIX_EPOCH;

use actix_web::HttpResponse;
use actix_web::web::{Data, Json, Path};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::auth::Owner;
use super::body::Body;
use super::error::{ApiError, Problem};
use super::{Budget, Polls};
use crate::backups::Backups;
use crate::limits;
use crate::membership::{Membership, Named, Role};
use crate::store::{Amendment, News, Store, World};

#[derive(Deserialize, ToSchema)]
struct WithRole {
    role: Role,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Invitation {
    code: String,
    /// For how long it is valid.
    minutes: u64,
}

/// Make a pairing code
///
/// It works once, and only while the caller is still an owner.
#[utoipa::path(post, path = "/v1/invitations", security(("token" = [])), request_body = WithRole, responses(
    (status = 200, description = "A new code", body = Invitation),
    (status = 400, description = "`bad-request`", body = Problem),
    (status = 401, description = "`unauthorised`", body = Problem),
    (status = 403, description = "`not-owner`", body = Problem),
))]
pub(super) async fn invite(
    Owner(caller): Owner,
    store: Data<Store>,
    budget: Data<Budget>,
    body: Body,
) -> Result<Json<Invitation>, ApiError> {
    let WithRole { role } = body.small(&budget).await?;
    let code = store.invite(&caller.library, role, Some(&caller.member)).await?;
    tracing::info!(library = caller.library.name, by = caller.member.id, role = role.as_str(), "invited");
    Ok(Json(Invitation { code: code.reveal(), minutes: limits::CODE_LIFE.as_secs() / 60 }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Roster {
    /// In the order of their pairing.
    worlds: Vec<ListedWorld>,
    /// Whether the server makes daily backups, as it does of SQLite.
    backs_up: bool,
    /// In milliseconds since 1970.
    last_backup: Option<u64>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedWorld {
    #[serde(flatten)]
    member: Named,
    role: Role,
    revoked: bool,
    /// In milliseconds since 1970.
    joined_at: i64,
}

/// List the library's worlds
#[utoipa::path(get, path = "/v1/worlds", security(("token" = [])), responses(
    (status = 200, description = "All that have ever paired, and the state of the backups", body = Roster),
    (status = 401, description = "`unauthorised`", body = Problem),
    (status = 403, description = "`not-owner`", body = Problem),
))]
pub(super) async fn list(Owner(caller): Owner, store: Data<Store>) -> Result<Json<Roster>, ApiError> {
    let listed = |World { membership: Membership { library, member, role }, revoked, joined_at }| {
        (library == caller.library).then_some(ListedWorld { member, role, revoked, joined_at })
    };
    let backups = Backups::of(&store);
    let last = backups.as_ref().and_then(|backups| backups.last()?.duration_since(UNIX_EPOCH).ok());
    Ok(Json(Roster {
        worlds: store.worlds().await?.into_iter().filter_map(listed).collect(),
        backs_up: backups.is_some(),
        last_backup: last.map(|since| since.as_millis() as u64),
    }))
}

/// Change a world's role
#[utoipa::path(
    put, path = "/v1/worlds/{id}", security(("token" = [])), request_body = WithRole,
    params(("id" = String, Path, description = "The world's id")),
    responses(
        (status = 204, description = "It has the role"),
        (status = 400, description = "`bad-request`", body = Problem),
        (status = 401, description = "`unauthorised`", body = Problem),
        (status = 403, description = "`not-owner`", body = Problem),
        (status = 404, description = "`no-such-world`", body = Problem),
        (status = 409, description = "`last-owner`", body = Problem),
    ),
)]
pub(super) async fn change(
    Owner(caller): Owner,
    store: Data<Store>,
    budget: Data<Budget>,
    world: Path<String>,
    body: Body,
) -> Result<HttpResponse, ApiError> {
    let WithRole { role } = body.small(&budget).await?;
    store.amend(&caller, &world, Amendment::Become(role)).await??;
    tracing::info!(
        library = caller.library.name,
        by = caller.member.id,
        id = *world,
        role = role.as_str(),
        "changed"
    );
    Ok(HttpResponse::NoContent().finish())
}

/// Revoke a world
#[utoipa::path(
    delete, path = "/v1/worlds/{id}", security(("token" = [])),
    params(("id" = String, Path, description = "The world's id")),
    responses(
        (status = 204, description = "Its token, its links and its unused invitations open nothing any more"),
        (status = 401, description = "`unauthorised`", body = Problem),
        (status = 403, description = "`not-owner`", body = Problem),
        (status = 404, description = "`no-such-world`, also for one that is revoked already", body = Problem),
        (status = 409, description = "`last-owner`, also for the only world, which must leave instead", body = Problem),
    ),
)]
pub(super) async fn revoke(
    Owner(caller): Owner,
    store: Data<Store>,
    polls: Data<Polls>,
    world: Path<String>,
) -> Result<HttpResponse, ApiError> {
    store.amend(&caller, &world, Amendment::Revoke).await??;
    polls.wake(News::Library(&caller.library.id));
    tracing::info!(library = caller.library.name, by = caller.member.id, id = *world, "revoked");
    Ok(HttpResponse::NoContent().finish())
}
