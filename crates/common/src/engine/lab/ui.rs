//! A part of the view that is being drawn, and the ways to cut an area up.

use super::theme::Theme;
pub use super::theme::{GAP, SMALL_GAP};
use crate::engine::picture::{Align, Area, Layer, Shape, Style};
use crate::{Color, DVec2};

/// Between the edge of a card or a button and its text.
pub const PADDING: f64 = 8.0;
const TAG_PADDING: DVec2 = DVec2::new(4.0, 1.0);
/// Where a tag may go if its place is taken, in its own heights from there.
const TAG_SHIFTS: [(f64, f64); 7] =
    [(0.0, 0.0), (0.0, -1.0), (0.0, 1.0), (-2.0, 0.0), (2.0, 0.0), (0.0, -2.0), (0.0, 2.0)];

pub struct Ui {
    pub theme: Theme,
    /// Whether to leave out what is only there for looks.
    pub is_low_detail: bool,
    pub area: Area,
    shapes: Vec<Shape>,
    /// These go over the shapes, and keep clear of each other.
    tags: Vec<(Area, String, Style)>,
    minor_tags: Vec<(Area, String, Style)>,
}

impl Ui {
    pub fn new(theme: Theme, area: Area) -> Ui {
        Ui {
            theme,
            is_low_detail: false,
            area,
            shapes: Vec::new(),
            tags: Vec::new(),
            minor_tags: Vec::new(),
        }
    }

    pub fn finish(mut self) -> Layer {
        for tag in std::mem::take(&mut self.minor_tags) {
            if self.is_free(tag.0) {
                self.tags.push(tag);
            }
        }
        for (area, text, style) in std::mem::take(&mut self.tags) {
            self.fill(area, self.theme.colors.card);
            self.text(&text, area, style.aligned(Align::Centre));
        }
        Layer::within(self.area, self.shapes)
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        self.add(Shape::Fill(area, color));
    }

    pub fn outline(&mut self, area: Area, width: f64, color: Color) {
        self.shapes.extend(Shape::outline(area, width, color));
    }

    pub fn dot(&mut self, at: DVec2, radius: f64, color: Color) {
        self.add(Shape::Dot { at, radius, color });
    }

    pub fn line(&mut self, points: Vec<DVec2>, width: f64, color: Color) {
        self.add(Shape::Line { points, width, color });
    }

    /// One line, half-way down `area`. It is made smaller to fit, and as a last resort cut short.
    pub fn text(&mut self, text: &str, area: Area, style: Style) {
        let (mut text, mut style) = (text.to_string(), style);
        if style.width(&text) > area.w {
            style.size = style.squeezed(&text, area.w).size.max(self.theme.sizes.least);
            text = cut_short(text, style, area.w);
        }
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre().x,
            Align::Right => area.right(),
        };
        self.add(Shape::text(text, x, area.centre().y - style.size / 2.0, style));
    }

    /// Words on a card of their own, as near to `centre` as the ui and the other tags allow.
    pub fn tag(&mut self, text: String, centre: DVec2, style: Style) {
        let centre = self.tag_area(&text, centre, style).centre();
        let mut places = TAG_SHIFTS.into_iter().map(|shift| {
            let shift = DVec2::from(shift) * (style.size + 2.0 * TAG_PADDING.y + 1.0);
            self.tag_area(&text, centre + shift, style)
        });
        if let Some(area) = places.find(|&area| self.is_free(area)) {
            self.tags.push((area, text, style));
        }
    }

    /// A tag that is never moved, and is left out if any other needs its place.
    pub fn minor_tag(&mut self, text: String, centre: DVec2, style: Style) {
        self.minor_tags.push((self.tag_area(&text, centre, style), text, style));
    }

    fn tag_area(&self, text: &str, centre: DVec2, style: Style) -> Area {
        let size = DVec2::new(style.width(text), style.size) + 2.0 * TAG_PADDING;
        let size = size.min(self.area.size());
        let last_corner = self.area.corner() + self.area.size() - size;
        let corner = (centre - size / 2.0).min(last_corner).max(self.area.corner());
        Area::new(corner.x, corner.y, size.x, size.y)
    }

    fn is_free(&self, area: Area) -> bool {
        !self.tags.iter().any(|(taken, ..)| overlap(*taken, area))
    }
}

fn cut_short(mut text: String, style: Style, width: f64) -> String {
    if style.width(&text) <= width {
        return text;
    }
    let mut room = width - style.width("…");
    text.retain(|letter| {
        room -= style.width(letter.encode_utf8(&mut [0; 4]));
        room >= 0.0
    });
    text + "…"
}

pub fn overlap(a: Area, b: Area) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

pub fn square(centre: DVec2, radius: f64) -> Area {
    Area::new(centre.x, centre.y, 0.0, 0.0).grown(radius)
}

/// Without the padding at its left and right.
pub fn padded(area: Area) -> Area {
    Area { x: area.x + PADDING, w: area.w - 2.0 * PADDING, ..area }
}

/// Each of these takes a piece off one side of `rest`, and returns the piece.
pub fn cut_top(rest: &mut Area, h: f64) -> Area {
    let piece = Area { h, ..*rest };
    (rest.y, rest.h) = (rest.y + h, rest.h - h);
    piece
}

pub fn cut_bottom(rest: &mut Area, h: f64) -> Area {
    rest.h -= h;
    Area { y: rest.bottom(), h, ..*rest }
}

pub fn cut_left(rest: &mut Area, w: f64) -> Area {
    let piece = Area { w, ..*rest };
    (rest.x, rest.w) = (rest.x + w, rest.w - w);
    piece
}

pub fn cut_right(rest: &mut Area, w: f64) -> Area {
    rest.w -= w;
    Area { x: rest.right(), w, ..*rest }
}

/// The point that is `share` of the way along a track.
pub fn point_on(track: Area, share: f64) -> DVec2 {
    DVec2::new(track.x + track.w * share.clamp(0.0, 1.0), track.centre().y)
}

pub fn share_of(track: Area, point: DVec2) -> f64 {
    ((point.x - track.x) / track.w).clamp(0.0, 1.0)
}
