//! `cargo course`: what a student needs round the lessons.
//!
//! It is part of a student's first build, so it stays light. What only teachers and authors need
//! is in `course-staff`, which uses this library.

pub mod browser;
pub mod build;
pub mod cargo;
pub mod catalog;
pub mod commands;
pub mod demo;
pub mod diagnostics;
pub mod diff;
pub mod exercise;
pub mod files;
pub mod git;
pub mod interrupt;
pub mod json;
pub mod parallel;
pub mod process;
pub mod program;
pub mod race;
pub mod saves;
pub mod setup;
pub mod spelling;
pub mod student;
pub mod terminal;
