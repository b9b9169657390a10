//! A lesson with its type taken off.
//!
//! This is the only generic code in `common`, and so all that editing a lesson compiles again.

use super::crash::{Crash, guard_call};
use crate::body::Body;
use crate::frame::Frame;
use crate::lesson::{Lesson, PIXELS, Units};
use crate::screen::Screen;
use crate::settings::{self, Setting};
use crate::sound::Sound;
use crate::value::Value;
use crate::{DVec2, Rect};
use anyhow::{Result, ensure};
use language::tr;

/// The constants of a [`Lesson`], and the way to start one.
#[derive(Clone)]
pub struct Blueprint {
    /// The name of its crate.
    pub name: &'static str,
    /// What it is called in a race.
    pub side: Option<&'static str>,
    pub title: &'static str,
    pub size: DVec2,
    pub keys: &'static str,
    /// The lesson's settings, and then `fps`.
    pub settings: Vec<Setting>,
    pub units: Units,
    pub length_unit: &'static str,
    pub clock: bool,
    pub click_closes: bool,
    pub new: fn(&Frame) -> Box<dyn AnyLesson>,
}

impl Blueprint {
    pub fn of<L: Lesson>() -> &'static Blueprint {
        Blueprint {
            name: std::any::type_name::<L>(),
            side: None,
            title: L::TITLE,
            size: DVec2::new(L::SIZE.0 as f64, L::SIZE.1 as f64),
            keys: L::KEYS,
            settings: Vec::new(),
            units: L::UNITS,
            length_unit: L::LENGTH_UNIT,
            clock: L::CLOCK,
            click_closes: L::CLICK_CLOSES,
            new: |frame| Box::new(L::new(frame)),
        }
        .finish(L::SETTINGS, L::FPS)
    }

    fn finish(mut self, settings: &[Setting], fps: f64) -> &'static Blueprint {
        self.name = self.name.split("::").next().unwrap_or(self.name);
        self.settings = [settings, &[Setting::fps(fps)]].concat();
        Box::leak(Box::new(self))
    }

    /// As `crash::guard`, but a panic names this side of a race.
    pub fn guard<T>(
        &self,
        place: &'static str,
        frame: u64,
        code: impl FnOnce() -> T,
    ) -> Result<T, Crash> {
        guard_call(Crash { place, frame, side: self.side }, code)
    }

    /// Words such as `px/s`, with this lesson's unit of length in place of the pixels.
    pub fn in_own_unit(&self, words: String) -> String {
        words.replace(PIXELS, self.length_unit)
    }

    /// The place of `fps` in `settings`.
    pub fn fps_index(&self) -> usize {
        self.settings.len() - 1
    }

    /// What `new` is told, before any setting is changed.
    pub fn first_frame(&'static self, seed: u64) -> Frame {
        Frame::new(&self.settings, seed, (self.size / 2.0).floor())
    }

    /// Catches constants that could never work.
    pub fn check(&self) -> Result<()> {
        let fits = self.size.min_element() >= 1.0 && self.size.max_element() <= 8192.0;
        ensure!(fits, tr!("the lesson's SIZE must be from 1 to 8192 pixels each way"));
        settings::check_list(&self.settings)
    }
}

/// The methods of a [`Lesson`].
pub trait AnyLesson {
    fn copy(&self) -> Box<dyn AnyLesson>;
    fn update(&mut self, frame: &Frame);
    fn draw(&self, screen: &mut Screen);
    fn body(&self) -> Body;
    fn values(&self) -> Vec<Value>;
    fn to_screen(&self, position: DVec2) -> DVec2;
    fn boxes(&self) -> Vec<Rect>;
    fn sounds(&self) -> Vec<Sound>;
    fn background_music(&self) -> Option<Sound>;
    fn score(&self) -> Option<u32>;
    fn is_over(&self) -> bool;
}

impl<L: Lesson> AnyLesson for L {
    fn copy(&self) -> Box<dyn AnyLesson> {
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
    fn values(&self) -> Vec<Value> {
        Lesson::values(self)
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
    fn background_music(&self) -> Option<Sound> {
        Lesson::background_music(self)
    }
    fn score(&self) -> Option<u32> {
        Lesson::score(self)
    }
    fn is_over(&self) -> bool {
        Lesson::is_over(self)
    }
}
