//! A lesson with its type taken off.
//!
//! This is the only generic code in `common`, and so all that editing a lesson compiles again.

use crate::{Body, DVec2, Frame, Lesson, Rect, Screen, Setting, Sound, Units, settings};
use anyhow::{Result, ensure};

/// The constants of a [`Lesson`].
pub struct Program {
    /// The name of its crate.
    pub name: &'static str,
    pub title: &'static str,
    pub size: DVec2,
    pub keys: &'static str,
    /// The lesson's settings, and then `fps`.
    pub settings: Vec<Setting>,
    pub units: Units,
    pub clock: bool,
    pub click_closes: bool,
    pub new: fn(&Frame) -> Box<dyn Game>,
}

impl Program {
    pub fn of<L: Lesson>() -> &'static Program {
        Program {
            name: std::any::type_name::<L>(),
            title: L::TITLE,
            size: DVec2::new(L::SIZE.0 as f64, L::SIZE.1 as f64),
            keys: L::KEYS,
            settings: Vec::new(),
            units: L::UNITS,
            clock: L::CLOCK,
            click_closes: L::CLICK_CLOSES,
            new: |frame| Box::new(L::new(frame)),
        }
        .finish(L::SETTINGS, L::FPS)
    }

    fn finish(mut self, settings: &[Setting], fps: f64) -> &'static Program {
        self.name = self.name.split("::").next().unwrap_or(self.name);
        self.settings = [settings, &[Setting::fps(fps)]].concat();
        Box::leak(Box::new(self))
    }

    /// Catches constants that could never work.
    pub fn check(&self) -> Result<()> {
        let fits = self.size.min_element() >= 1.0 && self.size.max_element() <= 8192.0;
        ensure!(fits, "the lesson's SIZE must be from 1 to 8192 pixels each way");
        settings::check_list(&self.settings)
    }
}

/// The methods of a [`Lesson`].
pub trait Game {
    fn copy(&self) -> Box<dyn Game>;
    fn update(&mut self, frame: &Frame);
    fn draw(&self, screen: &mut Screen);
    fn body(&self) -> Body;
    fn to_screen(&self, position: DVec2) -> DVec2;
    fn boxes(&self) -> Vec<Rect>;
    fn sounds(&self) -> Vec<Sound>;
    fn score(&self) -> Option<u32>;
    fn is_over(&self) -> bool;
}

impl<L: Lesson> Game for L {
    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
    fn update(&mut self, frame: &Frame) {
        Lesson::update(self, frame);
    }
    fn draw(&self, screen: &mut Screen) {
        Lesson::draw(self, screen);
    }
    fn body(&self) -> Body {
        Lesson::body(self)
    }
    fn to_screen(&self, position: DVec2) -> DVec2 {
        Lesson::to_screen(self, position)
    }
    fn boxes(&self) -> Vec<Rect> {
        Lesson::boxes(self)
    }
    fn sounds(&self) -> Vec<Sound> {
        Lesson::sounds(self)
    }
    fn score(&self) -> Option<u32> {
        Lesson::score(self)
    }
    fn is_over(&self) -> bool {
        Lesson::is_over(self)
    }
}
