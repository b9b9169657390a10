//! A stretch of one path, ready to be drawn on the game or in a plot.

use super::path::MOMENT;
use super::theme::Colors;
use super::ui::{Ui, square};
use super::units::{DisplayUnits, Quantity};
use crate::engine::timeline::{Playback, Sample};
use crate::{Color, DVec2};

/// Leaps that are this close together are a fast body going round and round, and not restarts.
const FRAMES_BETWEEN_RESTARTS: usize = 5;

/// Whose path it is. Each has a shape as well as a colour: a square and a disc.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Follower,
    Leader,
}

impl Role {
    pub fn color(self, colors: &Colors) -> Color {
        [colors.follower, colors.position][self as usize]
    }

    /// Its shape, for use in a line of text.
    pub fn sign(self) -> &'static str {
        ["■", "●"][self as usize]
    }

    /// Draws its shape.
    pub fn mark(self, ui: &mut Ui, at: DVec2, radius: f64, color: Color) {
        match self {
            Role::Follower => ui.fill(square(at, radius), color),
            Role::Leader => ui.dot(at, radius, color),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Track<'a> {
    pub role: Role,
    /// It is from before a change, and is drawn as grey rings.
    pub is_old: bool,
    pub samples: &'a [Sample],
    /// The game that it belongs to, at this moment.
    pub now: &'a Playback,
}

impl<'a> Track<'a> {
    pub fn between(self, from: f64, to: f64) -> Track<'a> {
        let start = self.samples.partition_point(|sample| sample.time < from - MOMENT);
        let end = self.samples.partition_point(|sample| sample.time <= to + MOMENT);
        Track { samples: &self.samples[start..end.max(start)], ..self }
    }

    /// The part between the restart before now and the restart after.
    pub fn between_restarts(self) -> Track<'a> {
        let (now, all) = (self.now.sample.time + MOMENT, self.samples.len());
        let next = self.samples.partition_point(|sample| sample.time <= now);
        let start = (0..next).rfind(|&index| self.restarts_at(index)).unwrap_or(0);
        let end = (next..all).find(|&index| self.restarts_at(index)).unwrap_or(all);
        Track { samples: &self.samples[start..end], ..self }
    }

    pub fn restarts_at(&self, index: usize) -> bool {
        let last = (index + FRAMES_BETWEEN_RESTARTS).min(self.samples.len() - 1);
        let near = &self.samples[index.saturating_sub(FRAMES_BETWEEN_RESTARTS)..=last];
        let leaps = |sample: &&Sample| sample.restarted || sample.wrapped[1];
        self.samples[index].restarted && near.iter().filter(leaps).count() == 1
    }

    /// One for each sample.
    pub fn values(&self, quantity: Quantity, axis: usize, display_units: DisplayUnits) -> Vec<f64> {
        let value = |(index, sample): (usize, &Sample)| {
            display_units.pace.read(quantity, sample, self.now.blueprint.units, self.fps_at(index))
                [axis]
        };
        self.samples.iter().enumerate().map(value).collect()
    }

    /// The rate may have been changed along the way.
    fn fps_at(&self, index: usize) -> f64 {
        match self.samples.get(index.saturating_sub(1)..) {
            Some([before, after, ..]) => 1.0 / (after.time - before.time),
            _ => self.now.frame.fps(),
        }
    }
}
