//! Who is calling. A route says whom it serves by taking one of these.

use super::gate;
use super::reply::Failure;
use crate::room::Room;
use crate::store::student::Student;
use crate::{refusal, secrets};
use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use language::tr;
use serde::Deserialize;
use std::sync::Arc;
use std::time::Duration;

/// Before a wrong token is told so.
const DELAY: Duration = Duration::from_millis(250);
/// In the queue. A student's line is named by their id.
pub const TEACHERS_LINE: &str = "teacher";

pub enum Caller {
    Teacher,
    Student(Arc<Student>),
}

pub struct AsTeacher;

pub struct AsStudent(pub Arc<Student>);

/// A student, or the teacher who is looking at that student's work.
pub struct Reader {
    pub owner: Arc<Student>,
    pub is_teacher: bool,
}

#[derive(Deserialize)]
struct Whose {
    student: Option<String>,
}

impl Caller {
    /// Whose line a job joins.
    pub fn line(&self) -> &str {
        match self {
            Caller::Teacher => TEACHERS_LINE,
            Caller::Student(student) => &student.id,
        }
    }
}

impl Reader {
    /// Whose line a job joins.
    pub fn line(&self) -> &str {
        if self.is_teacher { TEACHERS_LINE } else { &self.owner.id }
    }
}

impl FromRequestParts<Arc<Room>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Result<Caller, Failure> {
        let token = token_in(&parts.headers);
        if secrets::is_same(&room.class.settings().teacher_key, token) {
            gate::check_teachers_place(parts, room)?;
            return Ok(Caller::Teacher);
        }
        let Some(student) = room.class.find(|student| student.keys().has_token(token)) else {
            tokio::time::sleep(DELAY).await;
            return Err(refusal::unknown_caller(tr!("You are not signed in to this class.")).into());
        };
        student.count_request()?;
        Ok(Caller::Student(student))
    }
}

impl FromRequestParts<Arc<Room>> for AsTeacher {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Result<Self, Failure> {
        match Caller::from_request_parts(parts, room).await? {
            Caller::Teacher => Ok(AsTeacher),
            Caller::Student(_) => Err(only_for_the_teacher()),
        }
    }
}

impl FromRequestParts<Arc<Room>> for AsStudent {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Result<Self, Failure> {
        match Caller::from_request_parts(parts, room).await? {
            Caller::Student(student) => Ok(AsStudent(student)),
            Caller::Teacher => Err(refusal::forbidden(tr!("Only a student can do this.")).into()),
        }
    }
}

impl FromRequestParts<Arc<Room>> for Reader {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Result<Self, Failure> {
        let caller = Caller::from_request_parts(parts, room).await?;
        let Query(Whose { student }) = Query::try_from_uri(&parts.uri).map_err(refusal::invalid)?;
        match (caller, student) {
            (Caller::Student(owner), None) => Ok(Reader { owner, is_teacher: false }),
            (Caller::Student(_), Some(_)) => Err(only_for_the_teacher()),
            (Caller::Teacher, id) => {
                Ok(Reader { owner: room.class.with_id(&id.unwrap_or_default())?, is_teacher: true })
            }
        }
    }
}

pub fn token_in(headers: &HeaderMap) -> &str {
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let (scheme, token) = given.and_then(|given| given.split_once(' ')).unwrap_or_default();
    if scheme.eq_ignore_ascii_case("bearer") { token.trim() } else { "" }
}

fn only_for_the_teacher() -> Failure {
    refusal::forbidden(tr!("Only the teacher can do this.")).into()
}
