//! `cargo course`, run in a copy of the repository.

mod browsing;
mod exercises;
mod first_build;
#[cfg(unix)]
mod setup;
