//! The work that takes time: compiling and marking, and the queue that shares the cores out.

pub mod builds;
pub mod loop_guard;
pub mod marking;
pub mod messages;
pub mod queue;
