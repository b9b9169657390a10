//! The list of the score and the named values, as they are on this frame.

use super::buttons::{Button, ButtonBuilder};
use super::command::Command;
use super::keys::Action::{self, Do};
use super::track::Role;
use super::ui::{PADDING, SMALL_GAP, Ui, cut_right, cut_top, padded};
use super::units::four_figures;
use crate::engine::picture::{Align, Area};
use crate::engine::timeline::{Watched, Watcher};
use language::translated;

/// The name keeps this share of a row, however long the reading is.
const LEAST_FOR_NAME: f64 = 0.3;

#[derive(Default)]
pub struct ValueList {
    /// Over the rows. They act on the selected value.
    pub buttons: Vec<Button>,
    /// Each value that is in sight, by its place in the list.
    pub rows: Vec<(usize, Area)>,
}

impl ValueList {
    /// Takes up to `height` off the top of `rest`, but always has one row. The selected value is
    /// on the page that is shown.
    pub fn new(builder: &ButtonBuilder, rest: &mut Area, height: f64, count: usize) -> ValueList {
        if count == 0 {
            return ValueList::default();
        }
        let (row, pitch) = (builder.theme.sizes.button, builder.theme.sizes.button + SMALL_GAP);
        let on_a_page = (((height + SMALL_GAP) / pitch - 1.0) as usize).clamp(1, count);
        let selected = builder.choices.value.min(count - 1);
        let first = (selected - selected % on_a_page).min(count - on_a_page);
        let actions = [Action::NextValue, Do(Command::PreviousChange), Do(Command::NextChange)];
        let mut next_row = || Area { h: row, ..cut_top(rest, pitch) };
        let buttons = builder.row(&actions[usize::from(count == 1)..], next_row());
        ValueList { buttons, rows: (first..first + on_a_page).map(|it| (it, next_row())).collect() }
    }
}

/// With its unit. In a race, each program's reading follows its sign.
pub fn reading(value: &Watched, follower: Option<&Watcher>, length_unit: &str) -> String {
    let (own, unit) = (value.reading.shown(&four_figures), value.unit(length_unit));
    let text = match follower.and_then(|watcher| watcher.find(&value.key)) {
        Some(other) => {
            let other = other.reading.shown(&four_figures);
            format!("{}{own} {}{other} {unit}", Role::Leader.sign(), Role::Follower.sign())
        }
        None => format!("{own} {unit}"),
    };
    text.trim_end().into()
}

/// A value that is plotted or followed looks like a button that is on.
pub fn draw_row(ui: &mut Ui, area: Area, name: &str, reading: &str, is_on: bool) {
    let colors = ui.theme.colors;
    let (ground, ink) = if is_on { (colors.dim, colors.card) } else { (colors.card, colors.ink) };
    ui.fill(area, ground);
    let (style, mut rest, name) = (ui.theme.control().colored(ink), padded(area), translated(name));
    let for_name = (style.width(&name) + PADDING).min(rest.w / 2.0);
    let for_name = for_name.min(rest.w - style.width(reading)).max(rest.w * LEAST_FOR_NAME);
    let width = (style.width(reading) + 1.0).min(rest.w - for_name);
    ui.text(reading, cut_right(&mut rest, width), style.aligned(Align::Right));
    ui.text(&name, rest, style);
}
