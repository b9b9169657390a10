//! Where the sliders are, and their picture.

use super::choices::Choices;
use super::slider::Slider;
use super::theme::{TRACK_ROOM, Theme};
use super::ui::{PADDING, SMALL_GAP, Ui, cut_bottom, cut_left, cut_right, cut_top, point_on};
use crate::engine::picture::{Align, Area};
use crate::settings::Setting;
use language::{tr, translated};

const TRACK_WIDTH: f64 = 4.0;
const KNOB_RADIUS: f64 = 9.0;
const DEFAULT_TICK: f64 = 8.0;
/// Of the button that resets a slider, and of those that turn the pages.
const BUTTON_WIDTH: f64 = 44.0;
/// Between a button's edge and what is drawn of it.
const MARGIN: f64 = 2.0;
/// In a column, the gap between rows and the room round a row's name.
const ROW_GAP: f64 = 3.0;
const NAME_PADDING: f64 = 4.0;
/// In a tab, the width of the number, in heights of small text.
const NUMBER_WIDTH: f64 = 5.4;

/// Where the parts of one slider are.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its place in the list of sliders.
    pub slider: usize,
    pub area: Area,
    name: Area,
    /// A press here lets the value be typed.
    pub number: Area,
    /// A press here moves the knob.
    pub grip: Area,
    pub reset: Area,
}

impl Row {
    /// The name and the number, above the track and the reset button.
    fn in_column(slider: usize, area: Area) -> Row {
        let mut name = area;
        let mut grip = cut_bottom(&mut name, TRACK_ROOM);
        let reset = cut_right(&mut grip, BUTTON_WIDTH);
        cut_top(&mut name, MARGIN);
        let number = cut_right(&mut name, area.w / 2.0);
        Row { slider, area, name, number, grip, reset }
    }

    /// The number and the reset button have the row's whole height, for a finger.
    fn in_tab(slider: usize, area: Area, theme: &Theme) -> Row {
        let mut name = area;
        let reset = cut_right(&mut name, BUTTON_WIDTH.min(theme.sizes.button));
        let number = cut_right(&mut name, NUMBER_WIDTH * theme.sizes.small);
        let grip = cut_bottom(&mut name, area.h - theme.sizes.control - MARGIN);
        Row { slider, area, name, number, grip, reset }
    }

    pub fn track(&self) -> Area {
        let mut room = self.grip;
        cut_left(&mut room, PADDING + KNOB_RADIUS);
        cut_right(&mut room, KNOB_RADIUS + 1.0);
        Area { y: room.centre().y - TRACK_WIDTH / 2.0, h: TRACK_WIDTH, ..room }
    }

    /// `typed` is what has been typed so far, if its number is being typed.
    pub fn draw(&self, ui: &mut Ui, slider: &Slider, value: f64, typed: Option<&str>) {
        let (theme, colors) = (ui.theme, ui.theme.colors);
        let is_default = value == slider.setting.default;
        let color = if is_default { colors.ink } else { colors.velocity };
        ui.fill(self.area, colors.card);

        let name_color = slider.owner.map_or(colors.ink, |owner| owner.color(&colors));
        let name = Area { x: self.name.x + PADDING, w: self.name.w - PADDING, ..self.name };
        ui.text(&slider.label(), name, theme.control().colored(name_color));
        self.draw_number(ui, &slider.setting, value, typed, color);

        let track = self.track();
        let knob = point_on(track, slider.share(value));
        let default = point_on(track, slider.share(slider.setting.default));
        ui.fill(track, colors.rule);
        ui.fill(Area { w: knob.x - track.x, ..track }, colors.dim);
        ui.fill(
            Area::new(default.x - 1.0, default.y - DEFAULT_TICK, 2.0, 2.0 * DEFAULT_TICK),
            colors.dim,
        );
        ui.dot(knob, KNOB_RADIUS, color);
        if !is_default {
            ui.fill(self.reset.grown(-MARGIN), colors.background);
            ui.text("↺", self.reset, theme.control().aligned(Align::Centre));
        }
    }

