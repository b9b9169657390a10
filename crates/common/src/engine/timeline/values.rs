//! Follows a game's score and its named values from frame to frame.
//!
//! The list is decided by the game as it starts, so that a trace has the same columns throughout.

use super::playback::{Playback, Sample};
use crate::DVec2;
use crate::body::Body;
use crate::engine::runtime::crash::Crash;
use crate::value::{Content, Value};
use language::{shortened, tr};

/// Besides the score.
const MOST_VALUES: usize = 16;
/// The trace, the spreadsheet and an exercise's measures have these already.
const OWN_COLUMNS: [&str; 9] = ["frame", "time", "x", "y", "vx", "vy", "dx", "dy", "move"];

#[derive(Clone, PartialEq)]
pub enum Kind {
    Score,
    Number { unit: String },
    Text,
    Body,
}

#[derive(Clone, PartialEq)]
pub enum Reading {
    /// It is not in this frame's list.
    Missing,
    Number(f64),
    Text(String),
    /// With the velocity as a trace has it.
    Body(Sample, DVec2),
}

impl Reading {
    /// Numbers and positions may be as far apart as `rounding`.
    pub fn is_like(&self, other: &Reading, rounding: f64) -> bool {
        let alike = |a: f64, b: f64| (a - b).abs() <= rounding || a.to_bits() == b.to_bits();
        match (self, other) {
            (Reading::Number(a), Reading::Number(b)) => alike(*a, *b),
            (Reading::Body(a, _), Reading::Body(b, _)) => {
                alike(a.position.x, b.position.x) && alike(a.position.y, b.position.y)
            }
            _ => self == other,
        }
    }

    /// In words, with each number as `figure` writes it.
    pub fn shown(&self, figure: &dyn Fn(f64) -> String) -> String {
        match self {
            Reading::Missing => "–".into(),
            Reading::Number(number) => figure(*number),
            Reading::Text(text) => text.clone(),
            Reading::Body(Sample { position, .. }, _) => {
                format!("({}, {})", figure(position.x), figure(position.y))
            }
        }
    }
}

#[derive(Clone)]
pub struct Watched {
    pub name: String,
    /// The name in small letters, as [`key_of`] gives it.
    pub key: String,
    pub kind: Kind,
    pub reading: Reading,
}

/// A name as flags and links have it.
pub fn key_of(name: &str) -> String {
    column_of(name).to_ascii_lowercase()
}

/// A name with nothing in it that a spreadsheet or a measure could misread.
fn column_of(name: &str) -> String {
    let is_kept = |letter: char| letter.is_ascii_alphanumeric() || letter > '\u{a0}';
    name.trim().chars().map(|letter| if is_kept(letter) { letter } else { '_' }).collect()
}

impl Watched {
    fn new(name: &str, kind: Kind) -> Watched {
        Watched { name: name.into(), key: key_of(name), kind, reading: Reading::Missing }
    }

    /// The names of its columns in a trace.
    pub fn columns(&self) -> Vec<String> {
        let endings = if self.kind == Kind::Body { &["_x", "_y", "_vx", "_vy"][..] } else { &[""] };
        endings.iter().map(|ending| column_of(&self.name) + ending).collect()
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Score | Kind::Number { .. })
    }

    /// `length` is the unit of a body's position.
    pub fn unit<'a>(&'a self, length: &'a str) -> &'a str {
        match &self.kind {
            Kind::Number { unit } => unit,
            Kind::Body => length,
            Kind::Score | Kind::Text => "",
        }
    }

    fn takes(&self, value: &Value) -> bool {
        self.name == value.name && self.kind == kind_of(value)
    }
}

fn kind_of(value: &Value) -> Kind {
    match &value.content {
        Content::Number { unit, .. } => Kind::Number { unit: unit.clone() },
        Content::Text(_) => Kind::Text,
        Content::Body(_) => Kind::Body,
    }
}

#[derive(Clone, Default)]
pub struct Watcher {
    /// The score comes first, if there is one.
    pub values: Vec<Watched>,
    /// Those that were refused as the game started, and so need no second warning.
    left_out: Vec<String>,
}

