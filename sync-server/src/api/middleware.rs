//! What every request passes through.

use std::time::Instant;

use actix_cors::Cors;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header;
use actix_web::middleware::{DefaultHeaders, Next};

use super::ApiError;

/// The most that any browser honours.
const PREFLIGHT_SECONDS: usize = 24 * 60 * 60;

/// Allows these origins, or any if there are none. That is safe because no cookie grants anything.
pub fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default()
        .allowed_methods(["GET", "POST", "PUT", "DELETE"])
        .allowed_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .allow_private_network_access()
        .max_age(PREFLIGHT_SECONDS);
    if origins.is_empty() {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    }
}

/// Keeps replies out of caches and search engines, and from being taken for another type. A page's address is
/// its secret, so it is never sent on as a referrer.
pub fn headers() -> DefaultHeaders {
    DefaultHeaders::new()
        .add((header::CACHE_CONTROL, "no-store"))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .add((header::REFERRER_POLICY, "no-referrer"))
        .add(("x-robots-tag", "noindex, nofollow, noarchive"))
}

/// Logs a request by its route and its error's code. No text of the client's is logged, so no secret can be.
pub async fn log(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let start = Instant::now();
    let response = next.call(request).await?;
    let (request, status, ms) = (response.request(), response.status().as_u16(), start.elapsed().as_millis());
    let (method, route) = (request.method().as_str(), request.match_pattern());
    if let Some(error) = response.response().error().and_then(|error| error.as_error::<ApiError>()) {
        let (code, peer): (&str, _) = (error.into(), request.peer_addr().map(|peer| peer.ip().to_string()));
        tracing::info!(method, route, status, code, peer, "refused");
    } else {
        tracing::debug!(method, route, status, ms = ms as u64, "answered");
    }
    Ok(response)
}
