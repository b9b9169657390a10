//! Whether the page can paint an image yet. A browser reads them in its own time.

use super::imports;
use crate::picture::{Image, Shape, View};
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

/// A browser can read a JPEG too, but a game must look the same everywhere.
pub fn fault(image: Image) -> Option<String> {
    let is_broken = || imports::load_image(image.file.bytes) == NOT_A_PICTURE;
    image.fault().or_else(|| is_broken().then(|| image.file.unreadable(&tr!("it is damaged"))))
}

pub fn faults(view: &View) -> impl Iterator<Item = String> {
    images_in(view).filter_map(fault)
}
