//! One check of an exercise: a replay, and what its trace must show.

use super::measure::{self, Trace};
use crate::table::{Table, Value};
use anyhow::{Result, bail};
use language::{tr, translated};

/// How far `is` may be missed when no `within` is given.
const ROUNDING: f64 = 1e-3;

pub struct Check {
    /// What the replay does, in words.
    pub plays: String,
    pub replay: String,
    expect: Vec<Expectation>,
}

struct Expectation {
    /// What should happen, in words.
    that: String,
    measure: String,
    least: f64,
    most: f64,
    /// From `least` to `most`, in words.
    wanted: String,
}

/// An expectation that a trace does not meet, in the reader's language.
pub struct Miss {
    pub expected: String,
    pub found: String,
    /// The frame to look at.
    pub frame: usize,
}

impl Check {
    pub fn from_table(table: &Table) -> Result<Check> {
        table.allow_only(&["plays", "replay", "expect"])?;
        let expect = table.required("expect", Value::tables)?;
        Ok(Check {
            plays: table.required("plays", Value::text)?.into(),
            replay: table.required("replay", Value::text)?.into(),
            expect: expect.into_iter().map(Expectation::from_table).collect::<Result<_>>()?,
        })
    }

    /// The first thing that is wrong, which is enough for a student to work on.
    pub fn first_miss(&self, trace: &Trace) -> Option<Miss> {
        self.expect.iter().find_map(|expectation| expectation.miss(trace))
    }
}

impl Expectation {
    fn from_table(table: &Table) -> Result<Expectation> {
        table.allow_only(&["that", "measure", "is", "within", "at_least", "at_most"])?;
        let that = table.required("that", Value::text)?;
        let number = |name| table.optional(name, Value::number);
        let limits = (number("is")?, number("within")?, number("at_least")?, number("at_most")?);
        let (least, most, wanted) = match limits {
            (Some(is), None, None, None) => (is - ROUNDING, is + ROUNDING, is.to_string()),
            (Some(is), Some(by), None, None) => (is - by, is + by, tr!("{is}, give or take {by}")),
            (None, None, Some(least), None) => (least, f64::MAX, tr!("at least {least}")),
            (None, None, None, Some(most)) => (f64::MIN, most, tr!("at most {most}")),
            (None, None, Some(least), Some(most)) => (least, most, tr!("from {least} to {most}")),
            _ => bail!("`{that}` needs `is` (and perhaps `within`), or `at_least` or `at_most`"),
        };
        let measure = table.required("measure", Value::text)?.into();
        Ok(Expectation { that: that.into(), measure, least, most, wanted })
    }

    fn miss(&self, trace: &Trace) -> Option<Miss> {
        let (found, frame) = match measure::readings(trace, &self.measure) {
            Err(error) => (format!("{error:#}"), 0),
            Ok(readings) => {
                let passes = self.least..=self.most;
                let wrong = readings.iter().find(|reading| !passes.contains(&reading.value))?;
                let (what, wanted) = (&wrong.words, &self.wanted);
                let value = (wrong.value * 1000.0).round() / 1000.0;
                (tr!("{what} is {value}, and should be {wanted}"), wrong.frame)
            }
        };
        Some(Miss { expected: translated(&self.that), found, frame })
    }
}
