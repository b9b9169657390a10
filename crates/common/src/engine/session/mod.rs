//! A lesson being played: input and the time go in; a view, sounds and requests come out.
//!
//! Nothing here touches a file, the wall clock or a window. That is left to the host: the desktop
//! or the browser.

mod asset_warnings;
mod commands;
mod controls;
mod games_keys;
#[cfg(test)]
mod key_tests;
#[cfg(test)]
mod lab_tests;
mod link;
#[cfg(test)]
mod link_tests;
mod notices;
#[cfg(test)]
mod origin_tests;
#[cfg(test)]
mod player_tests;
#[cfg(test)]
mod race_tests;
mod racing;
#[cfg(test)]
mod random_tests;
mod requests;
mod resuming;
mod start;
mod state;
mod takes;
#[cfg(test)]
pub mod tests;
#[cfg(test)]
mod undo_tests;
#[cfg(test)]
mod value_tests;
mod warnings;

#[cfg(target_arch = "wasm32")]
pub use link::field;
pub use requests::{Audio, Request};
pub use start::{OldCode, Start};
pub use state::Session;
