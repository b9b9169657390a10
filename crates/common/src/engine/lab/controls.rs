//! What the lab's own keys and the mouse do.

use super::boxes::boxes_of;
use super::choices::Show;
use super::command::Command;
use super::ghost::drawing_of;
use super::keys::{self, Action};
use super::layout::Layout;
use super::race::Games;
use super::ruler;
use super::slider_list::Row;
use super::stage::Stage;
use super::state::{Drag, Lab};
use super::typing::Typing;
use super::ui::{point_on, share_of};
use crate::engine::keyboard::MouseButton;
use crate::engine::timeline::{Kind, Timeline};
use crate::input::Input;
use crate::{DVec2, Scancode};
use anyhow::Result;

/// A press this near to an end of the ruler takes hold of it, in heights of a button.
const RULER_GRIP: f64 = 0.5;
/// A press on a slider's name becomes a drag once it has moved this far sideways.
const LEAST_DRAG: f64 = 6.0;

impl Lab {
    /// Whether the lab has a use for a key. While it is closed, it uses only one.
    pub fn uses(&self, key: Scancode) -> bool {
        key == keys::UNDO_KEY || (self.open && keys::action_for(key).is_some())
    }

    /// Whether a key that it uses should go no further.
    pub fn keeps(&self, key: Scancode) -> bool {
        keys::is_kept_from_game(key)
    }

    pub fn key(&mut self, key: Scancode, repeat: bool, games: Games) -> Option<Command> {
        let action = keys::action_for(key).filter(|action| !repeat || action.repeats())?;
        self.act(action, games)
    }

    fn act(&mut self, action: Action, games: Games) -> Option<Command> {
        let (slider, count) = (self.sliders[self.chosen()], self.sliders.len() as isize);
        match action {
            Action::Do(command) => return Some(command),
            Action::Nudge(steps) => {
                return Some(slider.set(slider.nudged(slider.value(games), steps)));
            }
            Action::Reset => return Some(slider.set(slider.setting.default)),
            Action::GoToDivergence => {
                return Some(Command::Seek(games.follower?.divergence.as_ref()?.leader.frame));
            }
            Action::Switch(view) => self.choices.switch(view),
            Action::Axis => self.choices.axis = Some(1 - self.axis()),
            Action::NextValue => {
                self.choices.value = (self.selected_value()?.0 + 1) % self.values.values.len();
            }
            Action::SwitchValue => {
                let value = self.selected_value()?.1.clone();
                self.choices.switch_value(&value, &self.values.values);
                self.axes = self.axes.filter(|_| value.kind != Kind::Body);
                self.axes.iter_mut().for_each(|axes| axes.value_ranges.fill(None));
            }
            Action::Span => self.choices.next_span(),
            Action::MoreTools => self.choices.more_tools ^= true,
            Action::Projector => self.projector ^= true,
            Action::SideBySide => self.choices.side_by_side = self.side_by_side().map(|is| !is),
            Action::OpenTab(tab) => {
                self.choices.tab = (self.choices.tab != Some(tab)).then_some(tab)
            }
            Action::Choose(step) => {
                self.choose((self.chosen() as isize + step).rem_euclid(count) as usize)
            }
            Action::Page(pages) => {
                let rows = self.slider_rows();
                let first = rows.first()?.slider.saturating_add_signed(pages * rows.len() as isize);
                // After the last page comes the first.
                let first = if first < self.sliders.len() { first } else { 0 };
                self.choices.first_slider = first;
                self.choose(first);
            }
        }
        None
    }

    /// Whether a click here is the game's. While the ruler is out, none is.
    pub fn leaves_to_game(&self, point: DVec2) -> bool {
        self.drag.is_none() && !self.shows_ruler() && self.layout().game.contains(point)
    }

    /// Whether a press here would take hold of the ruler.
    pub fn measures_at(&self, point: DVec2) -> bool {
        let Layout { game, beside, .. } = self.layout();
        self.shows_ruler() && beside.iter().chain([&game]).any(|area| area.contains(point))
    }

