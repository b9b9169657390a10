//! The buttons that switch views and tools: their labels, their rows and their picture.

use super::choices::{Choices, Show, TABS, Tab};
use super::command::Command;
use super::keys::Action::{self, Do, Switch};
use super::keys::key_for;
use super::layout::SMALL_GAP;
use super::theme::Theme;
use super::ui::{Ui, cut_left, cut_right, cut_top};
use crate::keyboard::{Key, Keys};
use crate::picture::{Align, Area};
use language::tr;

type Rows = &'static [&'static [Action]];

const VIEWS: Rows = &[
    &[Switch(Show::Path), Switch(Show::Arrows), Switch(Show::Boxes)],
    &[Switch(Show::Numbers), Switch(Show::Plots), Action::MoreTools],
    &[Action::Axis, Action::Span],
];

const MORE_TOOLS: Rows = &[
    &[Switch(Show::Grid), Switch(Show::Ruler), Switch(Show::Heights)],
    &[Switch(Show::Components), Switch(Show::Zoom)],
    &[Switch(Show::Acceleration), Action::Projector],
    &[Action::SideBySide],
];

/// A small screen has no keyboard, and no room for these anywhere else.
const TOOLS_TAB: Rows = &[
    &[
        Switch(Show::Path),
        Switch(Show::Arrows),
        Switch(Show::Boxes),
        Switch(Show::Grid),
        Switch(Show::Ruler),
    ],
    &[Switch(Show::Heights), Switch(Show::Components), Switch(Show::Acceleration)],
    &[Action::Axis, Action::Span, Switch(Show::Zoom), Action::Projector],
    &[Do(Command::Speed(-1)), Do(Command::Speed(1)), Do(Command::Restart), Action::SideBySide],
];

pub struct Button {
    pub action: Action,
    pub area: Area,
    pub label: String,
    pub is_on: bool,
}

impl Button {
    pub fn new(action: Action, area: Area, label: &str) -> Button {
        Button { action, area, label: label.to_string(), is_on: false }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let colors = ui.theme.colors;
        let (ground, ink) =
            if self.is_on { (colors.dim, colors.card) } else { (colors.card, colors.ink) };
        ui.fill(self.area, ground);
        let style = ui.theme.control().colored(ink).aligned(Align::Centre);
        ui.text(&self.label, self.area.grown(-2.0), style);
    }
}

/// What the buttons need to know, to say whether they are on.
pub struct ButtonBuilder<'a> {
    pub theme: Theme,
    pub choices: &'a Choices,
    pub axis: usize,
    pub projector: bool,
    /// Nothing, if this is not a race.
    pub side_by_side: Option<bool>,
    /// A label begins with its key, unless the game has taken that key. A small screen shows none.
    pub games_keys: Option<Keys>,
}

impl ButtonBuilder<'_> {
    /// Takes its rows off the top of `rest`.
    pub fn views(&self, rest: &mut Area) -> Vec<Button> {
        let more = if self.choices.more_tools { MORE_TOOLS } else { &[] };
        self.rows(VIEWS.iter().chain(more), rest, self.theme.sizes.button)
    }

    pub fn tools_tab(&self, mut area: Area) -> Vec<Button> {
        let most = (area.h + SMALL_GAP) / TOOLS_TAB.len() as f64 - SMALL_GAP;
        self.rows(TOOLS_TAB.iter(), &mut area, most.min(self.theme.sizes.button + SMALL_GAP))
    }

    pub fn tabs(&self, mut area: Area) -> Vec<Button> {
        let close =
            Button::new(Do(Command::Lab), cut_right(&mut area, self.theme.sizes.button), "✕");
        cut_right(&mut area, SMALL_GAP);
        self.row(&TABS.map(Action::OpenTab), area).into_iter().chain([close]).collect()
    }

    fn rows<'r>(
        &self,
        rows: impl Iterator<Item = &'r &'r [Action]>,
        rest: &mut Area,
        height: f64,
    ) -> Vec<Button> {
        let mut buttons = Vec::new();
        for actions in rows {
            let row = self.row(actions, Area { h: height, ..*rest });
            cut_top(rest, if row.is_empty() { 0.0 } else { height + SMALL_GAP });
            buttons.extend(row);
        }
        buttons
    }

    /// Each button's share of the row follows the width of its label, in any language.
    fn row(&self, actions: &[Action], mut area: Area) -> Vec<Button> {
        let mut buttons: Vec<_> =
            actions.iter().filter_map(|&action| self.button(action)).collect();
        let style = self.theme.control();
        let wanted = |button: &Button| style.width(&button.label) + style.size;
        let room = area.w + SMALL_GAP - SMALL_GAP * buttons.len() as f64;
        let scale = room / buttons.iter().map(wanted).sum::<f64>();
        for button in &mut buttons {
            button.area = cut_left(&mut area, wanted(button) * scale);
            cut_left(&mut area, SMALL_GAP);
        }
        buttons
    }

    fn button(&self, action: Action) -> Option<Button> {
        let (axis, seconds) = (["x", "y"][self.axis], self.choices.seconds());
        let (name, is_on) = match action {
            Switch(view) => (self.name_of(view), self.choices.shows(view)),
            Action::Axis => (tr!("axis: {axis}", axis), false),
            Action::Span => (tr!("span: {seconds} s", seconds), false),
            Action::MoreTools => (tr!("more"), self.choices.more_tools),
            Action::Projector => (tr!("projector"), self.projector),
            Action::SideBySide => (tr!("side by side"), self.side_by_side?),
            Action::OpenTab(tab) => (name_of_tab(tab), self.choices.tab == Some(tab)),
            Do(Command::Speed(-1)) => (tr!("slower"), false),
            Do(Command::Speed(1)) => (tr!("faster"), false),
            Do(Command::Restart) => (tr!("restart"), false),
            _ => return None,
        };
        Some(Button { action, area: Area::default(), label: self.with_key(action, name), is_on })
    }

    pub fn with_key(&self, action: Action, name: String) -> String {
        let is_ours = |&key: &Key| self.games_keys.is_some_and(|keys| !keys.contains(key));
        match key_for(action).map(Key::from).filter(is_ours).and_then(Key::name) {
            Some(key) => format!("{} {name}", key.to_uppercase()),
            None => name,
        }
    }

    fn name_of(&self, view: Show) -> String {
        let zoom = self.choices.zoom();
        match view {
            Show::Path => tr!("path"),
            Show::Arrows => tr!("arrows"),
            Show::Boxes => tr!("boxes"),
            Show::Numbers => tr!("numbers"),
            Show::Plots => tr!("plots"),
            Show::Grid => tr!("grid"),
            Show::Ruler => tr!("ruler"),
            Show::Heights => tr!("heights"),
            Show::Acceleration => tr!("acceleration"),
            Show::Components => tr!("components"),
            Show::Zoom => tr!("zoom {zoom}×", zoom),
        }
    }
}

fn name_of_tab(tab: Tab) -> String {
    match tab {
        Tab::Numbers => tr!("numbers"),
        Tab::Plots => tr!("plots"),
        Tab::Sliders => tr!("sliders"),
        Tab::Tools => tr!("tools"),
    }
}
