//! The classroom: a server with which students write Rust in a page, and a teacher sees the room.
//!
//! `serve` starts it, and `routes` lists all that it answers. `store` keeps the class as plain
//! files, and `jobs` compiles and marks them in the sandbox. `pages` is what the browsers run.

mod address;
mod api_names;
mod background;
mod board;
mod clock;
mod connections;
mod curriculum;
mod jobs;
pub mod limits;
mod plan;
mod rates;
mod refusal;
mod room;
mod routes;
mod secrets;
pub mod serve;
mod store;
mod troubles;
