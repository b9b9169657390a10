//! Whether the page can paint an image yet. A browser reads them in its own time.

use super::imports;
use crate::engine::picture::{Image, Shape, View};
use language::tr;

/// What `load_image` gives.
const BEING_READ: u32 = 0;
const NOT_A_PICTURE: u32 = 2;

fn images_in(view: &View) -> impl Iterator<Item = Image> {
    view.layers.iter().flat_map(|layer| &layer.shapes).filter_map(|shape| match shape {
        Shape::Image { image, .. } => Some(*image),
        _ => None,
    })
}

/// Has the page start on all that are not. It wakes us when they are.
pub fn are_ready(view: &View) -> bool {
    let waiting = |image: &Image| imports::load_image(image.file.bytes) == BEING_READ;
    images_in(view).filter(waiting).count() == 0
}

fn is_damaged(image: Image) -> bool {
    image.file_warning().is_none() && imports::load_image(image.file.bytes) == NOT_A_PICTURE
}

/// A browser can read a JPEG too, but a game must look the same everywhere.
pub fn is_readable(image: Image) -> bool {
    image.file_warning().is_none() && !is_damaged(image)
}

/// For the damage that shows only when a file is decoded. The session warns of the rest.
pub fn warnings(view: &View) -> impl Iterator<Item = String> {
    let damaged = images_in(view).filter(|&image| is_damaged(image));
    damaged.map(|image| image.file.unreadable(&tr!("it is damaged")))
}
