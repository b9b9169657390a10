//! Finds the patches of the canvas that need painting again.
//!
//! With the lab open, things change at both ends of the picture and most of it stays still. A
//! browser with no graphics card is too slow to paint one rectangle round them all.

use super::placing::Placing;
use crate::Rect;
use crate::picture::{Shape, View};

/// Two patches become one if that paints no more than this many extra pixels.
const CHEAP: i64 = 100 * 100;

/// There are none to give if the whole picture must be painted.
pub fn changed(view: &View, old: &View, zoom: f64) -> Option<Vec<Rect>> {
    let plan = |view: &View| (view.size, view.background, view.ground, view.layers.len());
    if plan(view) != plan(old) {
        return None;
    }
    let mut patches = Vec::new();
    for (layer, old) in view.layers.iter().zip(&old.layers) {
        let placings = [Placing::of(layer, zoom), Placing::of(old, zoom)];
        if placings[0] != placings[1] {
            placings.iter().flatten().for_each(|placing| add(&mut patches, placing.clip));
        } else if let Some(placing) = placings[0] {
            let shapes = differing(&layer.shapes, &old.shapes).into_iter();
            shapes.filter_map(|shape| placing.reach(shape)).for_each(|it| add(&mut patches, it));
        }
    }
    Some(patches)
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

fn add(patches: &mut Vec<Rect>, mut patch: Rect) {
    let size = |rect: Rect| i64::from(rect.w) * i64::from(rect.h);
    let joins = |one: Rect, other: Rect| size(one | other) <= size(one) + size(other) + CHEAP;
    while let Some(index) = patches.iter().position(|&other| joins(patch, other)) {
        patch = patch | patches.swap_remove(index);
    }
    patches.push(patch);
}
