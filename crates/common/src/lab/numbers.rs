//! The current frame in figures: beside the game in the lab, and over it for F3.

use super::figures::{Measure, QUANTITIES, Quantity, short};
use super::lens::Lens;
use super::sheet::{PADDING, Sheet, cut_left, cut_right, cut_top, padded};
use super::theme::ON_GAME;
use super::track::Role;
use crate::DVec2;
use crate::picture::{Align, Area, Style};
use crate::timeline::Playback;
use language::tr;

/// However long the names are, the figures keep the rest of the table's width.
const MOST_FOR_NAMES: f64 = 0.32;
const MOST_FOR_UNITS: f64 = 0.26;

fn read(now: &Playback, quantity: Quantity, measure: Measure) -> DVec2 {
    measure.read(quantity, &now.sample, now.blueprint.units, now.frame.fps())
}

fn figure(value: f64) -> String {
    short(value, if value.abs() < 100.0 { 2 } else { 1 })
}

fn widest(texts: impl IntoIterator<Item = String>, style: Style) -> f64 {
    texts.into_iter().map(|text| style.width(&text)).fold(0.0, f64::max).ceil()
}

/// Writes each text at the right of an equal share of `line`.
fn write_cells(sheet: &mut Sheet, mut line: Area, texts: &[String], style: Style) {
    let width = line.w / texts.len() as f64;
    for text in texts {
        let mut cell = cut_left(&mut line, width);
        cut_left(&mut cell, PADDING / 2.0);
        sheet.text(text, cell, style.aligned(Align::Right));
    }
}

/// The card and its first line. Returns the rest.
fn start_table(sheet: &mut Sheet, now: &Playback) -> Area {
    let (theme, mut rest) = (sheet.theme, padded(sheet.area));
    sheet.fill(sheet.area, theme.colors.card);
    let mut line = cut_top(&mut rest, theme.line() + PADDING);
    let (frame, seconds) = (now.number(), format!("{:.2}", now.sample.time));
    let time = cut_right(&mut line, rest.w * 0.4);
    sheet.text(&tr!("frame {frame}", frame), line, theme.large().bold());
    sheet.text(&tr!("{seconds} s", seconds), time, theme.large().aligned(Align::Right));
    rest
}

/// The keys that are held, and the names of the columns, which begin at `figures`.
fn write_headings(sheet: &mut Sheet, now: &Playback, line: Area, figures: Area, names: &[String]) {
    let (held, style) = (now.frame.keys.names().join(" + "), sheet.theme.small());
    let keys = if held.is_empty() { tr!("keys: none") } else { tr!("keys: {held}", held) };
    let first_name = figures.x + figures.w / names.len() as f64 - style.size;
    sheet.text(&keys, Area { w: first_name - line.x, ..line }, sheet.theme.normal());
    write_cells(sheet, Area { y: line.y, h: line.h, ..figures }, names, style);
}

pub fn draw_table(sheet: &mut Sheet, now: &Playback, measure: Measure) {
    let (theme, mut rest) = (sheet.theme, start_table(sheet, now));
    let headings = cut_top(&mut rest, theme.line());
    let names = widest(QUANTITIES.map(Quantity::name), theme.normal()).min(rest.w * MOST_FOR_NAMES);
    let units = QUANTITIES.map(|quantity| measure.unit(quantity));
    let units = widest(units, theme.small()).min(rest.w * MOST_FOR_UNITS);
    let figures = Area { x: rest.x + names, w: rest.w - names - units - PADDING, ..rest };
    write_headings(sheet, now, headings, figures, &["x", "y"].map(String::from));

    let mut write_row = |name: String, color, cells: [String; 2], unit: String| {
        let line = cut_top(&mut rest, theme.line());
        sheet.text(&name, Area { w: names, ..line }, theme.normal().colored(color));
        write_cells(sheet, Area { y: line.y, h: line.h, ..figures }, &cells, theme.normal());
        sheet.text(&unit, cut_right(&mut { line }, units), theme.small());
    };
    for quantity in QUANTITIES {
        let cells = read(now, quantity, measure).to_array().map(figure);
        write_row(quantity.name(), quantity.color(&theme.colors), cells, measure.unit(quantity));
    }
    let speed = [String::new(), figure(read(now, Quantity::Velocity, measure).length())];
    write_row(tr!("speed"), theme.colors.ink, speed, measure.unit(Quantity::Velocity));
}

