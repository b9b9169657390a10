//! One check of an exercise: a replay, and what its trace must show.

use super::measure::{self, Reading, Trace};
use super::motion::{self, YPoints};
use anyhow::{Result, bail, ensure};
use language::{tr, translated, with_causes};
use support::toml::Value;

/// How far `is` may be missed when no `within` is given.
const ROUNDING: f64 = 1e-3;
const CONDITION_FIELDS: [&str; 5] = ["measure", "is", "within", "at_least", "at_most"];

pub struct Check {
    /// What the replay does, in words.
    pub plays: String,
    pub replay: String,
    expect: Vec<Expectation>,
    mistakes: Vec<Mistake>,
    y_points: YPoints,
}

struct Expectation {
    /// What should happen, in words.
    that: String,
    condition: Condition,
    /// A trace that meets this need not meet `condition`.
    unless: Option<Condition>,
}

/// A common way to fail a check. It never fails a program: it only explains a failure.
struct Mistake {
    /// What a program whose trace meets `condition` did, in words.
    says: String,
    condition: Condition,
}

/// A measure, and the values that pass.
struct Condition {
    measure: String,
    /// One for all of the measure's readings, or one for each.
    limits: Vec<Limits>,
}

struct Limits {
    least: f64,
    most: f64,
    /// If there is one, the numbers do not count.
    text: Option<String>,
    /// What passes, in words.
    wanted: String,
}

/// An expectation that a trace does not meet.
pub struct Miss {
    /// What the program did, with no measure in it.
    happened: Option<String>,
    /// In English, as the exercise has it.
    pub expected: String,
    pub found: String,
    /// The frame to look at.
    pub frame: usize,
}

impl Miss {
    pub fn in_words(&self) -> String {
        let Miss { happened, expected, found, .. } = self;
        let expected = translated(expected);
        let measures = tr!("Expected: {expected}\nFound:    {found}", expected, found);
        match happened {
            Some(happened) => format!("{}\n{measures}", tr!("Happened: {happened}", happened)),
            None => measures,
        }
    }
}

impl Check {
    pub(super) fn from_table(table: Value, y_points: YPoints) -> Result<Check> {
        table.with_only(&["plays", "replay", "expect", "mistakes"])?;
        Ok(Check {
            plays: table.needed("plays")?.text()?.into(),
            replay: table.needed("replay")?.text()?.into(),
            expect: table
                .needed("expect")?
                .items()?
                .map(Expectation::from_table)
                .collect::<Result<_>>()?,
            mistakes: table.list("mistakes", Mistake::from_table)?,
            y_points,
        })
    }

    /// The first thing that is wrong, which is enough for a student to work on.
    pub fn first_miss(&self, trace: &Trace) -> Option<Miss> {
        let unmet = self.expect.iter().find(|expectation| !expectation.is_met(trace))?;
        let expected = unmet.that.clone();
        Some(match unmet.condition.first_wrong(trace).transpose()? {
            Err(error) => Miss { happened: None, expected, found: with_causes(&error), frame: 0 },
            Ok((reading, Limits { wanted, .. })) => {
                let (what, value) = (&reading.words, reading.shown());
                let found = tr!("{what} is {value}, and should be {wanted}", what, value, wanted);
                let happened = self.what_happened(trace, &reading);
                Miss { happened, expected, found, frame: reading.frame }
            }
        })
    }

    fn what_happened(&self, trace: &Trace, wrong: &Reading) -> Option<String> {
        match self.mistakes.iter().find(|mistake| mistake.condition.is_met(trace)) {
            Some(mistake) => Some(translated(&mistake.says)),
            None => motion::describe(trace, wrong, self.y_points),
        }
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

    fn is_met(&self, trace: &Trace) -> bool {
        self.condition.is_met(trace) || self.unless.iter().any(|unless| unless.is_met(trace))
    }
}

impl Mistake {
    fn from_table(table: Value) -> Result<Mistake> {
        table.with_only(&[&["says"][..], &CONDITION_FIELDS].concat())?;
        let says = table.needed("says")?.text()?.into();
        Ok(Mistake { says, condition: Condition::from_table(table)? })
    }
}

impl Condition {
    fn from_table(table: Value) -> Result<Condition> {
        let measure = table.needed("measure")?.text()?;
        let targets = match table.get("is").map(Value::items) {
            Some(Ok(list)) => list.map(Some).collect(),
            _ => vec![table.get("is")],
        };
        ensure!(
            [1, measure.split(',').count()].contains(&targets.len()),
            tr!("`is` needs one number, or one for each frame of `{measure}`", measure)
        );
        let limits = targets.into_iter().map(|is| Limits::from_table(table, is, measure));
        Ok(Condition { measure: measure.into(), limits: limits.collect::<Result<_>>()? })
    }

