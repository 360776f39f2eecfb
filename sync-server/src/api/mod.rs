//! Version 1 of the HTTP API.

mod auth;
mod body;
mod budget;
mod error;
mod health;
mod history;
mod membership;
pub mod middleware;
mod openapi;
mod pictures;
mod polls;
mod pull;
mod push;
mod rooms;
mod site;
mod unread;
mod worlds;

use actix_web::http::header::ContentType;
use actix_web::middleware::Compress;
use actix_web::{HttpResponse, Resource, web};
pub use budget::Budget;
pub use error::ApiError;
pub use health::Prober;
pub use membership::Pairing;
pub use polls::Polls;
pub use push::Push;
pub use unread::close_if_unread;

/// Adds every route, under a prefix. The app must hold a `Store`, `Polls`, a `Prober`, a `Budget` and `Deadlines`.
pub fn routes(config: &mut web::ServiceConfig, prefix: &str) {
    let query = web::QueryConfig::default().error_handler(|error, _| ApiError::bad_request(error).into());
    let api = web::scope(prefix)
        .service(resource("/healthz").get(health::health))
        .service(resource("/v1/openapi.json").get(openapi::description))
        .service(resource("/v1/pair").post(membership::pair))
        .service(resource("/v1/membership").get(membership::membership).delete(membership::leave))
        .service(resource("/v1/changes").get(pull::pull).post(push::push))
        .service(resource("/v1/entries/{id}/history").get(history::history))
        .service(resource("/v1/invitations").post(worlds::invite))
        .service(resource("/v1/worlds").get(worlds::list))
        .service(resource("/v1/worlds/{id}").put(worlds::change).delete(worlds::revoke))
        .service(resource("/v1/missing-pictures").post(pictures::missing))
        .service(resource("/v1/pictures/{name}").get(pictures::get).put(pictures::put))
        .service(resource("/v1/rooms/{room}").get(rooms::list))
        .service(resource("/v1/rooms/{room}/{page}").put(rooms::put).delete(rooms::delete))
        .service(resource("").get(site::front))
        .service(resource("/").get(site::front))
        .service(resource("/read/{link}").get(site::add_slash))
        .service(resource("/read/{link}/").get(site::read).wrap(Compress::default()))
        .service(resource("/read/{link}/pictures/{name}").get(site::picture));
    config
        .app_data(query)
        // A supervisor asks here, whatever the prefix.
        .service(resource("/healthz").get(health::health))
        .service(api)
        .default_service(web::to(async || Err::<HttpResponse, _>(ApiError::NotFound)));
}

/// A success, with JSON from [`Budget::reply`].
fn ok(json: web::Bytes) -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(json)
}

fn resource(path: &str) -> Resource {
    web::resource(path).default_service(web::to(async || Err::<HttpResponse, _>(ApiError::WrongMethod)))
}
