//! The bottom of the window: the time buttons, the timeline, and the strip of keys.

use super::command::Command;
use super::layout::{BUTTONS, Layout};
use super::theme::*;
use super::{Lab, Status};
use crate::picture::{Align, Area, Shape, Style};
use crate::timeline::Timeline;

pub const COMMANDS: [Command; BUTTONS] =
    [Command::StepBack, Command::Pause, Command::StepOn, Command::Speed(-1), Command::Speed(1)];

impl Status {
    fn speed_text(self) -> String {
        match self.speed {
            power @ 0.. => format!("{}×", 1 << power),
            power => format!("1/{}×", 1 << -power),
        }
    }
}

impl Lab {
    pub(super) fn draw_transport(
        &self,
        layout: &Layout,
        timeline: &Timeline,
        status: Status,
        shapes: &mut Vec<Shape>,
    ) {
        let y = layout.transport.y + 8.0;
        let labels = ["❙◂", if status.paused { "▶" } else { "❚❚" }, "▸❙", "÷2", "×2"];
        for (index, label) in labels.into_iter().enumerate() {
            let button = layout.button(index);
            shapes.push(Shape::Fill(button, CARD));
            shapes.push(Shape::text(label, button.centre().x, y, LARGE.aligned(Align::Centre)));
        }
        let doing = match (status.paused, timeline.at_end()) {
            (true, _) => "paused",
            (false, true) => "live",
            (false, false) => "replay",
        };
        let doing = format!("{} {doing}", status.speed_text());
        shapes.push(Shape::text(doing, layout.button(BUTTONS).x + 4.0, y, LARGE));

        let (track, knob) = (layout.timeline_track(), self.frame_point(timeline.frame(), timeline));
        let place = format!("{} / {}", timeline.frame(), timeline.replay().frames);
        shapes.extend([
            Shape::Fill(track, RULE),
            Shape::Fill(Area { w: knob.x - track.x, ..track }, POSITION),
            Shape::Dot { at: knob, radius: 11.0, color: BRIGHT },
            Shape::text(&place, track.right() + 22.0, y, LARGE.squeezed(&place, 178.0)),
        ]);
    }

    /// The lesson's keys, and under them the keys that matter most just now.
    pub(super) fn lay_out_strip(&mut self, strip: Area, status: Status) {
        if self.strip_is_for.replace((self.open, status)) != Some((self.open, status)) {
            self.strip = self.strip_shapes(strip, status);
        }
    }

    fn strip_shapes(&self, strip: Area, status: Status) -> Vec<Shape> {
        let mut hints = Vec::new();
        if !self.open && status.speed != 0 {
            hints.push(status.speed_text());
        }
        if status.muted {
            hints.push("Muted (M)".to_string());
        }
        hints.push(
            match (self.open, status.paused) {
                (true, _) => {
                    "P pause   , . step   [ ] speed   PgUp PgDn setting   - = change   0 default   \
                          R restart   F12 save   Tab close"
                }
                (false, true) => "Paused:   P play   , . step   Tab lab",
                (false, false) => "Tab lab   P pause   R restart   Esc quit",
            }
            .to_string(),
        );
        let lines = [(self.blueprint.keys.to_string(), NORMAL), (hints.join("   "), SMALL)];
        let first = if self.blueprint.keys.is_empty() { -8.0 } else { 2.0 };
        let shape = |(n, (line, style)): (usize, (String, Style))| {
            let style = style.aligned(Align::Centre).squeezed(&line, strip.w - 8.0);
            Shape::text(line, strip.centre().x, strip.y + first + 21.0 * n as f64, style)
        };
        lines.into_iter().enumerate().map(shape).collect()
    }
}
