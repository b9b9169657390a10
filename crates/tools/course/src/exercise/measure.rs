//! Takes a number from a trace: `max y 30..60`. `docs/writing-exercises.md` lists the measures.

use anyhow::{Context, Result, bail, ensure};
use language::{shortened, tr};
use std::collections::BTreeMap;

/// The columns of a trace, by their names in small letters. Frame 1 is at index 0.
pub struct Trace {
    columns: BTreeMap<String, Vec<f64>>,
    /// The cells that hold no number, by column and frame. They are NaN in `columns`.
    texts: BTreeMap<String, BTreeMap<usize, String>>,
    pub length_unit: String,
}

impl Trace {
    pub fn parse(text: &str) -> Result<Trace> {
        let (mut columns, mut texts) = (BTreeMap::<_, Vec<f64>>::new(), BTreeMap::new());
        let mut lines = text.lines();
        let header = lines.next().context("the trace is empty")?.to_ascii_lowercase();
        let names: Vec<_> = header.split(',').collect();
        for (row, frame) in lines.map(support::csv::cells).zip(1..) {
            ensure!(row.len() == names.len(), "a row of the trace is not whole");
            for (name, cell) in names.iter().zip(row) {
                let number = cell.parse();
                if number.is_err() {
                    let column: &mut BTreeMap<_, _> = texts.entry(name.to_string()).or_default();
                    column.insert(frame, cell);
                }
                columns.entry(name.to_string()).or_default().push(number.unwrap_or(f64::NAN));
            }
        }
        let moves = |name: &str| {
            let values = columns.get(name).with_context(|| format!("the trace has no {name}"))?;
            anyhow::Ok(
                (0..values.len())
                    .map(|n| values[n] - values[n.saturating_sub(1)])
                    .collect::<Vec<_>>(),
            )
        };
        let (dx, dy) = (moves("x")?, moves("y")?);
        let distance = dx.iter().zip(&dy).map(|(dx, dy)| dx.hypot(*dy)).collect();
        columns.extend([("dx".into(), dx), ("dy".into(), dy), ("move".into(), distance)]);
        Ok(Trace { columns, texts, length_unit: "px".into() })
    }

    /// For a program whose report names its unit of length.
    pub fn in_unit(self, unit: Option<&str>) -> Trace {
        Trace { length_unit: unit.map_or(self.length_unit, shortened), ..self }
    }

    pub fn column(&self, column: &str) -> Result<&[f64]> {
        let values = self.columns.get(&column.to_ascii_lowercase()).map(Vec::as_slice);
        values.with_context(|| tr!("the trace has no column `{column}`", column))
    }
}

/// A number, the frame where it was found, and what it is in words.
pub struct Reading {
    pub value: f64,
    /// What the trace has there, if that is not a number.
    pub text: Option<String>,
    pub column: String,
    /// The frame that a `change` is measured from. For any other measure, it is `frame`.
    pub since: usize,
    pub frame: usize,
    pub words: String,
}

impl Reading {
    /// As a verdict shows it.
    pub fn shown(&self) -> String {
        match self.text.as_deref() {
            None => rounded(self.value).to_string(),
            Some("") => tr!("empty"),
            Some(text) => format!("“{}”", shortened(text)),
        }
    }
}

/// There is one reading, or for `every` and `at`, one for each frame.
pub fn readings(trace: &Trace, measure: &str) -> Result<Vec<Reading>> {
    read(trace, measure).with_context(|| tr!("cannot measure `{measure}`", measure))
}

/// As a verdict shows it.
pub fn rounded(value: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (value * 1000.0).round() / 1000.0 + 0.0
}

fn read(trace: &Trace, measure: &str) -> Result<Vec<Reading>> {
    match measure.replace(',', " ").split_whitespace().collect::<Vec<_>>()[..] {
        [column, "at", ref frames @ ..] if !frames.is_empty() => {
            let at = |frame| read_stretch(trace, "every", column, Some((frame, frame)));
            let readings: Vec<_> = frames.iter().copied().map(at).collect::<Result<_>>()?;
            Ok(readings.into_iter().flatten().collect())
        }
        [how, column] => read_stretch(trace, how, column, None),
        [how, column, frames] => {
            let frames = frames.split_once("..").context("write the frames as 30..60")?;
            read_stretch(trace, how, column, Some(frames))
        }
        _ => bail!("write it as `y at 30` or `max y 30..60`"),
    }
}

