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
mod polls;
mod pull;
mod push;
mod unread;

use actix_web::http::header::ContentType;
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
        .service(resource("/v1/entries/{id}/history").get(history::history));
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
