//! One check of an exercise: a replay, and what its trace must show.

use super::measure::{self, Trace};
use anyhow::{Result, bail};
use language::{tr, translated, with_causes};
use toml_reader::Value;

/// How far `is` may be missed when no `within` is given.
const ROUNDING: f64 = 1e-3;
const CONDITION_FIELDS: [&str; 5] = ["measure", "is", "within", "at_least", "at_most"];

pub struct Check {
    /// What the replay does, in words.
    pub plays: String,
    pub replay: String,
    expect: Vec<Expectation>,
}

struct Expectation {
    /// What should happen, in words.
    that: String,
    condition: Condition,
    /// A trace that meets this need not meet `condition`.
    unless: Option<Condition>,
}

/// A measure, and the values that pass.
struct Condition {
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
    pub fn from_table(table: Value) -> Result<Check> {
        table.with_only(&["plays", "replay", "expect"])?;
        Ok(Check {
            plays: table.needed("plays")?.text()?.into(),
            replay: table.needed("replay")?.text()?.into(),
            expect: table
                .needed("expect")?
                .items()?
                .map(Expectation::from_table)
                .collect::<Result<_>>()?,
        })
    }

    /// The first thing that is wrong, which is enough for a student to work on.
    pub fn first_miss(&self, trace: &Trace) -> Option<Miss> {
        self.expect.iter().find_map(|expectation| expectation.miss(trace))
    }
}

impl Expectation {
    fn from_table(table: Value) -> Result<Expectation> {
        table.with_only(&[&["that", "unless"][..], &CONDITION_FIELDS].concat())?;
        let unless = table.optional("unless", |unless| unless.with_only(&CONDITION_FIELDS))?;
        Ok(Expectation {
            that: table.needed("that")?.text()?.into(),
            condition: Condition::from_table(table)?,
            unless: unless.map(Condition::from_table).transpose()?,
        })
    }

    fn miss(&self, trace: &Trace) -> Option<Miss> {
        if self.unless.as_ref().is_some_and(|unless| unless.fault(trace).is_none()) {
            return None;
        }
        let (found, frame) = self.condition.fault(trace)?;
        Some(Miss { expected: translated(&self.that), found, frame })
    }
}

impl Condition {
    fn from_table(table: Value) -> Result<Condition> {
        let measure = table.needed("measure")?.text()?;
        let number = |name| table.optional(name, Value::number);
        let limits = (number("is")?, number("within")?, number("at_least")?, number("at_most")?);
        let (least, most, wanted) = match limits {
            (Some(is), None, None, None) => (is - ROUNDING, is + ROUNDING, is.to_string()),
            (Some(is), Some(by), None, None) => {
                (is - by, is + by, tr!("{is}, give or take {by}", is, by))
            }
            (None, None, Some(least), None) => (least, f64::MAX, tr!("at least {least}", least)),
            (None, None, None, Some(most)) => (f64::MIN, most, tr!("at most {most}", most)),
            (None, None, Some(least), Some(most)) => {
                (least, most, tr!("from {least} to {most}", least, most))
            }
            _ => bail!("`{measure}` needs `is` (and perhaps `within`), or `at_least` or `at_most`"),
        };
        Ok(Condition { measure: measure.into(), least, most, wanted })
    }

    /// What was found instead, and on which frame.
    fn fault(&self, trace: &Trace) -> Option<(String, usize)> {
        let readings = match measure::readings(trace, &self.measure) {
            Ok(readings) => readings,
            Err(error) => return Some((with_causes(&error), 0)),
        };
        let passes = self.least..=self.most;
        let wrong = readings.iter().find(|reading| !passes.contains(&reading.value))?;
        let (what, wanted) = (&wrong.words, &self.wanted);
        // Adding 0 turns -0 into 0.
        let value = (wrong.value * 1000.0).round() / 1000.0 + 0.0;
        Some((tr!("{what} is {value}, and should be {wanted}", what, value, wanted), wrong.frame))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(expectation: &str) -> Result<Option<String>> {
        let text = format!("plays = ''\nreplay = ''\nexpect = [{{ that = '', {expectation} }}]");
        let trace = Trace::parse("frame,x,y\n1,0,10\n2,3,6\n")?;
        Ok(toml_reader::read(&text, Check::from_table)?.first_miss(&trace).map(|miss| miss.found))
    }

    #[test]
    fn unless_waives_an_expectation_only_when_it_is_met() {
        let with = |unless| found(&format!("measure = 'y at 2', is = 7, unless = {{ {unless} }}"));
        let miss = Some("y at frame 2 is 6, and should be 7".to_string());
        assert_eq!(with("measure = 'x at 2', is = 3").unwrap(), None);
        assert_eq!(with("measure = 'x at 2', at_most = 2").unwrap(), miss);
        assert_eq!(with("measure = 'x at 9', is = 3").unwrap(), miss);
        assert!(with("measure = 'x at 2'").is_err());
        assert!(with("measure = 'x at 2', is = 3, that = ''").is_err());
    }
}
