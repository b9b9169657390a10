//! What a lesson gives to `common`.

use crate::body::Body;
use crate::frame::Frame;
use crate::screen::Screen;
use crate::settings::Setting;
use crate::sound::Sound;
use crate::value::Value;
use crate::{DVec2, Rect};

pub(crate) const DEFAULT_TITLE: &str = "My game";
pub(crate) const PIXELS: &str = "px";
pub(crate) const DEFAULT_SIZE: (i32, i32) = (640, 480);

/// A game. Only `new`, `update` and `draw` must be written.
///
/// Keep everything that changes inside the value, and read nothing but the [`Frame`], which has
/// the random numbers too. The same seed, keys and settings then give the same game, which is what
/// lets the lab rewind it and a replay repeat it.
pub trait Lesson: Clone + 'static {
    /// The window's title. A replay names its game by it.
    const TITLE: &'static str = DEFAULT_TITLE;
    /// The width and height of the picture, in pixels.
    const SIZE: (i32, i32) = DEFAULT_SIZE;
    /// Updates a second, unless the setting `fps` says otherwise.
    const FPS: f64 = 60.0;
    /// The controls, shown under the picture and by `--help`.
    const KEYS: &'static str = "";
    /// The numbers that `--set`, replays and the lab's sliders may change.
    const SETTINGS: &'static [Setting] = &[];
    /// What the velocity is measured in.
    const UNITS: Units = Units::PerFrame;
    /// What a position is measured in, such as "m". `to_screen` says where it is drawn.
    const LENGTH_UNIT: &'static str = PIXELS;
    /// Whether the loop waits for the clock. Without it, it runs as fast as the computer can.
    const CLOCK: bool = true;
    /// Whether a click on the game closes the window, while the lab is closed. Where a click
    /// would not, a control in `KEYS` that says both "click" and "close" is hidden.
    const CLICK_CLOSES: bool = false;

    /// The game as it starts.
    fn new(frame: &Frame) -> Self;

    /// Moves the game on by one frame.
    fn update(&mut self, frame: &Frame);

    /// Draws the game as it is now.
    fn draw(&self, screen: &mut Screen);

    /// The thing that F3, the lab and the trace watch.
    fn body(&self) -> Body {
        Body::at(DVec2::ZERO)
    }

    /// More to watch: up to 16 numbers, texts and bodies, with the same names on every frame.
    fn values(&self) -> Vec<Value> {
        Vec::new()
    }

    /// Where a position in the game is drawn. For a camera, or a y that points up.
    fn to_screen(&self, position: DVec2) -> DVec2 {
        position
    }

    /// The collision boxes, on the screen. If there are none, the lab outlines what is drawn.
    fn boxes(&self) -> Vec<Rect> {
        Vec::new()
    }

    /// The sounds that the last update made.
    fn sounds(&self) -> Vec<Sound> {
        Vec::new()
    }

    /// The sound to play over and over just now, or `None` for silence.
    fn background_music(&self) -> Option<Sound> {
        None
    }

    /// The score. A game that has one gets a high score, and a `score` column in its trace.
    fn score(&self) -> Option<u32> {
        None
    }

    /// Whether the game has ended, which is when the high score is saved.
    fn is_over(&self) -> bool {
        false
    }
}

/// What a lesson counts time in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Units {
    /// Velocity is in pixels (or `LENGTH_UNIT`) per frame.
    PerFrame,
    /// Velocity is in pixels (or `LENGTH_UNIT`) per second.
    PerSecond,
}
