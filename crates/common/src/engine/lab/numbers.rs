//! The current frame in figures: beside the game in the lab, and over it for F3.

use super::theme::ON_GAME;
use super::track::Role;
use super::ui::{PADDING, Ui, cut_left, cut_right, cut_top, padded};
use super::units::{DisplayUnits, QUANTITIES, Quantity, short};
use super::viewport::Viewport;
use crate::DVec2;
use crate::engine::picture::{Align, Area, Style};
use crate::engine::timeline::Playback;
use language::tr;

/// However long the names are, the figures keep the rest of the table's width.
const MOST_FOR_NAMES: f64 = 0.32;
const MOST_FOR_UNITS: f64 = 0.26;

fn read(now: &Playback, quantity: Quantity, display_units: DisplayUnits) -> DVec2 {
    display_units.pace.read(quantity, &now.sample, now.blueprint.units, now.frame.fps())
}

fn widest(texts: impl IntoIterator<Item = String>, style: Style) -> f64 {
    texts.into_iter().map(|text| style.width(&text)).fold(0.0, f64::max).ceil()
}

/// Writes each text at the right of an equal share of `line`.
fn write_cells(ui: &mut Ui, mut line: Area, texts: &[String], style: Style) {
    let width = line.w / texts.len() as f64;
    for text in texts {
        let mut cell = cut_left(&mut line, width);
        cut_left(&mut cell, PADDING / 2.0);
        ui.text(text, cell, style.aligned(Align::Right));
    }
}

/// From one line of the table to the next, if it is to fill `area`.
pub fn line_height(area: Area, lines: f64) -> f64 {
    (area.h - 1.5 * PADDING) / lines
}

/// The card and its first line. Returns the rest.
fn start_table(ui: &mut Ui, now: &Playback, pitch: f64) -> Area {
    let (theme, mut rest) = (ui.theme, padded(ui.area));
    ui.fill(ui.area, theme.colors.card);
    let mut line = cut_top(&mut rest, pitch + PADDING);
    let (frame, seconds) = (now.number(), format!("{:.2}", now.sample.time));
    let time = cut_right(&mut line, rest.w * 0.4);
    ui.text(&tr!("frame {frame}", frame), line, theme.large().bold());
    ui.text(&tr!("{seconds} s", seconds), time, theme.large().aligned(Align::Right));
    rest
}

/// The keys that are held, and the names of the columns, which begin at `figures`.
fn write_headings(ui: &mut Ui, now: &Playback, line: Area, figures: Area, names: &[String]) {
    // A click on a game that never asks about the mouse is not part of its run.
    let (keys, uses_mouse) = (now.frame.keys, now.frame.usage.read().mouse);
    let keys = if uses_mouse { keys } else { keys.without_mouse_buttons() };
    let (held, style) = (keys.names().join(" + "), ui.theme.small());
    let keys = if held.is_empty() { tr!("keys: none") } else { tr!("keys: {held}", held) };
    let first_name = figures.x + figures.w / names.len() as f64 - style.size;
    ui.text(&keys, Area { w: first_name - line.x, ..line }, ui.theme.normal());
    write_cells(ui, Area { y: line.y, h: line.h, ..figures }, names, style);
}

pub fn draw_table(ui: &mut Ui, now: &Playback, display_units: DisplayUnits, pitch: f64) {
    let (theme, mut rest) = (ui.theme, start_table(ui, now, pitch));
    let headings = cut_top(&mut rest, pitch);
    let names = widest(QUANTITIES.map(Quantity::name), theme.normal()).min(rest.w * MOST_FOR_NAMES);
    let units = QUANTITIES.map(|quantity| display_units.unit(quantity));
    let units = widest(units, theme.small()).min(rest.w * MOST_FOR_UNITS);
    let figures = Area { x: rest.x + names, w: rest.w - names - units - PADDING, ..rest };
    write_headings(ui, now, headings, figures, &["x", "y"].map(String::from));

    let mut write_row = |name: String, color, cells: [String; 2], unit: String| {
        let line = cut_top(&mut rest, pitch);
        ui.text(&name, Area { w: names, ..line }, theme.normal().colored(color));
        write_cells(ui, Area { y: line.y, h: line.h, ..figures }, &cells, theme.normal());
        ui.text(&unit, cut_right(&mut { line }, units), theme.small());
    };
    for quantity in QUANTITIES {
        let cells =
            read(now, quantity, display_units).to_array().map(|it| display_units.figure(it));
        write_row(
            quantity.name(),
            quantity.color(&theme.colors),
            cells,
            display_units.unit(quantity),
        );
    }
    let speed = read(now, Quantity::Velocity, display_units).length();
    let speed = [String::new(), display_units.figure(speed)];
    write_row(tr!("speed"), theme.colors.ink, speed, display_units.unit(Quantity::Velocity));
}

