//! What the player has chosen to see.

use crate::DVec2;
use anyhow::{Result, bail};
use language::tr;

/// The things that can be switched on and off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    Path,
    Arrows,
    Boxes,
    Numbers,
    Plots,
    Grid,
    Ruler,
    Heights,
    Acceleration,
    Components,
    Zoom,
}

/// Their names for `--show` and `--hide`, in the same order.
const VIEW_NAMES: [&str; 11] = [
    "path",
    "arrows",
    "boxes",
    "numbers",
    "plots",
    "grid",
    "ruler",
    "heights",
    "acceleration",
    "components",
    "zoom",
];
const SHOWN_AT_FIRST: [Show; 4] = [Show::Path, Show::Arrows, Show::Numbers, Show::Plots];

/// The seconds that the plots can span.
const SPANS: [f64; 3] = [2.0, 5.0, 12.0];
const ZOOMS: [f64; 2] = [4.0, 12.0];

/// The panels that take turns on a small screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Numbers,
    Plots,
    Sliders,
    Tools,
}

pub const TABS: [Tab; 4] = [Tab::Numbers, Tab::Plots, Tab::Sliders, Tab::Tools];

const RULER_NAMES: [[&str; 2]; 2] = [["ruler_x1", "ruler_y1"], ["ruler_x2", "ruler_y2"]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    shown: [bool; VIEW_NAMES.len()],
    span: usize,
    zoom: usize,
    /// 0 for x and 1 for y. Until the player picks one, the plots follow the one that moves.
    pub axis: Option<usize>,
    /// Until the player says, a race is side by side if its worlds differ.
    pub side_by_side: Option<bool>,
    pub more_tools: bool,
    /// With none, the game has the panel's room.
    pub tab: Option<Tab>,
    /// The ruler's ends, in the lesson's coordinates.
    pub ruler: Option<[DVec2; 2]>,
    pub slider: usize,
    /// The slider in the top row, when there are more sliders than rows.
    pub first_slider: usize,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            shown: std::array::from_fn(|n| SHOWN_AT_FIRST.iter().any(|&show| show as usize == n)),
            span: 0,
            zoom: 0,
            axis: None,
            side_by_side: None,
            more_tools: false,
            tab: Some(Tab::Numbers),
            ruler: None,
            slider: 0,
            first_slider: 0,
        }
    }
}

impl Choices {
    pub fn shows(&self, what: Show) -> bool {
        self.shown[what as usize]
    }

    /// Zoom goes through each of its strengths before it goes off.
    pub fn switch(&mut self, what: Show) {
        if what == Show::Zoom && self.shows(what) {
            self.zoom = (self.zoom + 1) % ZOOMS.len();
            self.shown[what as usize] = self.zoom != 0;
            return;
        }
        self.shown[what as usize] ^= true;
        if what == Show::Ruler {
            self.ruler = None;
        }
    }

    pub fn set_view(&mut self, name: &str, shown: bool) -> Result<()> {
        let is_it = |view: &&str| view.eq_ignore_ascii_case(name.trim());
        let Some(index) = VIEW_NAMES.iter().position(is_it) else {
            let views = VIEW_NAMES.join(", ");
            bail!(tr!("there is no view `{name}`; the views are {views}", name, views));
        };
        self.shown[index] = shown;
        Ok(())
    }

    /// The names of the views that the player has switched on, or else off.
    pub fn views_switched(&self, on: bool) -> Vec<String> {
        let at_first = Choices::default().shown;
        let switched = (0..VIEW_NAMES.len()).filter(|&n| self.shown[n] == on && at_first[n] != on);
        switched.map(|n| VIEW_NAMES[n].to_string()).collect()
    }

    pub fn seconds(&self) -> f64 {
        SPANS[self.span]
    }

    pub fn next_span(&mut self) {
        self.span = (self.span + 1) % SPANS.len();
    }

    pub fn zoom(&self) -> f64 {
        if self.shows(Show::Zoom) { ZOOMS[self.zoom] } else { 1.0 }
    }

    pub fn as_numbers(&self) -> Vec<(&'static str, f64)> {
        let mut all: Vec<_> = VIEW_NAMES.into_iter().zip(self.shown.map(f64::from)).collect();
        all.extend([
            ("span", self.span as f64),
            ("zoom_level", self.zoom as f64),
            ("more_tools", self.more_tools.into()),
            ("tab", self.tab.map_or(TABS.len(), |tab| tab as usize) as f64),
            ("setting", self.slider as f64),
            ("first_setting", self.first_slider as f64),
        ]);
        all.extend(self.axis.map(|axis| ("axis", axis as f64)));
        all.extend(self.side_by_side.map(|apart| ("side_by_side", apart.into())));
        for (names, end) in RULER_NAMES.into_iter().zip(self.ruler.into_iter().flatten()) {
            all.extend(names.into_iter().zip(end.to_array()));
        }
        all
    }

    /// Takes back one of `as_numbers`.
    pub fn restore(&mut self, name: &str, value: f64) {
        let (is_on, number) = (value != 0.0, value as usize);
        match name {
            "span" => self.span = number.min(SPANS.len() - 1),
            "zoom_level" => self.zoom = number.min(ZOOMS.len() - 1),
            "more_tools" => self.more_tools = is_on,
            "tab" => self.tab = TABS.get(number).copied(),
            "setting" => self.slider = number,
            "first_setting" => self.first_slider = number,
            "axis" => self.axis = Some(number.min(1)),
            "side_by_side" => self.side_by_side = Some(is_on),
            _ => {}
        }
        if let Some(index) = VIEW_NAMES.iter().position(|&view| view == name) {
            self.shown[index] = is_on;
        }
        if let Some(n) = RULER_NAMES.as_flattened().iter().position(|&end| end == name) {
            self.ruler.get_or_insert_default()[n / 2][n % 2] = value;
        }
    }
}
