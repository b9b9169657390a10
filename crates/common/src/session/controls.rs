//! Decides whom each key and click is for: the session, the lab or the game.

use super::state::Session;
use crate::input::Input;
use crate::keyboard::{Key, MouseButton};
use crate::lab::{Command, Games};
use crate::runtime::crash::Crash;
use crate::{DVec2, Scancode};

impl Session {
    pub fn handle(&mut self, input: Input) -> Result<(), Crash> {
        let command = self.route(input);
        if self.paused {
            self.keyboard.forget_taps();
        }
        command.map_or(Ok(()), |command| self.carry_out(command))
    }

    fn route(&mut self, input: Input) -> Option<Command> {
        match input {
            Input::Close => return Some(Command::Quit),
            Input::KeyDown { key, repeat } => return self.key_down(key, repeat),
            Input::KeyUp(key) => self.keyboard.change(key, false),
            Input::MouseDown(button, point) if self.lab.leaves_to_game(point) => {
                return self.click_game(button, point);
            }
            Input::MouseMove(point) if self.game_follows(point) => {
                self.mouse = Some(self.lab.point_in_game(point));
            }
            Input::MouseUp(button) => self.keyboard.change(button, false),
            Input::LostFocus => self.keyboard.release_all(),
            _ => {}
        }
        self.lab.mouse(input, Games::new(&self.timeline, &self.follower))
    }

    fn key_down(&mut self, key: Scancode, repeat: bool) -> Option<Command> {
        // A key that the game asks about is the game's, even if the lab has a use for it.
        let is_labs = self.lab.uses(key) && !self.timeline.usage().keys.contains(key);
        if !repeat && Key::from(key).reaches_the_game() && !(is_labs && self.lab.keeps(key)) {
            self.keyboard.change(key, true);
        }
        if is_labs {
            return self.lab.key(key, repeat, Games::new(&self.timeline, &self.follower));
        }
        Command::for_key(key).filter(|command| !repeat || command.repeats())
    }

    fn click_game(&mut self, button: MouseButton, point: DVec2) -> Option<Command> {
        self.mouse = Some(self.lab.point_in_game(point));
        self.keyboard.change(button, true);
        let closes = self.timeline.blueprint().click_closes && button == MouseButton::Left;
        (closes && !self.lab.open).then_some(Command::Quit)
    }

    /// The game's mouse stops at the picture's edge. It is left behind when the real one goes to
    /// work the lab, unless it is dragging something in the game.
    fn game_follows(&self, point: DVec2) -> bool {
        !self.lab.open || self.keyboard.has_a_mouse_button_down() || self.lab.leaves_to_game(point)
    }
}
