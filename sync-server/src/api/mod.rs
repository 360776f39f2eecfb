//! Version 1 of the HTTP API.

mod auth;
mod body;
mod error;
mod health;
mod history;
mod membership;
pub mod middleware;
mod openapi;
mod polls;
mod pull;
mod push;

use actix_web::{HttpResponse, Resource, web};
pub use error::ApiError;
pub use health::Prober;
pub use membership::Pairing;
pub use polls::Polls;
pub use push::Push;

/// Adds every route, under a prefix. The app must hold a `Store`, `Polls`, a `Prober` and `Deadlines`.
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

fn resource(path: &str) -> Resource {
    web::resource(path).default_service(web::to(async || Err::<HttpResponse, _>(ApiError::WrongMethod)))
}
