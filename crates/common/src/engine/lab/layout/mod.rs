//! Where each part of the view is. The window scales the whole of it.
//!
//! There are three layouts: `closed`, `columns` where there is room, and `tabbed` where there is not.

mod closed;
mod columns;
mod parts;
mod tabbed;

pub use closed::bare;
pub use parts::{Layout, LayoutInput};

pub fn arrange(input: &LayoutInput) -> Layout {
    if !input.open {
        return closed::arrange(input);
    }
    let Some(room) = input.room else { return columns::arrange(input, columns::in_window(input)) };
    match columns::in_page(input, room) {
        Some(columns) => columns::arrange(input, columns),
        None => tabbed::arrange(input, room),
    }
}
