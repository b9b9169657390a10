//! Pictures as plain lists of shapes. Nothing here knows who paints them.
//!
//! Because a picture is data, the window, a screenshot and the browser all show the same thing,
//! each at its own size, and a picture that has not changed costs nothing.

mod area;
mod changes;
mod embedded;
mod image;
mod placing;
pub mod png;
mod shape;
mod text;
mod view;

pub use area::Area;
pub use changes::dirty_rects;
pub use embedded::Embedded;
pub use image::Image;
pub use placing::Placing;
pub use shape::Shape;
pub use text::{Align, Style, measure_text_with};
pub use view::{Layer, View};
