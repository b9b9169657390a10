//! A slider for each setting: its values, its place, and its picture.

use super::choices::Choices;
use super::command::Command;
use super::layout::{SMALL_GAP, point_on};
use super::race::Games;
use super::theme::Theme;
use super::track::Role;
use super::ui::{PADDING, Ui, cut_bottom, cut_left, cut_right, cut_top, padded};
use super::units::round_step;

use crate::picture::{Align, Area};
use crate::runtime::Blueprint;
use crate::settings::{FPS, Setting};
use crate::timeline::Follower;
use language::{tr, translated};

/// A slider has about this many round values, at most.
const MOST_STEPS: f64 = 200.0;
/// So that a hand can hit 30 or 60. The keys reach the rates between.
const FPS_DRAG_STEP: f64 = 5.0;
/// The part of a row that is under its name.
const TRACK_ROOM: f64 = 26.0;
const ROW_GAP: f64 = 3.0;
const TRACK_WIDTH: f64 = 4.0;
const KNOB_RADIUS: f64 = 9.0;
const RESET_WIDTH: f64 = 40.0;
const DEFAULT_TICK: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Slider {
    pub setting: Setting,
    /// Its place among its program's settings.
    index: usize,
    /// In a race, the program that it is for, unless it is for both.
    owner: Option<Role>,
}

/// The leader's settings, and then those that are the follower's own.
pub fn list(blueprint: &Blueprint, follower: Option<&Follower>) -> Vec<Slider> {
    let leaders = blueprint.settings.iter().enumerate().map(|(index, &setting)| {
        let is_own = follower.is_some_and(|follower| !follower.plan.shared.contains(&setting.name));
        Slider { setting, index, owner: is_own.then_some(Role::Leader) }
    });
    let followers = follower.into_iter().flat_map(|follower| {
        let (settings, owner) = (&follower.plan.blueprint.settings, Some(Role::Follower));
        follower.own_settings().into_iter().map(move |index| Slider {
            setting: settings[index],
            index,
            owner,
        })
    });
    leaders.chain(followers).collect()
}

impl Slider {
    pub fn value(&self, games: Games) -> f64 {
        match games.follower.filter(|_| self.owner == Some(Role::Follower)) {
            Some(follower) => follower.setting(self.index, games.timeline),
            None => games.timeline.setting(self.index),
        }
    }

    pub fn set(&self, value: f64) -> Command {
        match self.owner {
            Some(Role::Follower) => Command::SetFollower(self.index, value),
            _ => Command::Set(self.index, value),
        }
    }

    fn step(&self) -> f64 {
        let Setting { min, max, is_whole, name, .. } = self.setting;
        if is_whole || name == FPS || min == max {
            1.0
        } else {
            round_step((max - min) / MOST_STEPS)
        }
    }

    fn snapped(&self, value: f64) -> f64 {
        let step = self.step();
        // Dividing by a whole number gives 0.3, where multiplying by 0.1 gives 0.30000000000000004.
        let steps = (value / step).round();
        let value = if step < 1.0 { steps / (1.0 / step).round() } else { steps * step };
        value.clamp(self.setting.min, self.setting.max)
    }

    pub fn nudged(&self, value: f64, steps: f64) -> f64 {
        self.snapped(value + steps * self.step())
    }

    pub fn value_at(&self, share: f64) -> f64 {
        let Setting { min, max, name, .. } = self.setting;
        let value = min + share * (max - min);
        if share == 0.0 || share == 1.0 {
            value.clamp(min, max)
        } else if name == FPS {
            self.snapped((value / FPS_DRAG_STEP).round() * FPS_DRAG_STEP)
        } else {
            self.snapped(value)
        }
    }

    pub fn share(&self, value: f64) -> f64 {
        (value - self.setting.min) / (self.setting.max - self.setting.min).max(f64::MIN_POSITIVE)
    }

    fn reading(&self, value: f64) -> String {
        match (self.setting.is_switch(), value == 0.0) {
            (true, true) => tr!("off"),
            (true, false) => tr!("on"),
            (false, _) => format!("{} {}", value as f32, translated(self.setting.unit)),
        }
    }

