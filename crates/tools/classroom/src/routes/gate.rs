//! What every request goes through: it keeps other websites out, and chooses the language.

use super::reply::{Failure, InRoom};
use crate::connections::Peer;
use crate::refusal;
use crate::room::Room;
use anyhow::{Result, ensure};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use language::{Language, tr};
use std::net::IpAddr;
use std::pin::pin;

const SIGNS_OF_A_PROXY: [&str; 3] = ["forwarded", "x-forwarded-for", "x-real-ip"];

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

/// The teacher's key opens the class only on this computer, or through the address of `--url`.
pub fn check_teachers_place(request: &Parts, room: &Room) -> Result<()> {
    let peer = request.extensions.get::<Peer>().copied();
    let url = room.addresses.first().filter(|_| room.has_url).map(String::as_str);
    ensure!(
        peer.is_some_and(|peer| is_teachers_place(peer, &request.headers, url)),
        refusal::forbidden(tr!(
            "The teacher's address works only on the computer that runs the server, or through the \
             address that was given with `--url`."
        ))
    );
    Ok(())
}

fn is_teachers_place(peer: Peer, headers: &HeaderMap, url: Option<&str>) -> bool {
    let Some(ours) = url.and_then(authority_of) else {
        // A proxy on this computer brings requests from anywhere.
        return peer.is_this_computer()
            && !SIGNS_OF_A_PROXY.iter().any(|it| headers.contains_key(*it));
    };
    let hosts = ["host", "x-forwarded-host"].map(|name| text_of(headers, name)?.parse().ok());
    let is_ours = |host: Authority| host.host().eq_ignore_ascii_case(ours.host());
    peer.is_this_computer() || hosts.into_iter().flatten().any(is_ours)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_teacher_is_on_this_computer_or_comes_through_the_given_address() {
        const URL: Option<&str> = Some("https://school.example/games");
        let (lan, other) = ("192.0.2.1", "192.0.2.7");
        for (address, header, url, is_accepted) in [
            ("127.0.0.1", ("host", "localhost"), None, true),
            (lan, ("host", lan), None, true),
            (other, ("host", lan), None, false),
            (other, ("host", "127.0.0.1"), None, false),
            (other, ("host", lan), URL, false),
            (other, ("host", "school.example"), URL, true),
            (other, ("x-forwarded-host", "School.example:443"), URL, true),
            ("127.0.0.1", ("x-forwarded-for", other), None, false),
            ("127.0.0.1", ("x-forwarded-for", other), URL, true),
        ] {
            let peer = Peer { address: address.parse().unwrap(), called: lan.parse().unwrap() };
            let headers =
                HeaderMap::from_iter([(header.0.parse().unwrap(), header.1.parse().unwrap())]);
            assert_eq!(is_teachers_place(peer, &headers, url), is_accepted, "{address} {header:?}");
        }
    }
}
