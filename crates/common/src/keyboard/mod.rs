//! Keys and mouse buttons as data: sets of them, their names, and which of them a game uses.

mod keys;
mod labels;
mod names;
mod usage;

pub use keys::{Key, Keys, MouseButton};
pub use labels::{use_layout, with_users_keys};
#[cfg(test)]
pub use names::NAMED_ONLY_BY_SDL2_COMPAT;
pub use usage::{Usage, UsageLog};
