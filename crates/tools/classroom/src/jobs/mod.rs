//! The work that takes time: compiling and marking, and the queue that shares the cores out.

pub mod builds;
pub mod causes;
pub mod marking;
pub mod messages;
pub mod queue;
pub mod slow_replies;
pub mod tools;
