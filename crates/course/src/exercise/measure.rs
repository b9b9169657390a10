//! Takes a number from a trace: `max y 30..60`. `docs/writing-exercises.md` lists the measures.

use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;

/// The columns of a trace, by name. Frame 1 is at index 0.
pub struct Trace(BTreeMap<String, Vec<f64>>);

impl Trace {
    pub fn parse(text: &str) -> Result<Trace> {
        let mut columns = BTreeMap::<String, Vec<f64>>::new();
        let mut rows = text.lines().map(|line| line.split(','));
        let names: Vec<_> = rows.next().context("the trace is empty")?.collect();
        for row in rows {
            ensure!(row.clone().count() == names.len(), "a row of the trace is not whole");
            for (name, value) in names.iter().zip(row) {
                columns.entry(name.to_string()).or_default().push(value.parse()?);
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
        Ok(Trace(columns))
    }
}

/// A number, the frame where it was found, and what it is in words.
pub struct Reading {
    pub value: f64,
    pub frame: usize,
    pub words: String,
}

/// There is one reading, or for `every`, one for each frame.
pub fn readings(trace: &Trace, measure: &str) -> Result<Vec<Reading>> {
    read(trace, measure).with_context(|| format!("cannot measure `{measure}`"))
}

fn read(trace: &Trace, measure: &str) -> Result<Vec<Reading>> {
    let (how, column, frames) = match measure.split_whitespace().collect::<Vec<_>>()[..] {
        [column, "at", frame] => ("every", column, Some((frame, frame))),
        [how, column] => (how, column, None),
        [how, column, frames] => {
            (how, column, Some(frames.split_once("..").context("write the frames as 30..60")?))
        }
        _ => bail!("write it as `y at 30` or `max y 30..60`"),
    };
    let values =
        trace.0.get(column).with_context(|| format!("the trace has no column `{column}`"))?;
    let (first, last) = match frames {
        Some((first, last)) => (first.parse()?, last.parse()?),
        None => (1, values.len()),
    };
    ensure!(
        1 <= first && first <= last && last <= values.len(),
        "the trace has frames 1 to {}",
        values.len()
    );

    let name = match column {
        "dx" => "step in x",
        "dy" => "step in y",
        "move" => "length of step",
        name => name,
    };
    let at = |frame: usize| Reading {
        value: values[frame - 1],
        frame,
        words: format!("{name} at frame {frame}"),
    };
    // A NaN would hide from `min` and `max`.
    if let Some(broken) = (first..=last).find(|frame| !values[frame - 1].is_finite()) {
        return Ok(vec![at(broken)]);
    }
    let first_that_is = |beats: fn(&f64, &f64) -> bool| {
        (first..=last)
            .fold(first, |best, n| if beats(&values[n - 1], &values[best - 1]) { n } else { best })
    };
    let (least, most) = (at(first_that_is(f64::lt)), at(first_that_is(f64::gt)));
    let sum: f64 = values[first - 1..last].iter().sum();
    let (value, frame, what) = match how {
        "every" => return Ok((first..=last).map(at).collect()),
        "min" => (least.value, least.frame, format!("the least {name} (at frame {})", least.frame)),
        "max" => (most.value, most.frame, format!("the greatest {name} (at frame {})", most.frame)),
        "span" => {
            let frame = least.frame.max(most.frame);
            (most.value - least.value, frame, format!("the distance that {name} spans"))
        }
        "change" => (at(last).value - at(first).value, last, format!("the change in {name}")),
        "mean" => (sum / (last + 1 - first) as f64, last, format!("the average {name}")),
        _ => bail!("`{how}` is not one of every, min, max, span, change, mean"),
    };
    Ok(vec![Reading { value, frame, words: format!("{what} over frames {first} to {last}") }])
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
        assert!(read("max vx").unwrap()[0].0.is_nan());
    }

    #[test]
    fn a_slip_is_an_error() {
        for measure in ["y", "y at 0", "y at 5", "max z", "top y", "max y 3..2", "max y 3"] {
            assert!(read(measure).is_err(), "{measure}");
        }
    }
}
