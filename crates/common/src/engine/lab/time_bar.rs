//! The time buttons and the timeline.

use super::buttons::{Button, ButtonBuilder};
use super::command::{Command, SLOWEST, Status};
use super::keys::Action::{self, Do};
use super::race::Race;
use super::theme::Theme;
use super::ui::{
    PADDING, SMALL_GAP, Ui, cut_bottom, cut_left, cut_right, cut_top, padded, point_on, share_of,
};
use crate::DVec2;
use crate::engine::picture::{Align, Area, Shape};
use crate::engine::timeline::Timeline;
use language::tr;

const NARROWEST_BUTTON: f64 = 44.0;
/// A bar that is shorter than the first has its words above the timeline. One that is shorter than
/// the second also has one button for the speed. Both are in heights of small text.
const ROOM_FOR_ONE_LINE: f64 = 50.0;
const ROOM_FOR_ALL_BUTTONS: f64 = 42.0;
/// The room for words, in heights of their text.
const DOING_WIDTH: f64 = 6.5;
const PLACE_WIDTH: f64 = 7.5;
const DIVERGENCE_WIDTH: f64 = 9.0;
const TRACK_WIDTH: f64 = 6.0;
const KNOB_RADIUS: f64 = 11.0;
const DIVERGENCE_MARK: f64 = 8.0;

#[derive(Default)]
pub struct TimeBar {
    pub buttons: Vec<Button>,
    /// Where a press takes hold of the timeline.
    pub grip: Area,
    track: Area,
    /// The words for the speed, and for the frame.
    doing: Area,
    place: Area,
    has_words_above: bool,
    has_speed_on_button: bool,
}

impl TimeBar {
    pub fn new(
        builder: &ButtonBuilder,
        mut rest: Area,
        status: Status,
        race: Option<&Race>,
    ) -> TimeBar {
        let sizes = builder.theme.sizes;
        let has_words_above = rest.w < ROOM_FOR_ONE_LINE * sizes.small;
        let is_short = rest.w < ROOM_FOR_ALL_BUTTONS * sizes.small;
        let mut buttons = time_buttons(&builder.theme, &mut rest, status, is_short);
        buttons
            .extend(race.map(|race| divergence_button(builder, &mut rest, race, has_words_above)));

        buttons.extend(status.can_undo.then(|| undo_button(builder, &mut rest)));

        let (doing, place, mut track);
        if has_words_above {
            track = rest;
            let mut words = cut_top(&mut track, sizes.small);
            cut_right(&mut words, SMALL_GAP);
            (place, doing) = (cut_right(&mut words, rest.w / 2.0), words);
        } else {
            doing = padded(cut_left(&mut rest, DOING_WIDTH * sizes.large + PADDING));
            place = padded(cut_right(&mut rest, PLACE_WIDTH * sizes.large));
            track = rest;
        }
        track = track.grown(-KNOB_RADIUS - 1.0);
        track = Area { y: track.centre().y - TRACK_WIDTH / 2.0, h: TRACK_WIDTH, ..track };
        let has_speed_on_button = is_short;
        TimeBar { buttons, grip: rest, track, doing, place, has_words_above, has_speed_on_button }
    }

    pub fn point_of(&self, frame: u64, timeline: &Timeline) -> DVec2 {
        point_on(self.track, frame as f64 / timeline.replay().frames.max(1) as f64)
    }

    pub fn frame_at(&self, point: DVec2, timeline: &Timeline) -> u64 {
        (share_of(self.track, point) * timeline.replay().frames as f64).round() as u64
    }

    pub fn draw(&self, ui: &mut Ui, timeline: &Timeline, status: Status, divergence: Option<u64>) {
        let theme = ui.theme;
        let speed = if self.has_speed_on_button { String::new() } else { status.speed_text() };
        self.buttons.iter().for_each(|button| button.draw(ui));
        let doing = match (status.paused, timeline.at_end()) {
            (true, _) => tr!("{speed} paused", speed),
            (false, true) => tr!("{speed} live", speed),
            (false, false) => tr!("{speed} replay", speed),
        };
        let (style, align) = match self.has_words_above {
            true => (theme.small(), Align::Right),
            false => (theme.large(), Align::Left),
        };
        let frame = timeline.frame();
        let mut place = format!("{frame} / {}", timeline.replay().frames);
        if style.squeezed(&place, self.place.w).size < theme.sizes.least {
            place = frame.to_string();
        }
        if style.squeezed(doing.trim(), self.doing.w).size >= theme.sizes.least {
            ui.text(doing.trim(), self.doing, style);
        }
        ui.text(&place, self.place, style.aligned(align));

        let knob = self.point_of(frame, timeline);
        ui.fill(self.track, theme.colors.rule);
        ui.fill(Area { w: knob.x - self.track.x, ..self.track }, theme.colors.position);
        ui.dot(knob, KNOB_RADIUS, theme.colors.ink);
        if let Some(frame) = divergence {
            self.mark_divergence(ui, self.point_of(frame, timeline));
        }
    }

