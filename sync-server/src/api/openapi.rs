//! The API's description of itself.

use actix_web::web::Json;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use super::{health, history, membership, pictures, pull, push, rooms, site, worlds};

#[derive(OpenApi)]
#[openapi(
    info(title = "Scriptorium server"),
    servers((url = "..", description = "Relative to this file, so that it holds under any path")),
    paths(
        health::health,
        membership::pair,
        membership::membership,
        membership::leave,
        pull::pull,
        push::push,
        history::history,
        worlds::invite,
        worlds::list,
        worlds::change,
        worlds::revoke,
        pictures::missing,
        pictures::get,
        pictures::put,
        rooms::list,
        rooms::put,
        rooms::delete,
        site::front,
        site::read,
        site::picture,
    ),
)]
struct Api;

pub(super) async fn description() -> Json<utoipa::openapi::OpenApi> {
    let mut api = Api::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", bearer);
    Json(api)
}
