//! What a game prints.

use super::imports;
use crate::engine::runtime::output::is_silent;

/// A frame that is played again, for a rewind, prints nothing.
pub fn print(text: &str) {
    if !is_silent() {
        imports::print(text);
    }
}
