//! Finds the part of a view that needs painting again.

use super::area::Area;
use super::shape::Shape;
use super::view::{Layer, View};
use std::mem::discriminant;

impl View {
    /// An area outside which this view looks the same as `old`, if there is one.
    pub fn changed_from(&self, old: &View) -> Option<Area> {
        let plan = |view: &View| (view.size, view.background, view.ground, view.layers.len());
        let pairs = self.layers.iter().zip(&old.layers).filter(|(new, old)| new != old);
        let changed = pairs.map(|(new, old)| new.changed_from(old)).reduce(joined)?;
        // A bug can put a shape further off than SDL can count.
        let near = Area::sized(self.size).grown(self.size.max_element());
        (plan(self) == plan(old) && joined(near, changed) == near).then_some(changed)
    }
}

impl Layer {
    fn changed_from(&self, old: &Layer) -> Area {
        let whole = joined(self.clip, old.clip);
        let place = |layer: &Layer| (layer.clip, layer.origin, layer.scale, layer.shapes.len());
        if place(self) != place(old) {
            return whole;
        }
        // SDL stretches part of an image a little differently from all of it, so none is cut.
        let pairs = self.shapes.iter().zip(&old.shapes);
        let pairs = pairs.filter(|(new, old)| new != old || matches!(new, Shape::Image { .. }));
        let reach = |(new, old)| {
            reach_of_change(new, old).map_or(whole, |area| area.placed(self.origin, self.scale))
        };
        pairs.map(reach).reduce(joined).unwrap_or(whole)
    }
}

/// The area in which `new` may look different from `old`, if that is known.
fn reach_of_change(new: &Shape, old: &Shape) -> Option<Area> {
    let bounds = |shape: &Shape| match shape {
        // SDL turns an image only roughly, so it may reach past its corners.
        Shape::Image { angle, .. } if *angle != 0.0 => None,
        _ => shape.bounds().filter(|area| area.w >= 0.0 && area.h >= 0.0),
    };
    // Smooth shapes that follow each other are mixed together, so a new kind affects its neighbours.
    (discriminant(new) == discriminant(old)).then_some(joined(bounds(new)?, bounds(old)?))
}

fn joined(a: Area, b: Area) -> Area {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Area::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
