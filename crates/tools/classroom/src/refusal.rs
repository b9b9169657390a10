//! An error that is the caller's to put right. Any other is a fault of the server.

use axum::http::StatusCode;
use std::fmt;

#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    why: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.why)
    }
}

impl std::error::Error for Refusal {}

fn refusal(status: StatusCode, why: String) -> anyhow::Error {
    Refusal { status, why }.into()
}

pub fn invalid(why: impl ToString) -> anyhow::Error {
    refusal(StatusCode::BAD_REQUEST, why.to_string())
}

pub fn unknown_caller(why: String) -> anyhow::Error {
    refusal(StatusCode::UNAUTHORIZED, why)
}

pub fn forbidden(why: String) -> anyhow::Error {
    refusal(StatusCode::FORBIDDEN, why)
}

pub fn not_found(why: String) -> anyhow::Error {
    refusal(StatusCode::NOT_FOUND, why)
}

pub fn conflict(why: String) -> anyhow::Error {
    refusal(StatusCode::CONFLICT, why)
}

pub fn too_large(why: String) -> anyhow::Error {
    refusal(StatusCode::PAYLOAD_TOO_LARGE, why)
}

pub fn too_often(why: String) -> anyhow::Error {
    refusal(StatusCode::TOO_MANY_REQUESTS, why)
}
