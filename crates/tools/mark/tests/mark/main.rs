//! `cargo course mark`. It runs in the real repository, where all is built.

mod class;
mod downloads;
mod hand_ins;
mod marks;
#[cfg(unix)]
mod stopping;
mod trust;
