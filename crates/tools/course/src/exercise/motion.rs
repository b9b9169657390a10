//! Says in plain words how the player moved around a frame, for a reader who knows no measures.

use super::measure::{Reading, Trace, rounded};
use anyhow::Result;
use language::tr;
use support::toml::Value;

/// Two steps that differ by less than this, in pixels, look the same in a verdict.
const SAME_STEP: f64 = 1e-4;

/// Which way y grows on the screen. A trace does not show it.
#[derive(Clone, Copy)]
pub enum YPoints {
    Up,
    Down,
    Unknown,
}

impl YPoints {
    pub fn from_value(value: Value) -> Result<YPoints> {
        match value.text()? {
            "up" => Ok(YPoints::Up),
            "down" => Ok(YPoints::Down),
            _ => Err(value.mistake(tr!("`y_points` is \"up\" or \"down\""))),
        }
    }
}

/// The motion that `reading` measures. A column such as `score` has none.
pub fn describe(trace: &Trace, reading: &Reading, y_points: YPoints) -> Option<String> {
    let along = |name| Axis { name, places: trace.column(name).ok()?, y_points }.describe(reading);
    let words = match reading.column.as_str() {
        "x" | "dx" | "vx" => along("x"),
        "y" | "dy" | "vy" => along("y"),
        "move" => Some(tr!("{across}; {upright}", across = along("x")?, upright = along("y")?)),
        _ => None,
    }?;
    Some(words.replace("px", &trace.length_unit))
}

struct Axis<'a> {
    name: &'a str,
    places: &'a [f64],
    y_points: YPoints,
}

impl Axis<'_> {
    fn describe(&self, reading: &Reading) -> Option<String> {
        let Reading { since, frame, .. } = *reading;
        if !self.places.iter().all(|place| place.is_finite()) {
            return None;
        }
        if frame == 1 {
            return Some(tr!("after one frame it is at {place}", place = self.place(1)));
        }
        if (self.places[frame - 1] - self.places[since - 1]).abs() >= SAME_STEP {
            return Some(self.journey(since + 1, frame));
        }
        let step = self.step(frame);
        let (first, last) = self.run_around(frame, |other| (other - step).abs() < SAME_STEP);
        if step.abs() < SAME_STEP {
            return Some(self.standstill(first, last));
        }
        if first < last {
            let (way, start, end) = (self.way(step), self.place(first - 1), self.place(last));
            return Some(tr!(
                "from frame {first} to {last} it moves {way} in each frame, from {start} to {end}",
                first,
                last,
                way,
                start,
                end
            ));
        }
        let (first, last) = self.run_around(frame, |other| other * step.signum() >= SAME_STEP);
        Some(self.journey(first, last))
    }

    fn standstill(&self, first: usize, last: usize) -> String {
        let place = self.place(last);
        if first == 2 && last == self.places.len() {
            tr!("it stays at {place} the whole time", place)
        } else {
            tr!("from frame {first} to {last} it stays at {place}", first = first - 1, last, place)
        }
    }

    fn journey(&self, first: usize, last: usize) -> String {
        let way = self.way(self.places[last - 1] - self.places[first - 2]);
        let (start, end) = (self.place(first - 1), self.place(last));
        if first == last {
            tr!(
                "in frame {last} it moves {way} at once, from {start} to {end}",
                last,
                way,
                start,
                end
            )
        } else {
            tr!(
                "from frame {first} to {last} it moves {way} in all, from {start} to {end}",
                first,
                last,
                way,
                start,
                end
            )
        }
    }

    /// The first and the last of the frames around `frame` whose steps are all `alike`.
    fn run_around(&self, frame: usize, alike: impl Fn(f64) -> bool) -> (usize, usize) {
        let belongs = |other: &usize| alike(self.step(*other));
        let first = (2..frame).rev().take_while(belongs).last();
        let last = (frame + 1..=self.places.len()).take_while(belongs).last();
        (first.unwrap_or(frame), last.unwrap_or(frame))
    }

    fn step(&self, frame: usize) -> f64 {
        self.places[frame - 1] - self.places[frame - 2]
    }

    fn place(&self, frame: usize) -> String {
        format!("{} = {}", self.name, rounded(self.places[frame - 1]))
    }

    fn way(&self, step: f64) -> String {
        let distance = rounded(step.abs());
        match (self.name, self.y_points, step > 0.0) {
            ("x", _, true) => tr!("{distance} px to the right", distance),
            ("x", _, false) => tr!("{distance} px to the left", distance),
            (_, YPoints::Up, true) | (_, YPoints::Down, false) => tr!("{distance} px up", distance),
            (_, YPoints::Up | YPoints::Down, _) => tr!("{distance} px down", distance),
            (_, YPoints::Unknown, _) => tr!("{distance} px along y", distance),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::measure::readings;

    fn said(column: &str, frame: usize, y_points: YPoints) -> Option<String> {
        said_of(&format!("{column} at {frame}"), y_points)
    }

    fn said_of(measure: &str, y_points: YPoints) -> Option<String> {
        let trace = "frame,x,y\n1,2,9\n2,4,9\n3,6,9\n4,0,8\n5,2,5\n6,2,0\n";
        let trace = Trace::parse(trace).unwrap();
        describe(&trace, &readings(&trace, measure).unwrap()[0], y_points)
    }

    #[test]
    fn each_kind_of_motion_has_its_sentence() {
        for (column, frame, words) in [
            ("x", 1, "after one frame it is at x = 2"),
            (
                "dx",
                2,
                "from frame 2 to 3 it moves 2 px to the right in each frame, from x = 2 to x = 6",
            ),
            ("x", 4, "in frame 4 it moves 6 px to the left at once, from x = 6 to x = 0"),
            ("dy", 2, "from frame 1 to 3 it stays at y = 9"),
            ("dy", 5, "from frame 4 to 6 it moves 9 px up in all, from y = 9 to y = 0"),
            ("move", 1, "after one frame it is at x = 2; after one frame it is at y = 9"),
        ] {
            assert_eq!(said(column, frame, YPoints::Down).unwrap(), words);
        }
        assert_eq!(said("frame", 2, YPoints::Down), None);
        let change = "from frame 5 to 6 it moves 2 px to the right in all, from x = 0 to x = 2";
        assert_eq!(said_of("change x 4..6", YPoints::Down).unwrap(), change);
    }

    #[test]
    fn up_and_down_are_said_only_when_they_are_known() {
        assert!(said("y", 5, YPoints::Up).unwrap().contains("9 px down in all"));
        assert!(said("y", 5, YPoints::Unknown).unwrap().contains("9 px along y in all"));
    }
}
