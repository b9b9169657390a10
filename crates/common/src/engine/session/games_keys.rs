//! Which keys are the game's. It lists them nowhere, so they are those that it has asked about.

use super::state::Session;
use super::warnings;
use crate::engine::keyboard::{Key, Keys};
use crate::engine::lab::Command;
use crate::engine::timeline::Timeline;

impl Session {
    fn games(&self) -> impl Iterator<Item = &Timeline> {
        self.follower.iter().map(|follower| &follower.timeline).chain([&self.timeline])
    }

    pub fn takes_text(&self) -> bool {
        self.games().any(|game| game.now().frame.takes_text())
    }

    /// The keys that the game has asked about, and while it takes text, all that type.
    pub fn games_keys(&self) -> Keys {
        let asked = self.games().flat_map(|game| game.usage().keys.iter());
        let typing = self.takes_text().then(Key::all_that_type).into_iter().flatten();
        asked.chain(typing).filter(|key| key.reaches_the_game()).collect()
    }

    pub(super) fn taken_keys(&self) -> Keys {
        self.games_keys().iter().chain(self.hosts_keys.iter()).collect()
    }

    /// For the end of a run. Only a file can hold a command's key that the game does not read.
    pub fn check_replays_keys(&mut self) {
        let (games_keys, replay) = (self.games_keys(), self.timeline.replay());
        let held: Keys =
            replay.events.iter().filter_map(|it| it.keys).flat_map(Keys::iter).collect();
        drop(replay);
        let is_command = |key| Command::for_key(key, games_keys).is_some();
        for key in held.iter().filter(|key| key.scancode().is_some_and(is_command)) {
            self.warn(warnings::unread_key(key));
        }
    }
}
