//! Calls a lesson's code: for the game loop, for a race, or for a test.

mod blueprint;
pub mod crash;
pub mod heap;
pub mod output;
mod race;
mod report;
mod simulation;

pub use blueprint::{AnyLesson, Blueprint};
pub use race::{RaceSide, collect_for_race};
pub use report::Report;
pub use simulation::Simulation;