/// Each quantity has a line for each program, with its name beside one and its unit beside the other.
pub fn draw_race_table(sheet: &mut Sheet, both: [&Playback; 2], measure: Measure) {
    let (theme, mut rest) = (sheet.theme, start_table(sheet, both[0]));
    let headings = cut_top(&mut rest, theme.line());
    let names =
        widest(QUANTITIES.map(Quantity::name), theme.control()).min(rest.w * MOST_FOR_NAMES);
    let mut labels = cut_left(&mut rest, names + PADDING / 2.0);
    let mut signs = cut_left(&mut rest, theme.sizes.small);
    write_headings(sheet, both[0], headings, rest, &["x".into(), "y".into(), tr!("speed")]);

    for quantity in QUANTITIES {
        sheet.fill(Area { y: rest.y, h: 1.0, ..headings }, theme.colors.rule);
        let name = theme.control().colored(quantity.color(&theme.colors));
        sheet.text(&quantity.name(), cut_top(&mut labels, theme.line()), name);
        sheet.text(&measure.unit(quantity), cut_top(&mut labels, theme.line()), theme.small());
        for (role, now) in [Role::Leader, Role::Rival].into_iter().zip(both) {
            let (value, color) = (read(now, quantity, measure), role.color(&theme.colors));
            let speed = (quantity == Quantity::Velocity).then(|| figure(value.length()));
            let cells = [figure(value.x), figure(value.y), speed.unwrap_or_default()];
            let ink = if role == Role::Rival { color } else { theme.colors.ink };
            sheet.text(
                role.sign(),
                cut_top(&mut signs, theme.line()),
                theme.small().colored(color),
            );
            write_cells(
                sheet,
                cut_top(&mut rest, theme.line()),
                &cells,
                theme.normal().colored(ink),
            );
        }
    }
}

/// F3.
pub fn draw_over_game(sheet: &mut Sheet, now: &Playback, lens: &Lens, measure: Measure) {
    let (theme, size) = (sheet.theme, now.blueprint.size);
    let middle = (size / 2.0).floor();
    for line in [Area::new(0.0, middle.y, size.x, 1.0), Area::new(middle.x, 0.0, 1.0, size.y)] {
        sheet.fill(lens.place_area(line), ON_GAME.old);
    }
    let mut rest = sheet.area.grown(-PADDING / 2.0);
    for quantity in QUANTITIES {
        let [x, y] = read(now, quantity, measure).to_array().map(|value| short(value, 2));
        let (name, unit) = (quantity.name(), measure.unit(quantity));
        let text = tr!("{name} ({x}, {y}) {unit}", name, x, y, unit);
        let style = theme.normal().colored(quantity.color(&theme.colors));
        let line = cut_top(&mut rest, theme.line());
        let line = Area { w: line.w.min(style.width(&text) + 2.0 * PADDING + 1.0), ..line };
        sheet.fill(line, theme.colors.background);
        sheet.text(&text, padded(line), style);
    }
}

/// Says so when a bug has sent the body where it cannot be drawn.
pub fn draw_if_lost(sheet: &mut Sheet, now: &Playback) {
    const FAR_AWAY: f64 = 100_000.0;
    let position = now.sample.position;
    if !Area::sized(now.blueprint.size).grown(FAR_AWAY).contains(now.game.to_screen(position)) {
        let [x, y] = position.to_array().map(|value| short(value, 0));
        let foot = DVec2::new(sheet.area.centre().x, sheet.area.bottom());
        sheet.tag(tr!("position is ({x}, {y})", x, y), foot, sheet.theme.large().bold());
    }
}