    /// A line across the track, under a triangle like the one on its button.
    fn mark_divergence(&self, ui: &mut Ui, at: DVec2) {
        let color = ui.theme.colors.follower;
        let size = DIVERGENCE_MARK * ui.theme.sizes.stroke.min(1.4);
        let tip = at - DVec2::Y * TRACK_WIDTH / 2.0;
        let corner = |side: f64| tip + DVec2::new(side, -1.5) * size;
        ui.add(Shape::Triangle([tip, corner(-1.0), corner(1.0)], color));
        let line = Area::new(at.x - 1.5, self.grip.y, 3.0, at.y + KNOB_RADIUS - self.grip.y);
        ui.fill(cut_bottom(&mut { line }, 2.0 * KNOB_RADIUS), color);
    }
}

/// Takes them off the left of `rest`.
fn time_buttons(theme: &Theme, rest: &mut Area, status: Status, is_short: bool) -> Vec<Button> {
    let mut buttons = Vec::new();
    // The word that is shown is the first. The button is wide enough for each, so it never moves.
    let mut add = |command, sign: &str, words: &[String]| {
        let widths = words.iter().map(|word| theme.caption().width(word).ceil() + PADDING);
        let area = cut_left(rest, widths.fold(NARROWEST_BUTTON, f64::max));
        cut_left(rest, SMALL_GAP);
        buttons.push(Button {
            caption: Some(words[0].clone()),
            ..Button::new(Do(command), area, sign)
        });
    };
    add(Command::StepBack, "❙◂", &[tr!("back")]);
    match status.paused {
        true => add(Command::Pause, "▶", &[tr!("play"), tr!("pause")]),
        false => add(Command::Pause, "❚❚", &[tr!("pause"), tr!("play")]),
    }
    add(Command::StepOn, "▸❙", &[tr!("step")]);
    if is_short {
        let change = if status.speed == SLOWEST { -SLOWEST } else { -1 };
        add(Command::Speed(change), &status.speed_text(), &[tr!("slow")]);
    } else {
        add(Command::Speed(-1), "÷2", &[tr!("slower")]);
        add(Command::Speed(1), "×2", &[tr!("faster")]);
    }
    buttons
}

/// Takes it off the right of `rest`.
fn undo_button(builder: &ButtonBuilder, rest: &mut Area) -> Button {
    let action = Do(Command::Undo);
    let word = builder.with_key(action, tr!("undo"));
    let width = builder.theme.caption().width(&word).ceil() + PADDING;
    let mut area = cut_right(rest, width.max(NARROWEST_BUTTON) + SMALL_GAP);
    cut_right(&mut area, SMALL_GAP);
    Button { caption: Some(word), ..Button::new(action, area, "↺") }
}

/// Takes it off the right of `rest`.
fn divergence_button(
    builder: &ButtonBuilder,
    rest: &mut Area,
    race: &Race,
    is_small: bool,
) -> Button {
    let action = Action::GoToDivergence;
    if is_small {
        let (sign, word) = match race.divergence {
            Some(frame) => (format!("▼{frame}"), tr!("differ")),
            None => ("=".into(), tr!("same")),
        };
        let width = builder.theme.caption().width(&word).max(builder.theme.small().width(&sign));
        let area = cut_right(rest, (width.ceil() + PADDING).max(NARROWEST_BUTTON));
        return Button { caption: Some(word), ..Button::new(action, area, &sign) };
    }
    let label = match race.divergence {
        Some(frame) => builder.with_key(action, tr!("▼ differ at {frame}", frame)),
        None => tr!("no difference"),
    };
    let area = cut_right(rest, DIVERGENCE_WIDTH * builder.theme.sizes.control);
    Button { is_on: race.divergence.is_some(), ..Button::new(action, area, &label) }
}
