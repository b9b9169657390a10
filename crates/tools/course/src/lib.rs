//! What all the tools know of the course: its programs and exercises, and how to build and judge them.
//!
//! It is part of a student's first build, so it stays light. The command `cargo course` is in
//! `bin/course`.

pub mod asset_code;
pub mod browser;
pub mod build;
pub mod cargo;
pub mod catalog;
pub mod cli;
pub mod crate_name;
pub mod demo;
pub mod diagnostics;
pub mod diff;
pub mod exercise;
pub mod files;
pub mod git;
pub mod interrupt;
pub mod json;
pub mod on_demand;
pub mod parallel;
pub mod process;
pub mod program;
pub mod race;
pub mod setup;
pub mod spelling;
pub mod student;
pub mod terminal;
