//! What the player has chosen to see.

use crate::DVec2;
use crate::engine::timeline::{Kind, Watched, key_of};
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
    Values = NO_TAB + 1,
}

/// A link has a tab's number, or else this.
const NO_TAB: isize = 4;
pub const TABS: [Tab; 5] = [Tab::Numbers, Tab::Values, Tab::Plots, Tab::Sliders, Tab::Tools];
/// How many named numbers are plotted at once.
pub const MOST_PLOTTED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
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
    /// The keys of the named numbers to plot, and of the named body to follow. The newest is last.
    pub picked: Vec<String>,
    /// The selected value's place in the list.
    pub value: usize,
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
            picked: Vec::new(),
            value: 0,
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

    pub fn pick(&mut self, name: &str) {
        let key = key_of(name);
        self.picked.retain(|other| *other != key);
        self.picked.push(key);
    }

    /// Those of `values` that have been picked, newest first.
    fn picked_among<'a>(&self, values: &'a [Watched]) -> impl Iterator<Item = &'a Watched> {
        self.picked.iter().rev().filter_map(|key| values.iter().find(|value| value.key == *key))
    }

    pub fn plotted<'a>(&self, values: &'a [Watched]) -> Vec<&'a Watched> {
        let numbers = self.picked_among(values).filter(|value| value.is_number());
        let mut plotted: Vec<_> = numbers.take(MOST_PLOTTED).collect();
        plotted.reverse();
        plotted
    }

    pub fn named_body<'a>(&self, values: &'a [Watched]) -> Option<&'a Watched> {
        self.picked_among(values).find(|value| value.kind == Kind::Body)
    }

    /// The keys of the values that are being plotted or followed.
    pub fn on_show(&self, values: &[Watched]) -> Vec<String> {
        let shown = self.plotted(values).into_iter().chain(self.named_body(values));
        shown.map(|value| value.key.clone()).collect()
    }

    /// Plots a number or follows a body, or else stops doing so.
    pub fn switch_value(&mut self, value: &Watched, values: &[Watched]) {
        self.picked = self.on_show(values);
        match self.picked.iter().position(|key| *key == value.key) {
            Some(index) => drop(self.picked.remove(index)),
            None => self.picked.push(value.key.clone()),
        }
        self.picked = self.on_show(values);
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

    /// As a link has them. The views have fields of their own.
    pub(super) fn fields(&self) -> [(&'static str, Option<Vec<f64>>); 10] {
        let one = |number: f64| Some(vec![number]);
        [
            ("span", one(self.seconds())),
            ("zoom", one(ZOOMS[self.zoom])),
            ("more", one(self.more_tools.into())),
            ("tab", one(self.tab.map_or(NO_TAB, |tab| tab as isize) as f64)),
            ("slider", one(self.slider as f64)),
            ("value", one(self.value as f64)),
            ("top_slider", one(self.first_slider as f64)),
            ("axis", self.axis.and_then(|axis| one(axis as f64))),
            ("side_by_side", self.side_by_side.and_then(|on| one(on.into()))),
            ("ruler", self.ruler.map(|[from, to]| vec![from.x, from.y, to.x, to.y])),
        ]
    }

    pub(super) fn set_field(&mut self, name: &str, numbers: &[f64]) {
        let place_in = |list: &[f64], number| list.iter().position(|&it| it == number).unwrap_or(0);
        match (name, numbers) {
            ("span", &[seconds]) => self.span = place_in(&SPANS, seconds),
            ("zoom", &[times]) => self.zoom = place_in(&ZOOMS, times),
            ("more", &[on]) => self.more_tools = on != 0.0,
            ("tab", &[index]) => {
                self.tab = TABS.into_iter().find(|&it| it as isize == index as isize)
            }
            ("value", &[index]) => self.value = index as usize,
            ("slider", &[index]) => self.slider = index as usize,
            ("top_slider", &[index]) => self.first_slider = index as usize,
            ("axis", &[axis]) => self.axis = Some((axis as usize).min(1)),
            ("side_by_side", &[on]) => self.side_by_side = Some(on != 0.0),
            ("ruler", &[x1, y1, x2, y2]) => {
                self.ruler = Some([DVec2::new(x1, y1), DVec2::new(x2, y2)]);
            }
            _ => {}
        }
    }
}
