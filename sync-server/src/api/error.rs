//! Every way in which a request can fail.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use tokio::time::error::Elapsed;
use utoipa::ToSchema;

use crate::limits;
use crate::store::{AmendmentRefusal, PairingRefusal};

/// A parser quotes what it did not expect, which may be the whole request.
const CAUSE_LENGTH: usize = 300;

/// The name of each variant is its stable code.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ApiError {
    #[error("the request is malformed: {0}")]
    BadRequest(String),
    #[error("the token is missing, wrong or revoked")]
    Unauthorised,
    #[error("this world may only read the library")]
    ReadOnly,
    #[error("only an owner of the library may do that")]
    NotOwner,
    #[error("this is the library's last owner; make another world an owner first")]
    LastOwner,
    #[error("the library has no paired world with that id")]
    NoSuchWorld,
    #[error("the library has no picture of that name")]
    NoSuchPicture,
    #[error("{0}")]
    BadPicture(String),
    #[error("the library holds {limit} {unit} already")]
    LibraryFull { limit: usize, unit: &'static str },
    #[error("the code is wrong, used or expired")]
    WrongCode,
    #[error("the token has been used before; pair with a new one")]
    TokenInUse,
    #[error("the library's log has been replaced, as by a restored backup; pull from the start")]
    LogReplaced,
    #[error("the request holds more than {limit} {unit}")]
    RequestTooLarge { limit: usize, unit: &'static str },
    #[error("this Scriptorium server has nothing at that path")]
    NotFound,
    #[error("that path does not take this method")]
    WrongMethod,
    #[error("the server cannot use its database; its log says why")]
    Unavailable,
    #[error("the server is busy with other large requests; try again shortly")]
    Busy,
    #[error("the request's body stopped arriving")]
    Stalled,
}

/// Why a request failed.
#[derive(Serialize, ToSchema)]
pub(super) struct Problem {
    /// Stable, and meant for programs.
    code: &'static str,
    /// In English.
    message: String,
}

impl ApiError {
    pub fn bad_request(cause: impl ToString) -> Self {
        Self::BadRequest(cause.to_string().chars().take(CAUSE_LENGTH).collect())
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::Unavailable
    }
}

impl From<Elapsed> for ApiError {
    fn from(_: Elapsed) -> Self {
        Self::Stalled
    }
}

impl From<PairingRefusal> for ApiError {
    fn from(refusal: PairingRefusal) -> Self {
        match refusal {
            PairingRefusal::WrongCode => Self::WrongCode,
            PairingRefusal::TokenInUse => Self::TokenInUse,
        }
    }
}

impl From<AmendmentRefusal> for ApiError {
    fn from(refusal: AmendmentRefusal) -> Self {
        match refusal {
            AmendmentRefusal::NoSuchWorld => Self::NoSuchWorld,
            AmendmentRefusal::LastOwner => Self::LastOwner,
            AmendmentRefusal::NotOwner => Self::NotOwner,
        }
    }
}

impl ResponseError for ApiError {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::BadRequest(_) => StatusCode::BAD_REQUEST,
            Self::Unauthorised => StatusCode::UNAUTHORIZED,
            Self::ReadOnly | Self::NotOwner | Self::WrongCode => StatusCode::FORBIDDEN,
            Self::TokenInUse | Self::LogReplaced | Self::LastOwner | Self::LibraryFull { .. } => {
                StatusCode::CONFLICT
            }
            Self::RequestTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NotFound | Self::NoSuchWorld | Self::NoSuchPicture => StatusCode::NOT_FOUND,
            Self::BadPicture(_) => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::Stalled => StatusCode::REQUEST_TIMEOUT,
            Self::Unavailable | Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        match self.status_code() {
            StatusCode::UNAUTHORIZED => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::SERVICE_UNAVAILABLE => {
                response.insert_header((header::RETRY_AFTER, limits::RETRY_AFTER.as_secs()))
            }
            _ => &mut response,
        }
        .json(Problem { code: self.into(), message: self.to_string() })
    }
}
