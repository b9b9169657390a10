//! Keys and mouse buttons as data: sets of them, their names, and which of them a game uses.

mod keys;
mod labels;
mod names;
mod usage;

pub use keys::{Key, Keys, MouseButton};
pub use labels::{use_layout, with_users_keys};
pub use usage::{Usage, UsageLog};
