//! Widens what has changed to a rectangle that SDL paints exactly as it paints the whole view.

use crate::Rect;
use crate::engine::picture::{Layer, Placing, Shape, View, dirty_rects};
use std::mem::discriminant;

/// `None` means the whole picture.
pub fn between(new: &View, old: &View, canvas: Placing) -> Option<Rect> {
    let mut dirty = dirty_rects(new, old, canvas)?.into_iter().reduce(|one, other| one | other)?;
    let mut images = Vec::new();
    for (layer, old) in new.layers.iter().zip(&old.layers) {
        let Some(placing) = canvas.of_layer(layer) else { continue };
        // Smooth shapes that follow each other are mixed together, so a new kind affects the rest.
        if !layer.shapes.iter().map(discriminant).eq(old.shapes.iter().map(discriminant)) {
            dirty = dirty | placing.clip;
        }
        images.extend(image_rects(layer, placing));
    }
    // SDL stretches part of an image a little differently from all of it, so none is cut.
    while let Some(index) = images.iter().position(|image| image.has_intersection(dirty)) {
        dirty = dirty | images.swap_remove(index);
    }
    Some(dirty)
}

fn image_rects(layer: &Layer, placing: Placing) -> impl Iterator<Item = Rect> {
    layer.shapes.iter().filter_map(move |shape| match *shape {
        Shape::Image { area, angle: 0.0, .. } => placing.area(area).pixels()? & placing.clip,
        Shape::Image { .. } => placing.reach(shape),
        _ => None,
    })
}
