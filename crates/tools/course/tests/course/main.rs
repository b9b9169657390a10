//! `cargo course`, run in a copy of the repository.

mod browsing;
mod demo;
mod exercises;
mod first_build;
mod mistakes;
mod plain_cargo;
mod plain_sdl;
mod race;
#[cfg(unix)]
mod setup;
mod teacher;
mod watch;
