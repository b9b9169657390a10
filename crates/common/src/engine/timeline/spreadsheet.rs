//! A run for a spreadsheet: the trace with the time, the units, and both sides of a race.

use super::follower::Follower;
use super::history::Timeline;
use super::playback::Playback;
use super::trace::{add_body, add_number, add_value};
use super::values::{Kind, Watcher};
use crate::engine::runtime::crash::{Crash, quietly};
use crate::lesson::Units;

/// It tells a spreadsheet that the text is in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One program, played again from its start.
struct Side<'a> {
    timeline: &'a Timeline,
    game: Playback,
    watcher: Watcher,
}

impl<'a> Side<'a> {
    fn new(timeline: &'a Timeline) -> Result<Side<'a>, Crash> {
        let game = timeline.snapshot_before(0).clone();
        Ok(Side { timeline, watcher: Watcher::new(&game)?, game })
    }

    fn add_headings(&self, row: &mut String, side: &str) {
        let blueprint = self.game.blueprint;
        let length = blueprint.length_unit;
        let speed = [length, if blueprint.units == Units::PerSecond { "s" } else { "frame" }];
        let of_body = [length, length, &speed.join("/"), &speed.join("/")];
        let mut add = |name: &str, unit: &str| {
            let unit = if unit.is_empty() { String::new() } else { format!(" ({unit})") };
            *row += &format!(",{}", support::csv::cell(&format!("{side}{name}{unit}")));
        };
        ["x", "y", "vx", "vy"].into_iter().zip(of_body).for_each(|(name, unit)| add(name, unit));
        for value in &self.watcher.values {
            let units = if value.kind == Kind::Body { of_body } else { [value.unit(length); 4] };
            value.columns().iter().zip(units).for_each(|(name, unit)| add(name, unit));
        }
    }

    fn play_to(&mut self, frame: u64) -> Result<(), Crash> {
        (self.game.number()..frame).try_for_each(|_| {
            self.game.step(&self.timeline.replay())?;
            self.watcher.follow(&self.game)
        })
    }

    fn add_time(&self, row: &mut String) {
        add_number(row, (self.game.sample.time * 1e6).round() / 1e6);
    }

    fn add_cells(&self, row: &mut String) {
        add_body(row, self.game.sample.position, self.game.sample.velocity);
        self.watcher.values.iter().for_each(|value| add_value(row, value));
    }
}

/// The follower must have followed its leader. A panic ends the sheet.
pub fn csv(leader: &Timeline, follower: Option<&Follower>) -> String {
    let mut text = String::new();
    quietly(|| write(&mut text, leader, follower)).ok();
    if text.is_ascii() { text } else { BYTE_ORDER_MARK.to_string() + &text }
}

fn write(text: &mut String, leader: &Timeline, follower: Option<&Follower>) -> Result<(), Crash> {
    let mut new = Side::new(leader)?;
    let mut old = follower.map(|it| Side::new(&it.timeline).map(|side| (it, side))).transpose()?;
    *text += "frame,time (s)";
    match &old {
        None => new.add_headings(text, ""),
        Some((Follower { plan, .. }, old)) => {
            new.add_headings(text, &format!("{}: ", plan.leader_name));
            *text += &format!(",{}", support::csv::cell(&format!("{}: time (s)", plan.name)));
            old.add_headings(text, &format!("{}: ", plan.name));
        }
    }
    *text += "\n";
    let frames = leader.replay().frames;
    for frame in 1..=frames {
        new.play_to(frame)?;
        let mut row = frame.to_string();
        new.add_time(&mut row);
        new.add_cells(&mut row);
        if let Some((follower, old)) = &mut old {
            old.play_to(follower.frame_at(&new.game.sample))?;
            old.add_time(&mut row);
            old.add_cells(&mut row);
        }
        *text += &(row + "\n");
    }
    Ok(())
}