    /// In a box, to show that it can be typed. A tall box has the unit on a line of its own.
    fn draw_number(
        &self,
        ui: &mut Ui,
        setting: &Setting,
        value: f64,
        typed: Option<&str>,
        color: crate::Color,
    ) {
        let (theme, unit) = (ui.theme, translated(setting.unit));
        let is_tall = self.number.h == self.area.h;
        let mut field = match is_tall {
            true => self.number.grown(-MARGIN),
            false => Area { w: self.number.w - MARGIN, ..self.number },
        };
        ui.fill(field, theme.colors.background);
        let number = match typed {
            Some(typed) => {
                ui.outline(field, 2.0, theme.colors.velocity);
                format!("{typed}|")
            }
            None if setting.is_switch() && value == 0.0 => tr!("off"),
            None if setting.is_switch() => tr!("on"),
            None => (value as f32).to_string(),
        };
        let style = theme.control().colored(color).aligned(Align::Centre);
        if is_tall && !unit.is_empty() {
            let line = cut_bottom(&mut field, theme.sizes.least + MARGIN);
            ui.text(&unit, line, theme.least().aligned(Align::Centre));
            ui.text(&number, field, style);
        } else {
            ui.text(format!("{number} {unit}").trim_end(), field, style);
        }
    }
}

/// The sliders that are in sight, and what is beside them.
#[derive(Default)]
pub struct SliderList {
    pub rows: Vec<Row>,
    /// The buttons for the pages before and after, if not all the sliders fit.
    pub page_up: Option<Area>,
    pub page_down: Option<Area>,
    help: Area,
}

impl SliderList {
    /// The buttons for the pages, and a line of help, go under the rows.
    pub fn in_column(theme: &Theme, mut area: Area, count: usize, choices: &Choices) -> SliderList {
        let pitch = theme.sizes.control + NAME_PADDING + TRACK_ROOM + ROW_GAP;
        let has_pages = count as f64 * pitch > area.h;
        let room = area.h - if has_pages { theme.sizes.button } else { 0.0 };
        let mut list = SliderList::default();
        for slider in in_sight((room / pitch) as usize, count, choices) {
            let row = Area { h: pitch - ROW_GAP, ..cut_top(&mut area, pitch) };
            list.rows.push(Row::in_column(slider, row));
        }
        if has_pages {
            for button in [&mut list.page_down, &mut list.page_up] {
                *button =
                    Some(Area { h: theme.sizes.button, ..cut_right(&mut area, BUTTON_WIDTH) });
                cut_right(&mut area, SMALL_GAP);
            }
        }
        SliderList { help: area, ..list }
    }

    /// The buttons for the pages go beside the rows. One row has room for one, which goes round.
    pub fn in_tab(theme: &Theme, mut area: Area, count: usize, choices: &Choices) -> SliderList {
        let pitch = theme.slider_pitch();
        let shown = in_sight(((area.h + SMALL_GAP) / pitch).round() as usize, count, choices);
        let mut list = SliderList::default();
        if shown.len() < count {
            let mut buttons = cut_right(&mut area, BUTTON_WIDTH.min(theme.sizes.button));
            cut_right(&mut area, SMALL_GAP);
            if shown.len() > 1 {
                list.page_up = Some(cut_top(&mut buttons, (area.h - SMALL_GAP) / 2.0));
                cut_top(&mut buttons, SMALL_GAP);
            }
            list.page_down = Some(buttons);
        }
        for slider in shown {
            let row = Area { h: pitch - SMALL_GAP, ..cut_top(&mut area, pitch) };
            list.rows.push(Row::in_tab(slider, row, theme));
        }
        list
    }

    /// The chosen setting's help, or if that does not fit, its place in the list.
    pub fn write_help(&self, ui: &mut Ui, setting: &Setting, number: usize, count: usize) {
        let (style, mut rest) = (ui.theme.small(), self.help);
        let pitch = style.size + MARGIN;
        if rest.h < pitch {
            return;
        }
        cut_left(&mut rest, SMALL_GAP);
        let (help, default) = (translated(setting.help), setting.default);
        let help = help.trim_end_matches(['.', '。']);
        let mut lines = style.wrap(&tr!("{help}. Default: {default}", help, default), rest.w);
        if lines.len() as f64 * pitch > rest.h {
            let place = tr!("Setting {number} of {count}", number, count);
            lines = if self.page_down.is_some() { vec![place] } else { Vec::new() };
        }
        for line in lines {
            ui.text(line.trim_end(), cut_top(&mut rest, pitch), style);
        }
    }
}

/// Which of `count` sliders fill the rows. The chosen one is always among them.
fn in_sight(rows: usize, count: usize, choices: &Choices) -> std::ops::Range<usize> {
    let (rows, chosen) = (rows.clamp(1, count), choices.slider.min(count - 1));
    let first = choices.first_slider.clamp((chosen + 1).saturating_sub(rows), chosen);
    let first = first.min(count - rows);
    first..first + rows
}