    fn is_met(&self, trace: &Trace) -> bool {
        matches!(self.first_wrong(trace), Ok(None))
    }

    /// The first reading that is outside its limits, and those limits.
    fn first_wrong(&self, trace: &Trace) -> Result<Option<(Reading, &Limits)>> {
        let readings = measure::readings(trace, &self.measure)?;
        let mut pairs = readings.into_iter().zip(self.limits.iter().cycle());
        Ok(pairs.find(|(reading, limits)| !limits.allow(reading)))
    }
}

impl Limits {
    fn from_table(table: Value, is: Option<Value>, measure: &str) -> Result<Limits> {
        if let Some(Ok(text)) = is.map(Value::text).filter(|_| table.get("within").is_none()) {
            let wanted = format!("“{text}”");
            return Ok(Limits { least: 0.0, most: 0.0, text: Some(text.into()), wanted });
        }
        let is = is.map(Value::number).transpose()?;
        let number = |name| table.optional(name, Value::number);
        let limits = (is, number("within")?, number("at_least")?, number("at_most")?);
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
        Ok(Limits { least, most, text: None, wanted })
    }

    fn allow(&self, reading: &Reading) -> bool {
        match (&self.text, &reading.text) {
            (None, _) => (self.least..=self.most).contains(&reading.value),
            (Some(wanted), None) => wanted.parse() == Ok(reading.value),
            (wanted, found) => wanted == found,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn miss(expectation: &str, mistakes: &str) -> Result<Option<Miss>> {
        let text = format!(
            "plays = ''\nreplay = ''\nexpect = [{{ that = 'it rests', {expectation} }}]\n{mistakes}"
        );
        let check = support::toml::read(&text, |table| Check::from_table(table, YPoints::Down))?;
        Ok(check.first_miss(&Trace::parse("frame,x,y,State\n1,0,10,Up\n2,3,6,\"'=a, b\"\n")?))
    }

    fn found(expectation: &str) -> Result<Option<String>> {
        Ok(miss(expectation, "")?.map(|miss| miss.found))
    }

    #[test]
    fn a_list_gives_each_frame_its_own_number() {
        let with = |list| found(&format!("measure = 'y at 1, 2', is = {list}, within = 1"));
        assert_eq!(with("[10, 7]").unwrap(), None);
        let second = "y at frame 2 is 6, and should be 10, give or take 1";
        assert_eq!(with("[10, 10]").unwrap().unwrap(), second);
        assert!(with("[10, 6, 2]").is_err() && with("[]").is_err());
    }

    #[test]
    fn text_is_compared_as_the_game_gave_it() {
        assert_eq!(found("measure = 'state at 1, 2', is = ['Up', '=a, b']").unwrap(), None);
        let second = "state at frame 2 is “=a, b”, and should be “Up”";
        assert_eq!(found("measure = 'every state', is = 'Up'").unwrap().unwrap(), second);
        assert!(found("measure = 'max state', at_least = 0").unwrap().is_some());
    }

    #[test]
    fn a_mistake_explains_a_failure_and_never_causes_one() {
        let words = |y, x| {
            let mistakes =
                format!("mistakes = [{{ says = 'it slid', measure = 'max x', is = {x} }}]");
            let miss = miss(&format!("measure = 'y at 2', is = {y}"), &mistakes).unwrap();
            miss.map(|miss| miss.in_words())
        };
        assert_eq!(words(6, 3), None);
        assert!(words(10, 3).unwrap().starts_with("Happened: it slid\nExpected: it rests\nFound:"));
        assert!(words(10, 4).unwrap().starts_with("Happened: in frame 2 it moves 4 px up at once"));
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
