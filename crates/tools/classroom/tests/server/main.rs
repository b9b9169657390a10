//! The server, as a script uses it. `browser_tests/classroom` has the tests of its pages.

mod checking;
mod joining;
mod passes;
mod released;
mod saving;
mod support;
mod teaching;
mod trust;
