//! Decides whom each key and click is for: the session, the lab or the game.

use super::state::Session;
use crate::engine::keyboard::{Key, MouseButton};
use crate::engine::lab::{Command, Games, is_spare_in_use};
use crate::engine::runtime::crash::Crash;
use crate::input::Input;
use crate::{DVec2, Scancode};

impl Session {
    pub fn handle(&mut self, input: Input) -> Result<(), Crash> {
        if self.lab.is_typing() {
            match input {
                Input::KeyDown { key, .. } if self.lab.type_key(key) => {
                    return self.finish_typing(None);
                }
                Input::KeyDown { .. } | Input::Typed(_) => return Ok(()),
                Input::MouseDown(..) => self.finish_typing(None)?,
                // On a touch screen, it is the page's field for the number that takes the focus.
                Input::LostFocus if !self.lab.is_touch => self.finish_typing(None)?,
                _ => {}
            }
        }
        let command = self.route(input);
        if self.paused {
            self.keyboard.forget_taps();
        }
        command.map_or(Ok(()), |command| self.carry_out(command))
    }

    /// Ends the typing of a number with this text, or else with the keys that were pressed. With
    /// an empty text, the value stays as it was.
    pub fn finish_typing(&mut self, text: Option<&str>) -> Result<(), Crash> {
        match self.lab.finish_typing(text) {
            Some(Ok(command)) => self.carry_out(command)?,
            Some(Err(mistake)) => self.notices.add(mistake.to_string()),
            None => {}
        }
        Ok(())
    }

    fn route(&mut self, input: Input) -> Option<Command> {
        match input {
            Input::Close => return Some(Command::Quit),
            Input::KeyDown { key, repeat } => return self.key_down(key, repeat),
            Input::KeyUp(key) => self.keyboard.change(key, false),
            Input::Typed(letter) if self.takes_text() => self.keyboard.typed.push(letter),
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
        // A key that the game asks about is the game's, whatever other use it has.
        let taken = self.taken_keys();
        let (is_labs, command) =
            (self.lab.uses(key) && !taken.contains(key), Command::for_key(key, taken));
        let is_kept = command.is_some() || (is_labs && self.lab.keeps(key));
        if !repeat && Key::from(key).reaches_the_game() && !is_kept {
            self.keyboard.change(key, true);
        }
        if is_labs {
            return self.lab.key(key, repeat, Games::new(&self.timeline, &self.follower));
        }
        command.filter(|command| !repeat || command.repeats())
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

/// What a page must know, to share the touches, the wheel and the typing with the lab.
#[allow(dead_code, reason = "only the browser calls these")]
impl Session {
    /// Whether a finger that comes down here may drag in any direction, and so must not scroll.
    pub fn wants_drag(&self, point: DVec2) -> bool {
        self.lab.measures_at(point)
            || (self.timeline.usage().mouse && self.lab.leaves_to_game(point))
    }

    /// Whether a key is needed, even if the browser has a use for it.
    pub fn needs(&self, key: Scancode) -> bool {
        self.games_keys().contains(key) || is_spare_in_use(key, self.taken_keys())
    }

    /// This frame's numbers, for a screen reader.
    pub fn in_words(&mut self) -> Result<String, Crash> {
        self.lab.in_words(Games::new(&self.timeline, &self.follower))
    }

    pub fn wants_wheel(&self) -> bool {
        self.lab.has_more_sliders_under_mouse()
    }

    /// The name and the value of the number that is being typed, if one is.
    pub fn typing(&self) -> Option<(String, String)> {
        self.lab.typing_prompt(Games::new(&self.timeline, &self.follower))
    }
}
