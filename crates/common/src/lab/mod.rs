//! The lab: all that is drawn over and around the game, and its keys and mouse.
//!
//! It reads the timeline and never changes it. What it wants changed, it returns as a `Command`.

mod command;
mod controls;
mod layout;
mod numbers;
mod overlay;
mod path;
mod plots;
mod sliders;
pub mod theme;
mod transport;
mod view;

pub use command::{Command, KEY_HELP, LAB_KEY_HELP};

use crate::DVec2;
use crate::blueprint::Blueprint;
use crate::picture::Shape;
use anyhow::{Context, Result};
use language::tr;
use layout::Layout;
use path::Path;

/// The things that can be switched off, in the order of their keys, 1 to 5.
#[derive(Clone, Copy)]
enum Show {
    Path,
    Arrows,
    Boxes,
    Numbers,
    Plots,
}

const VIEW_NAMES: [&str; 5] = ["path", "arrows", "boxes", "numbers", "plots"];

/// The seconds that the plots can span.
const SPANS: [f64; 3] = [2.0, 5.0, 12.0];

/// What the player has chosen to see.
#[derive(Clone, Copy)]
struct Choices {
    shown: [bool; 5],
    /// 0 for x and 1 for y.
    axis: usize,
    /// Until the player picks an axis, the plots follow the one that moves.
    axis_is_chosen: bool,
    span: usize,
    setting: usize,
    /// The setting in the top row, when there are more settings than rows.
    first_setting: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Timeline,
    Slider(usize),
}

/// What the session is doing, for the lab to show.
#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub paused: bool,
    /// A power of two.
    pub speed: i32,
    pub muted: bool,
    pub high_score: u32,
}

pub struct Lab {
    pub open: bool,
    pub projector: bool,
    /// F3.
    pub debug: bool,
    pub path: Path,
    /// Where a script's mouse is. The real one is drawn by the system.
    pub pointer: Option<DVec2>,
    blueprint: &'static Blueprint,
    choices: Choices,
    drag: Option<Drag>,
    room: Option<DVec2>,
    /// The keys under the game, which seldom change, and the `open` and status that they are for.
    strip: Vec<Shape>,
    strip_is_for: Option<(bool, Status)>,
}

impl Lab {
    pub fn new(blueprint: &'static Blueprint) -> Lab {
        let shown = [true, true, false, true, true];
        let choices = Choices {
            shown,
            axis: 1,
            axis_is_chosen: false,
            span: 0,
            setting: 0,
            first_setting: 0,
        };
        Lab {
            open: false,
            projector: false,
            debug: false,
            path: Path::default(),
            pointer: None,
            blueprint,
            choices,
            drag: None,
            room: None,
            strip: Vec::new(),
            strip_is_for: None,
        }
    }

    /// `--show` and `--hide`.
    pub fn set_view(&mut self, name: &str, shown: bool) -> Result<()> {
        let index = VIEW_NAMES.iter().position(|view| view.eq_ignore_ascii_case(name.trim()));
        let unknown = || tr!("there is no view `{name}`; the views are {}", VIEW_NAMES.join(", "));
        self.choices.shown[index.with_context(unknown)?] = shown;
        Ok(())
    }

    pub fn copy_choices(&mut self, other: &Lab) {
        (self.open, self.projector) = (other.open, other.projector);
        (self.debug, self.choices) = (other.debug, other.choices);
    }

    /// The room that the page has for the view, in CSS pixels.
    #[allow(dead_code, reason = "only the browser calls it")]
    pub fn set_room(&mut self, size: DVec2) {
        self.room = Some(size);
    }

    /// All that the player has chosen, for `restore_choice` to give to another lab.
    #[allow(dead_code, reason = "only `watch` calls it")]
    pub fn choices_to_keep(&self) -> Vec<(&'static str, f64)> {
        let Choices { shown, axis, span, setting, .. } = self.choices;
        let mut kept = vec![("open", self.open.into()), ("projector", self.projector.into())];
        kept.extend([("debug", self.debug.into()), ("span", span as f64)]);
        kept.push(("setting", setting as f64));
        kept.extend(self.choices.axis_is_chosen.then_some(("axis", axis as f64)));
        kept.extend(VIEW_NAMES.into_iter().zip(shown.map(f64::from)));
        kept
    }

    /// A name that is not known is passed over, and a value out of range is brought into it.
    #[allow(dead_code, reason = "only `watch` calls it")]
    pub fn restore_choice(&mut self, name: &str, value: f64) {
        let (is_on, number) = (value != 0.0, value as usize);
        match name {
            "open" => self.open = is_on,
            "projector" => self.projector = is_on,
            "debug" => self.debug = is_on,
            "span" => self.choices.span = number.min(SPANS.len() - 1),
            "setting" => self.choose(number.min(self.blueprint.fps_index())),
            "axis" => (self.choices.axis, self.choices.axis_is_chosen) = (number.min(1), true),
            _ => drop(self.set_view(name, is_on)),
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.blueprint.size, self.open)
    }

    fn shows(&self, what: Show) -> bool {
        self.choices.shown[what as usize]
    }
}
