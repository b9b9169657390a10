//! Finds the parts of a view that need painting again.
//!
//! With the lab open, things change at both ends of the picture and most of it stays still. So the
//! result is a few rectangles, and not one around them all.

use super::placing::Placing;
use super::shape::Shape;
use super::view::View;
use crate::Rect;

/// Two rectangles become one if that paints no more than this many extra pixels.
const CHEAP: i64 = 100 * 100;

/// The pixels in which `new` may differ from `old`, when both are placed by `canvas`. `None` means
/// that the whole picture must be painted.
pub fn dirty_rects(new: &View, old: &View, canvas: Placing) -> Option<Vec<Rect>> {
    let layout = |view: &View| (view.size, view.background, view.ground, view.layers.len());
    if layout(new) != layout(old) {
        return None;
    }
    let mut dirty = Vec::new();
    for (new, old) in new.layers.iter().zip(&old.layers) {
        let placings = [canvas.of_layer(new), canvas.of_layer(old)];
        if placings[0] != placings[1] {
            placings.iter().flatten().for_each(|placing| add(&mut dirty, placing.clip));
        } else if let Some(placing) = placings[0] {
            let shapes = differing(&new.shapes, &old.shapes).into_iter();
            shapes.filter_map(|shape| placing.reach(shape)).for_each(|it| add(&mut dirty, it));
        }
    }
    Some(dirty)
}

/// What is left of both lists, once the shapes that pair up in order are taken out.
fn differing<'a>(new: &'a [Shape], old: &'a [Shape]) -> Vec<&'a Shape> {
    let from_the_end = new.iter().rev().zip(old.iter().rev());
    let alike = from_the_end.take_while(|(new, old)| new == old).count();
    let (new, old) = (&new[..new.len() - alike], &old[..old.len() - alike]);
    let paired = new.len().min(old.len());
    let unlike = new.iter().zip(old).filter(|(new, old)| new != old).flat_map(<[_; 2]>::from);
    unlike.chain(&new[paired..]).chain(&old[paired..]).collect()
}

fn add(dirty: &mut Vec<Rect>, mut rect: Rect) {
    let size = |rect: Rect| i64::from(rect.w) * i64::from(rect.h);
    let joins = |one: Rect, other: Rect| size(one.union(other)) <= size(one) + size(other) + CHEAP;
    while let Some(index) = dirty.iter().position(|&other| joins(rect, other)) {
        rect = rect.union(dirty.swap_remove(index));
    }
    dirty.push(rect);
}
