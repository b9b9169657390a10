//! What a route answers with. Every error is `{"error": "..."}`.

use super::replies::{Done, Error};
use crate::refusal::{self, Refusal};
use crate::room::Room;
use axum::Json;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use course::terminal::remark;
use language::{from_a_library, tr, with_causes};
use std::sync::Arc;

/// Of what axum says about a request that it cannot read.
const LONGEST_COMPLAINT: usize = 2000;

pub type InRoom = State<Arc<Room>>;
pub type Reply<T = Json<Done>> = Result<T, Failure>;

pub struct Failure(anyhow::Error);

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure(error.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        if let Some(refusal) = self.0.downcast_ref::<Refusal>() {
            return error(refusal.status, refusal.to_string());
        }
        // The whole story has paths in it, and is for the teacher.
        remark(tr!("error: {cause}", cause = with_causes(&self.0)));
        let cause = self.0.downcast_ref::<std::io::Error>().map(|cause| cause.kind().to_string());
        let why = match cause {
            Some(cause) => tr!(
                "The teacher's computer has a fault ({cause}). Tell your teacher.",
                cause = from_a_library(&cause)
            ),
            None => tr!("The teacher's computer has a fault. Tell your teacher."),
        };
        error(StatusCode::INTERNAL_SERVER_ERROR, why)
    }
}

fn error(status: StatusCode, why: String) -> Response {
    (status, Json(Error { error: why })).into_response()
}

pub async fn no_such_route() -> Failure {
    refusal::not_found(tr!("There is no such route.")).into()
}

/// Puts axum's own refusals into the form of ours.
pub async fn errors_as_json(request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    let (status, kind) = (response.status(), response.headers().get(header::CONTENT_TYPE));
    if !status.is_client_error() || kind.is_some_and(|kind| kind == "application/json") {
        return response;
    }
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        return error(status, tr!("That is too large to send."));
    }
    let body = axum::body::to_bytes(response.into_body(), LONGEST_COMPLAINT).await;
    let cause = format!("{status} {}", String::from_utf8_lossy(&body.unwrap_or_default()));
    error(status, tr!("The request cannot be used: {cause}", cause = cause.trim()))
}
