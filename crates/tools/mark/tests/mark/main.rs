//! `cargo course mark`. It runs in the real repository, where all is built.

mod class;
#[cfg(unix)]
mod compiler;
mod downloads;
mod hand_ins;
mod marks;
#[cfg(unix)]
mod stopping;
mod trust;
