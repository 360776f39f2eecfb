//! A handler that takes a [`Membership`], an [`Editor`] or an [`Owner`] runs only for a valid token, and learns its library from nothing else.

use std::pin::Pin;

use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest, dev, web};

use super::ApiError;
use crate::membership::{Membership, Role};
use crate::secrets::Token;
use crate::store::Store;

/// A caller who may change the library, as an owner also may.
pub(super) struct Editor(pub Membership);

/// A caller who may manage its worlds.
pub(super) struct Owner(pub Membership);

type Admission<T> = Pin<Box<dyn Future<Output = actix_web::Result<T>>>>;

fn admit<T: 'static>(request: &HttpRequest, judge: fn(Membership) -> Result<T, ApiError>) -> Admission<T> {
    let (token, store) = (bearer(request), web::Data::<Store>::extract(request));
    Box::pin(async move {
        let token = token.ok_or(ApiError::Unauthorised)?;
        let membership = store.await?.membership(&token).await.map_err(ApiError::from)?;
        Ok(judge(membership.ok_or(ApiError::Unauthorised)?)?)
    })
}

impl FromRequest for Membership {
    type Error = actix_web::Error;
    type Future = Admission<Self>;

    fn from_request(request: &HttpRequest, _: &mut dev::Payload) -> Self::Future {
        admit(request, Ok)
    }
}

impl FromRequest for Editor {
    type Error = actix_web::Error;
    type Future = Admission<Self>;

    fn from_request(request: &HttpRequest, _: &mut dev::Payload) -> Self::Future {
        admit(request, |caller| {
            (caller.role != Role::Reader).then_some(Self(caller)).ok_or(ApiError::ReadOnly)
        })
    }
}

impl FromRequest for Owner {
    type Error = actix_web::Error;
    type Future = Admission<Self>;

    fn from_request(request: &HttpRequest, _: &mut dev::Payload) -> Self::Future {
        admit(request, |caller| {
            (caller.role == Role::Owner).then_some(Self(caller)).ok_or(ApiError::NotOwner)
        })
    }
}

pub(super) fn bearer(request: &HttpRequest) -> Option<Token> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    Token::parse(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}
