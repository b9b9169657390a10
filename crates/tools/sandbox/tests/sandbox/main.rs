//! The sandbox, with the real compiler. All that a test tries to reach is set up by that test.

mod judging;
mod limits;
mod ordinary;
mod secrets;
mod support;
