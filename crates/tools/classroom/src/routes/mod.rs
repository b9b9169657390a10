//! Every route. `docs/classroom.md` describes those that a teacher's script may use.

mod assets;
mod callers;
mod crates;
mod downloads;
mod gallery;
mod gate;
mod joining;
mod marks;
mod pages;
mod replies;
mod reply;
mod running;
mod students;
mod teacher;
mod unchanged;
mod votes;
mod waiting;

use crate::limits;
use crate::room::Room;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::Redirect;
use axum::routing::{delete, get, post, put};
use std::path::Path;
use std::sync::Arc;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::services::ServeDir;

/// What anybody may send, with no token.
const SMALL_BODY: usize = 4000;
/// Higher levels take twice as long, to save a twentieth.
const COMPRESSION: CompressionLevel = CompressionLevel::Precise(3);

/// `site` is the folder of the course's pages.
pub fn all(room: Arc<Room>, site: &Path) -> Router {
    let site = Router::new()
        .fallback_service(ServeDir::new(site))
        .layer(from_fn(pages::redirect_relatively))
        .layer(from_fn_with_state(room.clone(), pages::wait_for_site));
    Router::new()
        .route("/join", get(Redirect::temporary("./join/")))
        .route("/join/", get(pages::join))
        .route("/join/{code}", get(pages::join))
        .route("/edit/{name}", get(pages::edit))
        .route("/teacher/", get(pages::board))
        .route("/teacher/{key}", get(pages::board_with_key))
        .route("/classroom/player.html", get(pages::player))
        .route("/classroom/class.json", get(pages::class))
        .route("/classroom/chinese.json", get(pages::chinese))
        .layer(from_fn(unchanged::answer_briefly))
        .nest("/api", api(&room))
        .nest_service("/classroom", ServeDir::new(pages::folder(&room)))
        .fallback_service(site)
        .layer(from_fn_with_state(room.clone(), gate::admit))
        .layer(CompressionLayer::new().quality(COMPRESSION))
        .with_state(room)
}

fn api(room: &Arc<Room>) -> Router<Arc<Room>> {
    let small = DefaultBodyLimit::max(SMALL_BODY);
    Router::new()
        // For students. The teacher may read and run a student's crate, with `?student=ID`.
        .route("/me", get(joining::me))
        .route("/sign-out", post(joining::sign_out))
        .route("/exercises", get(crates::exercises))
        .route("/names", get(crates::names))
        .route("/crates", post(crates::create))
        .route("/crates/{name}", get(crates::read).put(crates::save))
        .route("/crates/{name}/original", get(crates::original))
        .route("/crates/{name}/versions", get(crates::versions))
        .route("/crates/{name}/versions/{number}", get(crates::version))
        .route("/crates/{name}/assets/{*file}", post(assets::add).delete(assets::delete))
        .route("/crates/{name}/build", post(running::build))
        .route("/crates/{name}/check/{exercise}", post(running::check))
        .route("/crates/{name}/game.html", get(downloads::game))
        .route("/crates/{name}/crate.zip", get(downloads::archive))
        .route("/modules/{key}", get(running::module))
        .route("/votes/{*prediction}", put(votes::answer).delete(votes::clear))
        .route("/gallery", get(gallery::list))
        .route("/games/{key}", get(gallery::module))
        // For the teacher.
        .route("/class", get(teacher::class).put(teacher::change))
        .route("/class/today", put(teacher::set_today))
        .route("/class/periods", get(teacher::periods))
        .route("/class/sign-out", post(students::sign_all_out))
        .route("/class/marks.csv", get(marks::as_csv))
        .route("/class/marks.xlsx", get(marks::as_workbook))
        .route("/class/qr.svg", get(teacher::qr_code))
        .route("/students/{id}", delete(students::remove).put(students::rename))
        .route("/students/{id}/code", post(students::new_code))
        .route("/students/{id}/merge", post(students::merge))
        .route("/students/{id}/comments/{name}", put(students::comment))
        .route("/gallery/{id}/{name}", put(gallery::show).delete(gallery::take_away))
        .layer(from_fn(unchanged::answer_briefly))
        .layer(from_fn_with_state(room.clone(), waiting::limit))
        .route("/replies/{key}", get(waiting::go_on))
        // For anybody.
        .route("/join", post(joining::join).layer(small))
        .route("/resume", post(joining::resume).layer(small))
        .fallback(reply::no_such_route)
        .layer(DefaultBodyLimit::max(limits::JSON_BYTES))
        .layer(from_fn(reply::errors_as_json))
}
