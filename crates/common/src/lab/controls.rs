//! What the lab's own keys and the mouse do.

use super::command::Command;
use super::layout::{BUTTONS, CHIPS, SLIDER_ROWS, point_on, share_of};
use super::{Drag, Lab, SPANS, sliders, transport};
use crate::input::Input;
use crate::keys::MouseButton;
use crate::timeline::Timeline;
use crate::{DVec2, Scancode, Scancode::*};

const CHIP_KEYS: [Scancode; CHIPS] = [Num1, Num2, Num3, Num4, Num5, Num6, Num7];
const OTHER_KEYS: [Scancode; 7] = [PageUp, PageDown, Minus, Equals, Num0, Home, End];

impl Lab {
    /// Whether a key is the lab's. While the lab is closed, none is.
    pub fn takes(&self, key: Scancode) -> bool {
        self.open && (CHIP_KEYS.contains(&key) || OTHER_KEYS.contains(&key))
    }

    pub fn key(&mut self, key: Scancode, repeat: bool, timeline: &Timeline) -> Option<Command> {
        let index = self.choices.setting;
        let setting = &self.blueprint.settings[index];
        let nudge = |steps| sliders::nudged(setting, timeline.setting(index), steps);
        match key {
            Minus => return Some(Command::Set(index, nudge(-1.0))),
            Equals => return Some(Command::Set(index, nudge(1.0))),
            Num0 => return Some(Command::Set(index, setting.default)),
            Home => return Some(Command::Seek(0)),
            End => return Some(Command::Seek(u64::MAX)),
            PageUp => {
                self.choose(index.checked_sub(1).unwrap_or(self.blueprint.settings.len() - 1))
            }
            PageDown => self.choose((index + 1) % self.blueprint.settings.len()),
            _ if repeat => {}
            _ => self.press_chip(CHIP_KEYS.iter().position(|&chip| chip == key)?),
        }
        None
    }

    /// Whether a click here is the game's.
    pub fn leaves_to_game(&self, point: DVec2) -> bool {
        self.drag.is_none() && self.layout().game.contains(point)
    }

    /// The whole pixel of the game's picture that is nearest to a point of the view.
    pub fn point_in_game(&self, point: DVec2) -> DVec2 {
        let (area, size) = (self.layout().game, self.blueprint.size);
        ((point - area.corner()) * size / area.size()).floor().clamp(DVec2::ZERO, size - 1.0)
    }

    pub fn mouse(&mut self, input: Input, timeline: &Timeline) -> Option<Command> {
        if !self.open {
            self.drag = None;
            return None;
        }
        match input {
            Input::MouseDown(MouseButton::Left, point) => {
                self.click(point).or_else(|| self.drag_to(point, timeline))
            }
            Input::MouseMove(point) => self.drag_to(point, timeline),
            Input::Wheel(turn) if self.drag.is_none() => {
                let index = self.choices.setting.saturating_add_signed(-turn.signum() as isize);
                self.choose(index.min(self.blueprint.settings.len() - 1));
                None
            }
            _ => {
                self.drag = None;
                None
            }
        }
    }

    fn click(&mut self, point: DVec2) -> Option<Command> {
        let layout = self.layout();
        self.drag = None;
        if let Some(chip) = (0..CHIPS).find(|&chip| layout.chip(chip).contains(point)) {
            self.press_chip(chip);
        } else if layout.timeline_track().grown(16.0).contains(point) {
            self.drag = Some(Drag::Timeline);
        } else if let Some(row) = (0..SLIDER_ROWS).find(|&row| layout.slider(row).contains(point)) {
            let index = self.choices.first_setting + row;
            let setting = self.blueprint.settings.get(index)?;
            self.choose(index);
            if layout.slider_reset(row).contains(point) {
                return Some(Command::Set(index, setting.default));
            }
            self.drag =
                layout.slider_track(row).grown(13.0).contains(point).then_some(Drag::Slider(index));
        }
        let button = (0..BUTTONS).find(|&button| layout.button(button).contains(point))?;
        Some(transport::COMMANDS[button])
    }

    fn drag_to(&self, point: DVec2, timeline: &Timeline) -> Option<Command> {
        let layout = self.layout();
        Some(match self.drag? {
            Drag::Timeline => {
                let share = share_of(layout.timeline_track(), point);
                Command::Seek((share * timeline.replay().frames as f64).round() as u64)
            }
            Drag::Slider(index) => {
                let share = share_of(layout.slider_track(0), point);
                Command::Set(index, sliders::value_at(&self.blueprint.settings[index], share))
            }
        })
    }

    fn press_chip(&mut self, chip: usize) {
        let choices = &mut self.choices;
        match chip {
            5 => (choices.axis, choices.axis_is_chosen) = (1 - choices.axis, true),
            6 => choices.span = (choices.span + 1) % SPANS.len(),
            _ => choices.shown[chip] = !choices.shown[chip],
        }
    }

    /// Chooses a setting, and scrolls it into sight.
    pub(super) fn choose(&mut self, index: usize) {
        self.choices.setting = index;
        let lowest = index.saturating_sub(SLIDER_ROWS - 1);
        self.choices.first_setting = self.choices.first_setting.clamp(lowest, index);
    }

    /// Where a frame is on the timeline.
    pub fn frame_point(&self, frame: u64, timeline: &Timeline) -> DVec2 {
        let share = frame as f64 / timeline.replay().frames.max(1) as f64;
        point_on(self.layout().timeline_track(), share)
    }

    /// Where a value is on its slider, which is scrolled into sight.
    pub fn value_point(&mut self, index: usize, value: f64) -> DVec2 {
        self.choose(index);
        let track = self.layout().slider_track(index - self.choices.first_setting);
        point_on(track, sliders::share(&self.blueprint.settings[index], value))
    }
}
