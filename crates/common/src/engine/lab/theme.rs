//! The lab's colours and sizes: for a desk, for a projector, and for a small screen.
//!
//! Position, velocity and acceleration keep their hues everywhere, and always have their name or
//! letter beside them.

use crate::Color;
use crate::engine::picture::Style;

#[derive(Clone, Copy, PartialEq)]
pub struct Colors {
    pub background: Color,
    pub card: Color,
    pub rule: Color,
    pub ink: Color,
    pub dim: Color,
    /// The path from before a change.
    pub old: Color,
    /// The second program of a race.
    pub follower: Color,
    pub position: Color,
    pub velocity: Color,
    pub acceleration: Color,
    /// A named number.
    pub value: Color,
}

const DARK: Colors = Colors {
    background: Color::RGB(22, 25, 34),
    card: Color::RGB(38, 43, 57),
    rule: Color::RGB(78, 86, 108),
    ink: Color::RGB(244, 246, 250),
    dim: Color::RGB(182, 189, 204),
    old: Color::RGB(140, 146, 160),
    follower: Color::RGB(110, 240, 190),
    position: Color::RGB(240, 120, 220),
    velocity: Color::RGB(255, 176, 32),
    acceleration: Color::RGB(120, 210, 255),
    value: Color::RGB(250, 240, 140),
};

const LIGHT: Colors = Colors {
    background: Color::RGB(226, 229, 236),
    card: Color::RGB(255, 255, 255),
    rule: Color::RGB(160, 166, 180),
    ink: Color::RGB(0, 0, 0),
    dim: Color::RGB(48, 52, 64),
    old: Color::RGB(96, 100, 112),
    follower: Color::RGB(0, 104, 72),
    position: Color::RGB(168, 0, 136),
    velocity: Color::RGB(160, 68, 0),
    acceleration: Color::RGB(0, 76, 176),
    value: Color::RGB(88, 32, 176),
};

/// A game may have any colours, so a mark on it is bright, with an edge of this `background`.
pub const ON_GAME: Colors = DARK;

/// The heights of lines of text, and of other things that grow with them.
#[derive(Clone, Copy, PartialEq)]
pub struct Sizes {
    /// Text that is too wide is made smaller, but never smaller than this.
    pub least: f64,
    pub small: f64,
    /// On buttons and sliders.
    pub control: f64,
    pub normal: f64,
    pub large: f64,
    /// The height of a button.
    pub button: f64,
    /// How many times thicker than at a desk the lines and dots are.
    pub stroke: f64,
    pub longest_arrow: f64,
}

pub const DESK: Sizes = Sizes {
    least: 11.0,
    small: 17.0,
    control: 19.0,
    normal: 19.0,
    large: 22.0,
    button: 30.0,
    stroke: 1.0,
    longest_arrow: 120.0,
};

pub const PROJECTOR: Sizes = Sizes {
    least: 20.0,
    small: 23.0,
    control: 23.0,
    normal: 27.0,
    large: 30.0,
    button: 34.0,
    stroke: 1.8,
    longest_arrow: 140.0,
};

/// For a phone, or a small page.
pub const COMPACT: Sizes = Sizes {
    least: 12.0,
    small: 14.0,
    control: 16.0,
    normal: 16.0,
    large: 18.0,
    button: 28.0,
    stroke: 0.8,
    longest_arrow: 56.0,
};

pub const GAP: f64 = 10.0;
pub const SMALL_GAP: f64 = 4.0;
const LINE_GAP: f64 = 4.0;
/// The least that a finger can hit, each way.
const FINGER: f64 = 44.0;
/// The part of a slider's row that is under its name.
pub const TRACK_ROOM: f64 = 26.0;

impl Sizes {
    pub fn for_finger(self) -> Sizes {
        Sizes { button: FINGER, ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    pub colors: Colors,
    pub sizes: Sizes,
}

impl Theme {
    pub fn new(projector: bool, sizes: Sizes) -> Theme {
        Theme { colors: if projector { LIGHT } else { DARK }, sizes }
    }

    pub fn with_text_scaled(self, by: f64) -> Theme {
        let Sizes { small, normal, large, .. } = self.sizes;
        let [small, normal, large] = [small, normal, large].map(|size| (size * by).floor());
        Theme { sizes: Sizes { small, normal, large, ..self.sizes }, ..self }
    }

    /// With its text as large as fits on lines that are this far apart.
    pub fn with_line(self, line: f64) -> Theme {
        let normal = (line - LINE_GAP).round().max(self.sizes.least);
        let mut theme = self.with_text_scaled(normal / self.sizes.normal);
        let Sizes { least, small, control, .. } = theme.sizes;
        theme.sizes =
            Sizes { small: small.max(least), control: control.min(normal), normal, ..theme.sizes };
        theme
    }

    pub fn least(&self) -> Style {
        Style::new(self.sizes.least, self.colors.dim)
    }

    /// For the word under a button's sign.
    pub fn caption(&self) -> Style {
        Style::new(self.sizes.least.max(self.sizes.small - LINE_GAP), self.colors.dim)
    }

    pub fn small(&self) -> Style {
        Style::new(self.sizes.small, self.colors.dim)
    }

    pub fn control(&self) -> Style {
        Style::new(self.sizes.control, self.colors.ink)
    }

    pub fn normal(&self) -> Style {
        Style::new(self.sizes.normal, self.colors.ink)
    }

    pub fn large(&self) -> Style {
        Style::new(self.sizes.large, self.colors.ink)
    }

    /// From one line of normal text to the next.
    pub fn line(&self) -> f64 {
        self.sizes.normal + LINE_GAP
    }

    /// The height of a button that has a word under its sign.
    pub fn time_button(&self) -> f64 {
        self.sizes.button.max(self.sizes.control + self.sizes.least + 2.0 * LINE_GAP)
    }

    /// From one slider in a tab to the next.
    pub fn slider_pitch(&self) -> f64 {
        self.sizes.button.max(self.sizes.control + TRACK_ROOM - LINE_GAP) + SMALL_GAP
    }
}