impl Watcher {
    /// `start` is the game before its first update.
    pub fn new(start: &Playback) -> Result<Watcher, Crash> {
        let mut watcher = Watcher::default();
        watcher.values.extend(start.game.score().map(|_| Watched::new("score", Kind::Score)));
        let most = watcher.values.len() + MOST_VALUES;
        for value in start.blueprint.guard("values", 0, || start.game.values())? {
            let (new, usage) = (Watched::new(&value.name, kind_of(&value)), &start.frame.usage);
            if watcher.clashes(&new) {
                usage.note_value_warning("clash", || clash(&value.name));
            } else if watcher.values.len() == most {
                usage.note_value_warning("limit", || over_the_limit(&value.name));
            } else {
                watcher.values.push(new);
                continue;
            }
            watcher.left_out.push(value.name);
        }
        watcher.moved_to(start)
    }

    fn clashes(&self, new: &Watched) -> bool {
        let theirs = self.values.iter().flat_map(Watched::columns);
        let taken: Vec<_> = theirs.chain(OWN_COLUMNS.map(String::from)).collect();
        let is_taken = |column: &String| taken.iter().any(|it| it.eq_ignore_ascii_case(column));
        new.key.is_empty() || self.find(&new.key).is_some() || new.columns().iter().any(is_taken)
    }

    pub fn find(&self, key: &str) -> Option<&Watched> {
        self.values.iter().find(|value| value.key == key)
    }

    /// At any frame, knowing nothing of the one before.
    pub fn moved_to(mut self, game: &Playback) -> Result<Watcher, Crash> {
        self.values.iter_mut().for_each(|value| value.reading = Reading::Missing);
        self.follow(game).map(|()| self)
    }

    /// Call it after each update.
    pub fn follow(&mut self, game: &Playback) -> Result<(), Crash> {
        let given = game.blueprint.guard("values", game.number(), || game.game.values())?;
        for watched in &mut self.values {
            let content = given.iter().find(|value| watched.takes(value)).map(|it| &it.content);
            watched.reading = match content {
                _ if watched.kind == Kind::Score => {
                    Reading::Number(game.game.score().unwrap_or(0).into())
                }
                None => Reading::Missing,
                Some(Content::Number { number, .. }) => Reading::Number(*number),
                Some(Content::Text(text)) => Reading::Text(text.replace(char::is_control, " ")),
                Some(Content::Body(body)) => body_after(&watched.reading, *body, game),
            };
        }
        self.warn_of_newcomers(&given, game);
        Ok(())
    }

    fn warn_of_newcomers(&self, given: &[Value], game: &Playback) {
        let usage = &game.frame.usage;
        for (index, value) in given.iter().enumerate() {
            if self.left_out.contains(&value.name) {
                continue;
            } else if !self.values.iter().any(|watched| watched.takes(value)) {
                usage.note_value_warning("new", || newcomer(&value.name, game.number()));
            } else if given[..index].iter().any(|earlier| earlier.name == value.name) {
                usage.note_value_warning("clash", || clash(&value.name));
            }
        }
    }
}

fn body_after(before: &Reading, body: Body, game: &Playback) -> Reading {
    let restarted = game.frame.is_first() && game.number() > 1;
    match *before {
        Reading::Body(before, _) if !restarted => {
            let traced = body.velocity.unwrap_or(body.position - before.position);
            Reading::Body(game.sample_after(before, body, false), traced)
        }
        _ => {
            let (Sample { frame, time, .. }, position) = (game.sample, body.position);
            let velocity = body.velocity.unwrap_or_default();
            let sample = Sample { frame, time, position, velocity, restarted, ..Sample::default() };
            Reading::Body(sample, velocity)
        }
    }
}

fn clash(name: &str) -> String {
    tr!(
        "the value `{name}` is left out, because its name is empty, or is already used by another \
         value or by a column of the trace. Choose another name",
        name = shortened(name)
    )
}

fn over_the_limit(name: &str) -> String {
    tr!(
        "`values` may give {MOST_VALUES} values, so `{name}` and those after it are left out",
        MOST_VALUES,
        name = shortened(name)
    )
}

fn newcomer(name: &str, frame: u64) -> String {
    tr!(
        "the value `{name}` of frame {frame} is left out, because it was not in `values` as the \
         game started. Give the same names, kinds and units on every frame",
        name = shortened(name),
        frame
    )
}
