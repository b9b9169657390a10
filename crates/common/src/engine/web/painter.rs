//! Paints a view with the strokes of the page's canvas.

use super::{font, images, imports, lines};
use crate::engine::picture::{Area, Image, Layer, Placing, Shape, Style, View, dirty_rects};
use crate::{Color, DVec2, Rect};

/// Paints `view` at `zoom` times its size. If the canvas holds `before`, only what differs.
pub fn paint(view: &View, zoom: f64, before: Option<&View>) {
    let Some(clip) = Area::sized(view.size * zoom).pixels() else { return };
    let canvas = Placing { clip, origin: DVec2::ZERO, scale: zoom };
    let patches = before.and_then(|old| dirty_rects(view, old, canvas)).unwrap_or(vec![clip]);
    let (game, ground) = view.ground;
    let layers = view.layers.iter().filter_map(|layer| Placed::new(layer, canvas, &patches));
    let layers: Vec<_> = layers.collect();

    for patch in patches {
        let game = canvas.area(game).pixels().and_then(|game| game.intersection(patch));
        if game != Some(patch) {
            fill(patch.into(), view.background);
        }
        game.inspect(|&game| fill(game.into(), ground));
        layers.iter().for_each(|layer| layer.paint_within(patch));
    }
}

/// A layer's shapes that can be seen, each with the pixels that it reaches.
struct Placed<'a> {
    placing: Placing,
    shapes: Vec<(&'a Shape, Rect)>,
}

impl Placed<'_> {
    /// There is none for a layer that is clear of all the patches.
    fn new<'a>(layer: &'a Layer, canvas: Placing, patches: &[Rect]) -> Option<Placed<'a>> {
        let is_needed = |it: &Placing| patches.iter().any(|patch| patch.has_intersection(it.clip));
        let placing = canvas.of_layer(layer).filter(is_needed)?;
        let shapes = layer.shapes.iter().filter_map(|shape| Some((shape, placing.reach(shape)?)));
        Some(Placed { placing, shapes: shapes.collect() })
    }

    fn paint_within(&self, patch: Rect) {
        let Some(Area { x, y, w, h }) = self.placing.clip.intersection(patch).map(Area::from)
        else {
            return;
        };
        imports::clip(x, y, w, h);
        for (shape, _) in self.shapes.iter().filter(|(_, reach)| reach.has_intersection(patch)) {
            paint_shape(shape, self.placing);
        }
        imports::unclip();
    }
}

fn paint_shape(shape: &Shape, placing: Placing) {
    match *shape {
        Shape::Fill(area, color) => fill(placing.area(area), color),
        Shape::Image { image, area, angle } => stamp(image, placing.area(area), angle),
        Shape::Text { ref text, at, style } => write(text, at, style, placing),
        Shape::Dot { at, radius, color } => dot(placing.point(at), radius * placing.scale, color),
        Shape::Ring { at, radius, width, color } => {
            let (DVec2 { x, y }, radius) = (placing.point(at), radius * placing.scale);
            if let Some(width) = placing.stroke(width).filter(|_| radius > 0.0) {
                imports::stroke_circle(x, y, radius, width, rgba(color));
            }
        }
        Shape::Line { ref points, width, color } => match (&points[..], placing.stroke(width)) {
            (_, None) => {}
            (&[point], Some(width)) => dot(placing.point(point), width / 2.0, color),
            (_, Some(width)) => {
                imports::stroke_line(&lines::bends(points, placing), width, rgba(color))
            }
        },
        Shape::Triangle(ref corners, color) => polygon(corners, color, placing),
        Shape::Polygon { ref corners, color } => polygon(corners, color, placing),
    }
}

fn dot(at: DVec2, radius: f64, color: Color) {
    if radius > 0.0 {
        imports::fill_circle(at.x, at.y, radius, rgba(color));
    }
}

fn polygon(corners: &[DVec2], color: Color, placing: Placing) {
    if corners.iter().all(|corner| corner.is_finite()) {
        let placed: Vec<_> = corners.iter().map(|&at| placing.point(at).to_array()).collect();
        imports::fill_polygon(&placed, rgba(color));
    }
}

/// An upright image goes on whole pixels, as a filled rectangle does.
fn stamp(image: Image, area: Area, angle: f64) {
    let is_finite = area.centre().is_finite() && angle.is_finite();
    let Some(pixels) = area.pixels().filter(|_| is_finite) else { return };
    if !images::is_readable(image) {
        return fill(area, Color::MAGENTA);
    }
    let area = if angle == 0.0 { pixels.into() } else { area };
    let flipped = |length: f64, flip: bool| if flip { -length } else { length };
    let (width, height) = (flipped(area.w, image.flip_x), flipped(area.h, image.flip_y));
    let (DVec2 { x, y }, part) = (area.centre(), image.part.as_slice().as_flattened());
    let (opacity, smooth) = (f64::from(image.opacity) / 255.0, !image.square_pixels);
    let key = image.color_key.as_slice().as_flattened();
    imports::draw_image(image.file.bytes, part, key, x, y, width, height, angle, opacity, smooth);
}

/// On whole pixels, so that edges are sharp.
fn fill(area: Area, color: Color) {
    if let Some(Area { x, y, w, h }) = area.visible_pixels().map(Area::from) {
        imports::fill_rect(x, y, w, h, rgba(color));
    }
}

fn write(text: &str, at: DVec2, style: Style, placing: Placing) {
    let size = placing.text_size(style);
    let shift = font::width(text, Style { size, ..style }) * style.align.share();
    let DVec2 { x, y } = (placing.point(at) + DVec2::new(-shift, font::ascent(size))).round();
    imports::fill_text(text, x, y, font::em(size), style.bold, rgba(style.color));
}

fn rgba(color: Color) -> u32 {
    u32::from_be_bytes([color.r, color.g, color.b, color.a])
}
