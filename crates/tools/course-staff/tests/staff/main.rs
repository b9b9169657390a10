//! The commands for teachers and authors. They run in the real repository, where all is built.

mod carry;
mod class;
mod docs;
mod hand_ins;
mod marks;
mod solutions;
#[cfg(unix)]
mod stopping;
mod translation;
