//! A handler that takes a [`Membership`] runs only for a valid token, and learns its library from nothing else.

use std::pin::Pin;

use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest, dev, web};

use super::ApiError;
use crate::membership::Membership;
use crate::secrets::Token;
use crate::store::Store;

impl FromRequest for Membership {
    type Error = actix_web::Error;
    type Future = Pin<Box<dyn Future<Output = Result<Self, Self::Error>>>>;

    fn from_request(request: &HttpRequest, _: &mut dev::Payload) -> Self::Future {
        let (token, store) = (bearer(request), web::Data::<Store>::extract(request));
        Box::pin(async move {
            let token = token.ok_or(ApiError::Unauthorised)?;
            let membership = store.await?.membership(&token).await.map_err(ApiError::from)?;
            Ok(membership.ok_or(ApiError::Unauthorised)?)
        })
    }
}

fn bearer(request: &HttpRequest) -> Option<Token> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    Token::parse(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}
