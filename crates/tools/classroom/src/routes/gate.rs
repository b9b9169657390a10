//! What every request goes through: it keeps other websites out, and chooses the language.

use super::reply::{Failure, InRoom};
use crate::refusal;
use anyhow::{Result, ensure};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use language::{Language, tr};
use std::net::IpAddr;
use std::pin::pin;

pub async fn admit(State(room): InRoom, request: Request, next: Next) -> Response {
    let asked = text_of(request.headers(), "accept-language").unwrap_or_default();
    let asked = asked.split([',', ';']).find_map(Language::from_tag);
    let is_api = request.uri().path().starts_with("/api/");
    let mut answer = pin!(async {
        match check_caller(request.headers(), &room.addresses[0]) {
            Ok(()) => next.run(request).await,
            Err(refusal) => Failure::from(refusal).into_response(),
        }
    });
    // Each step of the answer may run on another thread.
    let language = asked.unwrap_or(Language::current());
    let step = |context: &mut std::task::Context| language.during(|| answer.as_mut().poll(context));
    let mut response = std::future::poll_fn(step).await;

    for (name, value) in [
        (header::CACHE_CONTROL, if is_api { "no-store" } else { "no-cache" }),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// `address` is the one that students are given, which may be a proxy's.
fn check_caller(headers: &HeaderMap, address: &str) -> Result<()> {
    let ours = authority_of(address);
    let host = text_of(headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let is_ours = |name: &str| ours.as_ref().is_some_and(|it| it.host().eq_ignore_ascii_case(name));
    ensure!(
        host.as_ref().map(Authority::host).is_some_and(|name| is_local(name) || is_ours(name)),
        refusal::forbidden(tr!(
            "The server does not know this name. The teacher can give it with `--url`."
        ))
    );
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().ok().and_then(authority_of);
    // A proxy may change the host. Over HTTPS the browser itself says who is calling.
    let is_vouched_for = text_of(headers, "sec-fetch-site") == Some("same-origin");
    ensure!(
        origin.is_some() && (origin == host || origin == ours || is_vouched_for),
        refusal::forbidden(tr!("Other websites cannot use the classroom."))
    );
    Ok(())
}

/// Whether no website can have this name. One that had could point it at this computer.
fn is_local(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']).to_ascii_lowercase();
    host.parse::<IpAddr>().is_ok() || host == "localhost" || host.ends_with(".local")
}

fn authority_of(address: &str) -> Option<Authority> {
    let address = address.parse::<Uri>().ok().filter(|address| address.scheme().is_some())?;
    address.authority().cloned()
}

fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
