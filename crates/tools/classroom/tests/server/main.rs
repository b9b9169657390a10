//! The server, as a script uses it. `browser_tests` has the tests of its pages.

mod advice;
mod checking;
mod damage;
mod joining;
mod passes;
mod released;
mod saving;
mod support;
mod teaching;
mod term;
mod trust;
