//! The time buttons and the timeline.

use super::buttons::{Button, ButtonBuilder};
use super::command::{Command, Status};
use super::keys::Action::{self, Do};
use super::layout::{SMALL_GAP, point_on, share_of};
use super::race::Race;
use super::ui::{PADDING, Ui, cut_bottom, cut_left, cut_right, cut_top, padded};
use crate::DVec2;
use crate::picture::{Align, Area, Shape};
use crate::timeline::Timeline;
use language::tr;

const BUTTON_WIDTH: f64 = 42.0;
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
    is_narrow: bool,
}

impl TimeBar {
    pub fn new(
        builder: &ButtonBuilder,
        mut rest: Area,
        status: Status,
        race: Option<&Race>,
        is_narrow: bool,
    ) -> TimeBar {
        let sizes = builder.theme.sizes;
        let all = [
            (Command::StepBack, "❙◂"),
            (Command::Pause, if status.paused { "▶" } else { "❚❚" }),
            (Command::StepOn, "▸❙"),
            (Command::Speed(-1), "÷2"),
            (Command::Speed(1), "×2"),
        ];
        let mut buttons = Vec::new();
        for (command, label) in &all[..if is_narrow { 3 } else { all.len() }] {
            buttons.push(Button::new(Do(*command), cut_left(&mut rest, BUTTON_WIDTH), label));
            cut_left(&mut rest, SMALL_GAP);
        }
        if let Some(race) = race {
            let (width, label) = match race.divergence {
                _ if is_narrow => (BUTTON_WIDTH, "▼".to_string()),
                Some(frame) => {
                    let label =
                        builder.with_key(Action::GoToDivergence, tr!("▼ part at {frame}", frame));
                    (DIVERGENCE_WIDTH * sizes.control, label)
                }
                None => (DIVERGENCE_WIDTH * sizes.control, tr!("not parted")),
            };
            let button = Button::new(Action::GoToDivergence, cut_right(&mut rest, width), &label);
            buttons.push(Button { is_on: race.divergence.is_some(), ..button });
        }

        let (doing, place, grip, mut track);
        if is_narrow {
            (grip, track) = (rest, rest);
            let mut words = cut_top(&mut track, sizes.small);
            cut_right(&mut words, SMALL_GAP);
            (place, doing) = (cut_right(&mut words, grip.w * 0.45), words);
        } else {
            doing = padded(cut_left(&mut rest, DOING_WIDTH * sizes.large + PADDING));
            place = padded(cut_right(&mut rest, PLACE_WIDTH * sizes.large));
            (grip, track) = (rest, rest);
        }
        track = track.grown(-KNOB_RADIUS - 1.0);
        track = Area { y: track.centre().y - TRACK_WIDTH / 2.0, h: TRACK_WIDTH, ..track };
        TimeBar { buttons, grip, track, doing, place, is_narrow }
    }

    pub fn point_of(&self, frame: u64, timeline: &Timeline) -> DVec2 {
        point_on(self.track, frame as f64 / timeline.replay().frames.max(1) as f64)
    }

    pub fn frame_at(&self, point: DVec2, timeline: &Timeline) -> u64 {
        (share_of(self.track, point) * timeline.replay().frames as f64).round() as u64
    }

    pub fn draw(&self, ui: &mut Ui, timeline: &Timeline, status: Status, divergence: Option<u64>) {
        let (theme, speed) = (ui.theme, status.speed_text());
        self.buttons.iter().for_each(|button| button.draw(ui));
        let doing = match (status.paused, timeline.at_end()) {
            (true, _) => tr!("{speed} paused", speed),
            (false, true) => tr!("{speed} live", speed),
            (false, false) => tr!("{speed} replay", speed),
        };
        let (frame, style) =
            (timeline.frame(), if self.is_narrow { theme.small() } else { theme.large() });
        let mut place = format!("{frame} / {}", timeline.replay().frames);
        if style.squeezed(&place, self.place.w).size < theme.sizes.least {
            place = frame.to_string();
        }
        ui.text(&doing, self.doing, style);
        ui.text(
            &place,
            self.place,
            if self.is_narrow { style.aligned(Align::Right) } else { style },
        );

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