    /// Whether the mouse is on a list of sliders that is too long to be seen at once.
    pub fn has_more_sliders_under_mouse(&self) -> bool {
        let layout = self.layout();
        layout.controls.is_some_and(|area| area.contains(self.mouse))
            && self.panel(&layout).sliders.page_down.is_some()
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// The name and the range of the number that is being typed, and its value so far.
    pub fn typing_prompt(&self, games: Games) -> Option<(String, String)> {
        let slider = self.sliders[self.typing.as_ref()?.slider];
        let name = format!("{} ({})", slider.label(), slider.setting.range());
        Some((name, slider.value(games).to_string()))
    }

    /// Returns whether the key has ended the typing.
    pub fn type_key(&mut self, key: Scancode) -> bool {
        self.typing.as_mut().is_some_and(|typing| typing.press(key))
    }

    /// Ends the typing with this text, or else with the keys that were pressed.
    pub fn finish_typing(&mut self, text: Option<&str>) -> Option<Result<Command>> {
        let typing = self.typing.take()?;
        let text = text.unwrap_or(&typing.text).trim();
        (!text.is_empty()).then(|| self.sliders[typing.slider].set_typed(text))
    }

    /// The whole pixel of the game's picture that is nearest to a point of the view.
    pub fn point_in_game(&self, point: DVec2) -> DVec2 {
        let pixel = self.viewport(&self.layout()).pixel_at(point);
        pixel.floor().clamp(DVec2::ZERO, self.blueprint.size - 1.0)
    }

    pub fn mouse(&mut self, input: Input, games: Games) -> Option<Command> {
        if let Input::MouseMove(point) = input {
            self.mouse = point;
        }
        match input {
            Input::MouseDown(MouseButton::Left, point) if self.open => {
                self.drag = None;
                self.press(point, games).or_else(|| self.drag_to(point, games))
            }
            Input::MouseMove(point) if self.open => self.drag_to(point, games),
            Input::Wheel(turn) if self.open && self.drag.is_none() => {
                self.choose(self.chosen().saturating_add_signed(-turn.signum() as isize));
                None
            }
            Input::KeyUp(_) | Input::Typed(_) => None,
            _ => {
                self.drag = None;
                None
            }
        }
    }

    fn press(&mut self, point: DVec2, games: Games) -> Option<Command> {
        let layout = self.layout();
        let panel = self.panel(&layout);
        let mut buttons = panel.tabs.iter().chain(&panel.switches).chain(&panel.time_bar.buttons);
        if let Some(button) = buttons.find(|button| button.area.contains(point)) {
            return self.act(button.action, games);
        }
        if let Some(&(index, _)) = panel.values.rows.iter().find(|row| row.1.contains(point)) {
            self.choices.value = index;
            return self.act(Action::SwitchValue, games);
        } else if let Some(row) = panel.sliders.rows.iter().find(|row| row.area.contains(point)) {
            return self.press_slider(row, point, games);
        } else if panel.time_bar.grip.contains(point) {
            self.drag = Some(Drag::Timeline);
        } else if self.choices.shows(Show::Ruler) {
            self.take_ruler(point, &layout, games);
        }
        None
    }

    fn press_slider(&mut self, row: &Row, point: DVec2, games: Games) -> Option<Command> {
        self.choose(row.slider);
        if row.reset.contains(point) {
            return self.act(Action::Reset, games);
        } else if row.grip.contains(point) {
            self.drag = Some(Drag::Slider(row.slider));
        } else if row.number.contains(point) {
            self.typing = Some(Typing { slider: row.slider, text: String::new() });
        } else {
            self.drag = Some(Drag::SliderName(row.slider, point));
        }
        None
    }

    /// Takes hold of the end that is here, or else begins a new ruler.
    fn take_ruler(&mut self, point: DVec2, layout: &Layout, games: Games) {
        let stages = self.stages(layout, games);
        let Some(stage) = stages.iter().position(|stage| stage.viewport.area.contains(point))
        else {
            return;
        };
        let Stage { viewport, now, .. } = stages[stage];
        let reach = RULER_GRIP * layout.theme.sizes.button;
        let is_here = |&end: &DVec2| viewport.place(now, end).distance(point) <= reach;
        let held = self.choices.ruler.and_then(|ends| ends.iter().rposition(is_here));
        if held.is_none() {
            self.choices.ruler = Some([self.snapped(point, &stages[stage], games); 2]);
        }
        self.drag = Some(Drag::Ruler { end: held.unwrap_or(1), stage });
    }

    fn snapped(&self, point: DVec2, stage: &Stage, games: Games) -> DVec2 {
        let area = stage.viewport.area;
        let point = point.clamp(area.corner(), area.corner() + area.size());
        let tracks = stage.own_tracks(&self.tracks(games));
        let on_show = tracks.iter().filter(|_| self.choices.shows(Show::Path));
        let dots = on_show.flat_map(|track| track.samples).map(|sample| sample.position);
        let drawn = drawing_of(stage.now, 0).map(|screen| screen.shapes).unwrap_or_default();
        ruler::snapped(point, &stage.viewport, stage.now, dots, &boxes_of(stage.now, &drawn))
    }

    fn drag_to(&mut self, point: DVec2, games: Games) -> Option<Command> {
        let (drag, layout) = (self.drag?, self.layout());
        match drag {
            Drag::Timeline => {
                Some(Command::Seek(self.panel(&layout).time_bar.frame_at(point, games.timeline)))
            }
            Drag::SliderName(_, pressed) if (point.x - pressed.x).abs() < LEAST_DRAG => None,
            Drag::Slider(index) | Drag::SliderName(index, _) => {
                self.drag = Some(Drag::Slider(index));
                let (slider, track) = (self.sliders[index], self.slider_rows().first()?.track());
                Some(slider.set(slider.value_at(share_of(track, point))))
            }
            Drag::Ruler { end, stage } => {
                let position = self.snapped(point, self.stages(&layout, games).get(stage)?, games);
                self.choices.ruler.as_mut()?[end] = position;
                None
            }
        }
    }

    fn slider_rows(&self) -> Vec<Row> {
        self.panel(&self.layout()).sliders.rows
    }

    /// Chooses a slider, and scrolls it into sight.
    fn choose(&mut self, index: usize) {
        self.choices.slider = index.min(self.sliders.len() - 1);
        self.choices.first_slider = self.slider_rows().first().map_or(0, |row| row.slider);
    }

    /// Where a frame is on the timeline.
    pub fn frame_point(&self, frame: u64, timeline: &Timeline) -> DVec2 {
        self.panel(&self.layout()).time_bar.point_of(frame, timeline)
    }

    /// Where a value is on its slider, which is scrolled into sight.
    pub fn value_point(&mut self, index: usize, value: f64) -> DVec2 {
        self.choose(index);
        let row = self.slider_rows().into_iter().find(|row| row.slider == index);
        row.map_or(DVec2::ZERO, |row| point_on(row.track(), self.sliders[index].share(value)))
    }
}
