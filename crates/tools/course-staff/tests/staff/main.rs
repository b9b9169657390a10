//! The commands for teachers and authors. They run in the real repository, where all is built.

mod carry;
mod docs;
mod handout;
mod solutions;
mod translation;
