//! Keys and mouse buttons as data: sets of them, their names, and which of them a game uses.

mod keys;
mod names;
mod usage;

pub use keys::{Key, Keys, MouseButton};
pub use usage::{Usage, UsageLog};