fn read_stretch(
    trace: &Trace,
    how: &str,
    column: &str,
    frames: Option<(&str, &str)>,
) -> Result<Vec<Reading>> {
    let values = trace.column(column)?;
    let length = values.len();
    let (first, last) = match frames {
        Some((first, last)) => (first.parse()?, last.parse()?),
        None => (1, length),
    };
    let is_within = 1 <= first && first <= last && last <= length;
    ensure!(is_within, tr!("the trace has frames 1 to {length}", length));

    let texts = trace.texts.get(&column.to_ascii_lowercase());
    let stretch = Stretch { column, values, texts, first, last };
    // A NaN would hide from `min` and `max`.
    let broken = (first..=last).find(|&frame| !stretch.value(frame).is_finite());
    if let Some(broken) = broken.filter(|_| texts.is_none() || how != "every") {
        return Ok(vec![stretch.at(broken)]);
    }
    match how {
        "every" => Ok((first..=last).map(|frame| stretch.at(frame)).collect()),
        _ => Ok(vec![stretch.summary(how)?]),
    }
}

fn in_words(column: &str) -> String {
    match column {
        "dx" => tr!("step in x"),
        "dy" => tr!("step in y"),
        "move" => tr!("length of step"),
        name => name.into(),
    }
}

/// One column, from one frame to another.
struct Stretch<'a> {
    column: &'a str,
    values: &'a [f64],
    texts: Option<&'a BTreeMap<usize, String>>,
    first: usize,
    last: usize,
}

impl Stretch<'_> {
    fn value(&self, frame: usize) -> f64 {
        self.values[frame - 1]
    }

    fn at(&self, frame: usize) -> Reading {
        let name = in_words(self.column);
        Reading {
            value: self.value(frame),
            text: self.texts.and_then(|texts| texts.get(&frame)).cloned(),
            column: self.column.into(),
            since: frame,
            frame,
            words: tr!("{name} at frame {frame}", name, frame),
        }
    }

    /// The first frame whose value no other `beats`.
    fn best_frame(&self, beats: fn(&f64, &f64) -> bool) -> usize {
        (self.first..=self.last).fold(self.first, |best, frame| {
            if beats(&self.value(frame), &self.value(best)) { frame } else { best }
        })
    }

    fn summary(&self, how: &str) -> Result<Reading> {
        let (name, first, last) = (in_words(self.column), self.first, self.last);
        let (low, high) = (self.best_frame(f64::lt), self.best_frame(f64::gt));
        let (value, frame, words) = match how {
            "min" => (
                self.value(low),
                low,
                tr!(
                    "the least {name} over frames {first} to {last} (at frame {low})",
                    name,
                    first,
                    last,
                    low
                ),
            ),
            "max" => (
                self.value(high),
                high,
                tr!(
                    "the greatest {name} over frames {first} to {last} (at frame {high})",
                    name,
                    first,
                    last,
                    high
                ),
            ),
            "span" => (
                self.value(high) - self.value(low),
                low.max(high),
                tr!(
                    "the greatest {name} minus the least, over frames {first} to {last},",
                    name,
                    first,
                    last
                ),
            ),
            "change" => (
                self.value(last) - self.value(first),
                last,
                tr!("the change in {name} over frames {first} to {last}", name, first, last),
            ),
            "mean" => (
                self.values[first - 1..last].iter().sum::<f64>() / (last + 1 - first) as f64,
                last,
                tr!("the average {name} over frames {first} to {last}", name, first, last),
            ),
            _ => bail!("`{how}` is not one of every, min, max, span, change, mean"),
        };
        let since = if how == "change" { first } else { frame };
        Ok(Reading { value, text: None, column: self.column.into(), since, frame, words })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(measure: &str) -> Result<Vec<(f64, usize)>> {
        let trace = Trace::parse("frame,x,y,vx\n1,0,10,0\n2,3,6,NaN\n3,3,6,0\n4,3,12,0\n")?;
        Ok(readings(&trace, measure)?
            .iter()
            .map(|reading| (reading.value, reading.frame))
            .collect())
    }

    #[test]
    fn each_measure_gives_its_number_and_its_frame() {
        for (measure, expected) in [
            ("y at 2", (6.0, 2)),
            ("min y", (6.0, 2)),
            ("max y 1..3", (10.0, 1)),
            ("span y", (6.0, 4)),
            ("change y 1..4", (2.0, 4)),
            ("mean move 2..3", (2.5, 3)),
        ] {
            assert_eq!(read(measure).unwrap(), [expected], "{measure}");
        }
        assert_eq!(read("every dy 3..4").unwrap(), [(0.0, 3), (6.0, 4)]);
        assert_eq!(read("y at 1, 4").unwrap(), [(10.0, 1), (12.0, 4)]);
        assert!(read("max vx").unwrap()[0].0.is_nan());
    }

    #[test]
    fn a_slip_is_an_error() {
        for measure in [
            "y",
            "y at",
            "y at 1, 5",
            "y at 0",
            "y at 5",
            "max z",
            "top y",
            "max y 3..2",
            "max y 3",
        ] {
            assert!(read(measure).is_err(), "{measure}");
        }
    }
}