/// Each quantity has a line for each program, with its name beside one and its unit beside the other.
pub fn draw_race_table(ui: &mut Ui, both: [&Playback; 2], display_units: DisplayUnits, pitch: f64) {
    let (theme, mut rest) = (ui.theme, start_table(ui, both[0], pitch));
    let headings = cut_top(&mut rest, pitch);
    let names =
        widest(QUANTITIES.map(Quantity::name), theme.control()).min(rest.w * MOST_FOR_NAMES);
    let mut labels = cut_left(&mut rest, names + PADDING / 2.0);
    let mut signs = cut_left(&mut rest, theme.sizes.small);
    write_headings(ui, both[0], headings, rest, &["x".into(), "y".into(), tr!("speed")]);

    let figure = |value| display_units.figure(value);
    for quantity in QUANTITIES {
        ui.fill(Area { y: rest.y, h: 1.0, ..headings }, theme.colors.rule);
        let name = theme.control().colored(quantity.color(&theme.colors));
        ui.text(&quantity.name(), cut_top(&mut labels, pitch), name);
        ui.text(&display_units.unit(quantity), cut_top(&mut labels, pitch), theme.small());
        for (role, now) in [Role::Leader, Role::Follower].into_iter().zip(both) {
            let (value, color) = (read(now, quantity, display_units), role.color(&theme.colors));
            let speed = (quantity == Quantity::Velocity).then(|| figure(value.length()));
            let cells = [figure(value.x), figure(value.y), speed.unwrap_or_default()];
            let ink = if role == Role::Follower { color } else { theme.colors.ink };
            ui.text(role.sign(), cut_top(&mut signs, pitch), theme.small().colored(color));
            write_cells(ui, cut_top(&mut rest, pitch), &cells, theme.normal().colored(ink));
        }
    }
}

pub fn in_words(now: &Playback, quantity: Quantity, display_units: DisplayUnits) -> String {
    let [x, y] = read(now, quantity, display_units).to_array().map(|it| display_units.fine(it));
    let (name, unit) = (quantity.name(), display_units.unit(quantity));
    tr!("{name} ({x}, {y}) {unit}", name, x, y, unit)
}

/// F3.
pub fn draw_over_game(
    ui: &mut Ui,
    now: &Playback,
    viewport: &Viewport,
    display_units: DisplayUnits,
) {
    let (theme, size) = (ui.theme, now.blueprint.size);
    let middle = (size / 2.0).floor();
    for line in [Area::new(0.0, middle.y, size.x, 1.0), Area::new(middle.x, 0.0, 1.0, size.y)] {
        ui.fill(viewport.place_area(line), ON_GAME.old);
    }
    let mut rest = ui.area.grown(-PADDING / 2.0);
    for quantity in QUANTITIES {
        let text = in_words(now, quantity, display_units);
        let style = theme.normal().colored(quantity.color(&theme.colors));
        let line = cut_top(&mut rest, theme.line());
        let line = Area { w: line.w.min(style.width(&text) + 2.0 * PADDING + 1.0), ..line };
        ui.fill(line, theme.colors.background);
        ui.text(&text, padded(line), style);
    }
}

/// Says so when a bug has sent the body where it cannot be drawn.
pub fn draw_if_lost(ui: &mut Ui, now: &Playback) {
    const FAR_AWAY: f64 = 100_000.0;
    let position = now.sample.position;
    if !Area::sized(now.blueprint.size).grown(FAR_AWAY).contains(now.game.to_screen(position)) {
        let [x, y] = position.to_array().map(|value| short(value, 0));
        let foot = DVec2::new(ui.area.centre().x, ui.area.bottom());
        ui.tag(tr!("position is ({x}, {y})", x, y), foot, ui.theme.large().bold());
    }
}
