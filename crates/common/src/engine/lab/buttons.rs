//! The buttons that switch views and tools: their labels, their rows and their picture.

use super::choices::{Choices, Show, TABS, Tab};
use super::command::Command;
use super::keys::Action::{self, Do, Switch};
use super::keys::key_for;
use super::theme::Theme;
use super::ui::{SMALL_GAP, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::engine::keyboard::{Key, Keys};
use crate::engine::picture::{Align, Area, Style};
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
        Do(Command::Speed(1)),
    ],
    &[
        Switch(Show::Heights),
        Switch(Show::Components),
        Switch(Show::Acceleration),
        Switch(Show::Zoom),
    ],
    &[Action::Axis, Action::Span, Action::Projector, Action::SideBySide],
];
pub const TOOL_ROWS: usize = TOOLS_TAB.len();

pub struct Button {
    pub action: Action,
    pub area: Area,
    pub label: String,
    /// A word under a label that is only a sign.
    pub caption: Option<String>,
    pub is_on: bool,
}

impl Button {
    pub fn new(action: Action, area: Area, label: &str) -> Button {
        Button { action, area, label: label.to_string(), caption: None, is_on: false }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let colors = ui.theme.colors;
        let (ground, ink) =
            if self.is_on { (colors.dim, colors.card) } else { (colors.card, colors.ink) };
        ui.fill(self.area, ground);
        let style = ui.theme.control().colored(ink).aligned(Align::Centre);
        let mut area = Area { x: self.area.x + 2.0, w: self.area.w - 4.0, ..self.area };
        if let Some(caption) = &self.caption {
            let caption_style = ui.theme.caption().aligned(Align::Centre);
            ui.text(caption, cut_bottom(&mut area, caption_style.size + 2.0), caption_style);
        }
        ui.text(&self.label, area, Style { size: style.size.min(area.h), ..style });
    }
}

/// What the buttons need to know, to say whether they are on.
pub struct ButtonBuilder<'a> {
    pub theme: Theme,
    pub choices: &'a Choices,
    pub axis: usize,
    pub projector: bool,
    pub has_values: bool,
    /// Nothing, if this is not a race.
    pub side_by_side: Option<bool>,
    /// A label begins with its key, unless the game has taken that key. A small screen shows none.
    pub games_keys: Option<Keys>,
}

impl ButtonBuilder<'_> {
    /// Takes its rows off the top of `rest`.
    pub fn views(&self, rest: &mut Area) -> Vec<Button> {
        let more = if self.choices.more_tools { MORE_TOOLS } else { &[] };
        self.rows(VIEWS.iter().chain(more), rest)
    }

    pub fn tools_tab(&self, mut area: Area) -> Vec<Button> {
        self.rows(TOOLS_TAB.iter(), &mut area)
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
    ) -> Vec<Button> {
        let (mut buttons, height) = (Vec::new(), self.theme.sizes.button);
        for actions in rows {
            let row = self.row(actions, Area { h: height, ..*rest });
            cut_top(rest, if row.is_empty() { 0.0 } else { height + SMALL_GAP });
            buttons.extend(row);
        }
        buttons
    }

    /// Each button is at least as wide as it is high. The rest of the row is shared out by the
    /// widths of the labels, in any language.
    pub fn row(&self, actions: &[Action], mut area: Area) -> Vec<Button> {
        let mut buttons: Vec<_> =
            actions.iter().filter_map(|&action| self.button(action)).collect();
        let (style, least) = (self.theme.control(), self.theme.sizes.button);
        let wanted = |button: &Button| (style.width(&button.label) + style.size - least).max(1.0);
        let spare = area.w + SMALL_GAP - (least + SMALL_GAP) * buttons.len() as f64;
        let scale = spare / buttons.iter().map(wanted).sum::<f64>();
        for button in &mut buttons {
            button.area = cut_left(&mut area, least + wanted(button) * scale);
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
            Action::OpenTab(Tab::Values) if !self.has_values => return None,
            Action::NextValue => ("▼".into(), false),
            Do(Command::PreviousChange) => (tr!("◂ change"), false),
            Do(Command::NextChange) => (tr!("change ▸"), false),
            Action::OpenTab(tab) => (name_of_tab(tab), self.choices.tab == Some(tab)),
            Do(Command::Speed(1)) => (tr!("faster"), false),
            _ => return None,
        };
        Some(Button { is_on, ..Button::new(action, Area::default(), &self.with_key(action, name)) })
    }

    pub fn with_key(&self, action: Action, name: String) -> String {
        let is_ours = |&key: &Key| self.games_keys.is_some_and(|keys| !keys.contains(key));
        match key_for(action).map(Key::from).filter(is_ours).and_then(Key::name) {
            Some(key) => {
                format!(
                    "{} {name}",
                    crate::engine::keyboard::with_users_keys(&key.to_ascii_uppercase())
                )
            }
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
        Tab::Values => tr!("values"),
        Tab::Plots => tr!("plots"),
        Tab::Sliders => tr!("sliders"),
        Tab::Tools => tr!("tools"),
    }
}