    fn draw(&self, ui: &mut Ui, row: Row, value: f64) {
        let (theme, colors) = (ui.theme, ui.theme.colors);
        let is_default = value == self.setting.default;
        let color = if is_default { colors.ink } else { colors.velocity };
        let (name, reading) = (self.setting.name, self.reading(value));
        let name = self.owner.map_or(name.to_string(), |owner| format!("{} {name}", owner.sign()));

        let mut line = padded(Area { h: row.area.h - TRACK_ROOM, y: row.area.y + 2.0, ..row.area });
        let mut style = theme.control().squeezed(&format!("{name} {reading}"), line.w);
        style.size = style.size.max(theme.sizes.least);
        let name_color = self.owner.map_or(colors.ink, |owner| owner.color(&colors));
        let reading_width = (style.width(&reading) + 1.0).min(line.w * 0.7);
        ui.fill(row.area, colors.card);
        let reading_style = style.colored(color).aligned(Align::Right);
        ui.text(&reading, cut_right(&mut line, reading_width), reading_style);
        ui.text(&name, line, style.colored(name_color));

        let track = row.track();
        let [knob, default] =
            [value, self.setting.default].map(|at| point_on(track, self.share(at)));
        ui.fill(track, colors.rule);
        ui.fill(Area { w: knob.x - track.x, ..track }, colors.dim);
        let tick = Area::new(default.x - 1.0, default.y - DEFAULT_TICK, 2.0, 2.0 * DEFAULT_TICK);
        ui.fill(tick, colors.dim);
        ui.dot(knob, KNOB_RADIUS, color);
        if !is_default {
            let reset = cut_bottom(&mut row.reset(), TRACK_ROOM).grown(-2.0);
            ui.fill(reset, colors.background);
            ui.text("↺", reset, theme.control().aligned(Align::Centre));
        }
    }
}

/// Where one slider is.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its place in the list of sliders.
    pub slider: usize,
    pub area: Area,
}

impl Row {
    pub fn track(&self) -> Area {
        let mut room = self.grip();
        cut_left(&mut room, PADDING + KNOB_RADIUS);
        cut_right(&mut room, KNOB_RADIUS + 1.0);
        Area { y: room.centre().y - TRACK_WIDTH / 2.0, h: TRACK_WIDTH, ..room }
    }

    /// Where a press takes hold of the knob.
    pub fn grip(&self) -> Area {
        Area { w: self.area.w - RESET_WIDTH, ..cut_bottom(&mut { self.area }, TRACK_ROOM) }
    }

    pub fn reset(&self) -> Area {
        cut_right(&mut { self.area }, RESET_WIDTH)
    }
}

/// The sliders that are in sight, and what is under them.
#[derive(Default)]
pub struct SliderList {
    pub rows: Vec<Row>,
    /// The buttons for the pages before and after, if not all the sliders fit.
    pub pager: Option<[Area; 2]>,
    help: Area,
}

impl SliderList {
    pub fn new(theme: &Theme, mut area: Area, count: usize, choices: &Choices) -> SliderList {
        let (pitch, button) =
            (theme.sizes.control + 4.0 + TRACK_ROOM + ROW_GAP, theme.sizes.button);
        let all_fit = count as f64 * pitch <= area.h;
        let shown = if all_fit { count } else { (((area.h - button) / pitch) as usize).max(1) };
        let chosen = choices.slider.min(count - 1);
        let first = choices.first_slider.clamp(chosen.saturating_sub(shown - 1), chosen);
        let row =
            |slider| Row { slider, area: Area { h: pitch - ROW_GAP, ..cut_top(&mut area, pitch) } };
        let rows = (first.min(count - shown)..).take(shown).map(row).collect();
        let pager = (!all_fit).then(|| {
            let mut buttons =
                Area { h: button, ..cut_right(&mut area, 2.0 * (RESET_WIDTH + SMALL_GAP)) };
            [(); 2].map(|()| {
                cut_right(&mut cut_left(&mut buttons, RESET_WIDTH + SMALL_GAP), RESET_WIDTH)
            })
        });
        SliderList { rows, pager, help: area }
    }

    pub fn draw(&self, ui: &mut Ui, sliders: &[Slider], chosen: usize, games: Games) {
        for &row in &self.rows {
            let slider = &sliders[row.slider];
            slider.draw(ui, row, slider.value(games));
            if row.slider == chosen {
                ui.outline(row.area, 2.0, ui.theme.colors.dim);
                self.write_help(ui, &slider.setting, (chosen + 1, sliders.len()));
            }
        }
    }

    /// The chosen setting's help, or if that does not fit, its place in the list.
    fn write_help(&self, ui: &mut Ui, setting: &Setting, (number, count): (usize, usize)) {
        let (style, mut rest) = (ui.theme.small(), self.help);
        cut_left(&mut rest, SMALL_GAP);
        let (help, default) = (translated(setting.help), setting.default);
        let help = help.trim_end_matches(['.', '。']);
        let mut lines = style.wrap(&tr!("{help}. Default: {default}", help, default), rest.w);
        let pitch = style.size + 2.0;
        if lines.len() as f64 * pitch > rest.h {
            lines = Vec::from_iter(
                self.pager.map(|_| tr!("Setting {number} of {count}", number, count)),
            );
        }
        for line in lines {
            ui.text(line.trim_end(), cut_top(&mut rest, pitch), style);
        }
    }
}
