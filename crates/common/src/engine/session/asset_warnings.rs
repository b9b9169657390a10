//! Warns of the images, shapes and sounds that a game cannot show or play as it meant to.

use super::state::Session;
use crate::engine::picture::Shape;
use crate::engine::runtime::crash::{guard, quietly};
use crate::screen::Screen;
use crate::sound::Sound;

impl Session {
    /// Checks the sounds of this frame.
    pub fn check_sounds(&mut self) {
        let game = &self.timeline.now().game;
        let sounds = game.sounds().into_iter().chain(game.background_music());
        sounds.filter_map(Sound::warning).for_each(|warning| self.warn(warning));
    }

    /// Checks the picture of this frame, for a run that shows none.
    pub fn check_picture(&mut self) {
        let (now, mut screen) = (self.timeline.now(), Screen::new(0));
        if quietly(|| guard("draw", now.number(), || now.game.draw(&mut screen))).is_ok() {
            self.check_shapes(&screen.shapes);
        }
    }

    pub(super) fn check_shapes(&mut self, shapes: &[Shape]) {
        // A level draws the same tile many times over, and checking a file takes time.
        let mut images = Vec::new();
        for shape in shapes {
            let warning = match shape {
                Shape::Image { image, .. } if !images.contains(&image) => {
                    images.push(image);
                    image.warning()
                }
                _ => shape.negative_size_warning(),
            };
            warning.into_iter().for_each(|warning| self.warn(warning));
        }
    }
}
