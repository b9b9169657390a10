//! What a replay says of the program that made it, and whether another is the same game.
//!
//! A game is known by its title, which its drafts and its copies share. A copy that has a new title
//! is known by what it has kept: the size of its picture, and its settings.

use crate::DVec2;
use crate::engine::runtime::RaceSide;
use crate::lesson::{DEFAULT_SIZE, DEFAULT_TITLE};
use crate::settings::Setting;

/// A title or a unit is cut to this many letters.
const LONGEST_TEXT: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// Its title, or if it has none, the name of its crate.
    pub program: String,
    pub size: Option<DVec2>,
    /// The name of each setting but `fps`, with its range and unit, as in `0..50 px/frame`.
    pub ranges: Vec<(String, String)>,
}

impl Origin {
    pub fn of(RaceSide { name, blueprint, .. }: RaceSide) -> Origin {
        let has_title = !["", DEFAULT_TITLE].contains(&blueprint.title);
        let settings = &blueprint.settings[..blueprint.fps_index()];
        Origin {
            program: if has_title { plain(blueprint.title) } else { name.replace('-', "_") },
            size: Some(blueprint.size)
                .filter(|size| (size.x as i32, size.y as i32) != DEFAULT_SIZE),
            ranges: settings.iter().map(|it| (it.name.to_string(), range_of(it))).collect(),
        }
    }

    pub fn is_same_game_as(&self, side: RaceSide) -> bool {
        let ours = Origin::of(side);
        let is_named = |name: &str| self.program.eq_ignore_ascii_case(name);
        // A person may write a program's name, and nothing else.
        let is_typed_name = self.size.is_none() && self.ranges.is_empty() && is_named(side.name);

        let counts = [self.ranges.len(), ours.ranges.len()];
        let alike = side.blueprint.settings.iter().filter(|it| self.has_range_of(it)).count();
        let is_copy = match self.size.is_some() && self.size == ours.size {
            true => 2 * alike >= counts[0].min(counts[1]),
            false => 2 * alike > counts[0].max(counts[1]).max(2),
        };
        is_named(&ours.program) || is_typed_name || is_copy
    }

    /// Whether a number that was meant for the origin's setting of this name does not suit this one.
    pub fn rules_out(&self, setting: &Setting, value: f64) -> bool {
        let Some(range) = self.range(setting.name) else { return false };
        let unit = range.split_once(' ').map_or("", |(_, unit)| unit);
        // Outside the origin's own range, it is a mistake, which has an error of its own.
        !unit.eq_ignore_ascii_case(&plain(setting.unit))
            || (setting.check(value).is_err() && !self.has_range_of(setting))
    }

    pub fn range(&self, name: &str) -> Option<&str> {
        let found = self.ranges.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, range)| range.as_str())
    }

    fn has_range_of(&self, setting: &Setting) -> bool {
        self.range(setting.name).is_some_and(|it| it.eq_ignore_ascii_case(&range_of(setting)))
    }
}

fn range_of(Setting { min, max, unit, .. }: &Setting) -> String {
    format!("{min}..{max} {}", plain(unit)).trim_end().into()
}

/// Without the letters that a TOML string cannot hold as they are.
fn plain(text: &str) -> String {
    let letters = text.chars().filter(|&c| !c.is_control() && c != '"' && c != '\\');
    String::from_iter(letters.take(LONGEST_TEXT)).trim().into()
}
