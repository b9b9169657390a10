//! What the player has chosen to see.

use super::saved::Saved;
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
const SPANS: [f64; 3] = [2.0, 5.0, LONGEST_SPAN];
pub const LONGEST_SPAN: f64 = 12.0;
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

    /// Saves those that the player has changed, but for the views.
    pub fn save(&self, saved: &mut Saved) {
        for (choice, at_first) in self.numbers().into_iter().zip(Choices::default().numbers()) {
            if let (name, Some(number)) = choice
                && choice != at_first
            {
                saved.put(name, &[number]);
            }
        }
        if let Some([from, to]) = self.ruler {
            saved.put("view.ruler", &[from.x, from.y, to.x, to.y]);
        }
    }

    fn numbers(&self) -> [(&'static str, Option<f64>); 8] {
        [
            ("view.span", Some(self.seconds())),
            ("view.zoom", Some(ZOOMS[self.zoom])),
            ("view.more", Some(self.more_tools.into())),
            ("view.tab", Some(self.tab.map_or(TABS.len(), |tab| tab as usize) as f64)),
            ("view.slider", Some(self.slider as f64)),
            ("view.top_slider", Some(self.first_slider as f64)),
            ("view.axis", self.axis.map(|axis| axis as f64)),
            ("view.side_by_side", self.side_by_side.map(f64::from)),
        ]
    }

    /// What is missing, or cannot be, is as it was at first.
    pub fn restore(&mut self, saved: &Saved) {
        let index = |name| saved.number(name).map(|number| number as usize);
        let place_in =
            |list: &[f64], name| list.iter().position(|&it| Some(it) == saved.number(name));
        self.span = place_in(&SPANS, "view.span").unwrap_or(0);
        self.zoom = place_in(&ZOOMS, "view.zoom").unwrap_or(0);
        self.more_tools = saved.switch("view.more").unwrap_or(false);
        self.tab = TABS.get(index("view.tab").unwrap_or(0)).copied();
        self.slider = index("view.slider").unwrap_or(0);
        self.first_slider = index("view.top_slider").unwrap_or(0);
        self.axis = index("view.axis").map(|axis| axis.min(1));
        self.side_by_side = saved.switch("view.side_by_side");
        let ends = |[x1, y1, x2, y2]: [f64; 4]| [DVec2::new(x1, y1), DVec2::new(x2, y2)];
        self.ruler = saved.get("view.ruler").map(ends);
    }
}
