//! How the run was being looked at when it was handed over, and the path that the old code took.

use crate::DVec2;
use crate::desktop::files::{self, Output};
use crate::desktop::window::Placement;
use crate::runtime::crash::quietly;
use crate::session::Session;
use crate::timeline::{Sample, Timeline};
use anyhow::{Result, bail};
use std::path::Path;
use toml_reader::Value;

const VIEW: &str = "view.toml";

/// As much of the old path as the lab can show.
const SECONDS_BEHIND: f64 = 12.0;
const SECONDS_AHEAD: f64 = 10.0;

pub fn save(folder: &Path, session: &Session, placement: Placement) -> Result<()> {
    let window = placement.to_numbers();
    let old_path: Vec<_> = path_around_now(&session.timeline).into_iter().map(to_numbers).collect();
    let mut text = format!("window = {window:?}\nold_path = {old_path:?}\n");
    for (table, choices) in
        [("session", session.choices_to_keep()), ("lab", session.lab.choices_to_keep())]
    {
        text += &format!("[{table}]\n");
        text.extend(choices.iter().map(|(name, value)| format!("{name:?} = {value:?}\n")));
    }
    Output::save(&folder.join(VIEW), text.as_bytes())
}

/// Gives the session its old state, and returns where the window was. A program that was stuck
/// from the start has left nothing.
pub fn restore(folder: &Path, session: &mut Session) -> Result<Option<Placement>> {
    if !folder.join(VIEW).exists() {
        return Ok(None);
    }
    toml_reader::read_in_any_case(&files::read_text(&folder.join(VIEW))?, |view| {
        for choice in view.needed("session")?.fields()? {
            session.restore_choice(choice.name, choice.number()?);
        }
        for choice in view.needed("lab")?.fields()? {
            session.lab.restore_choice(choice.name, choice.number()?);
        }
        let old_path =
            view.needed("old_path")?.items()?.map(|sample| from_numbers(&numbers(sample)?));
        session.compare_with(old_path.collect::<Result<_>>()?);
        Ok(Placement::from_numbers(&numbers(view.needed("window")?)?))
    })
}

fn path_around_now(timeline: &Timeline) -> Vec<Sample> {
    let first = timeline.frame().saturating_sub((SECONDS_BEHIND * timeline.fps()) as u64);
    let end = timeline.now().sample.time + SECONDS_AHEAD;
    let mut game = timeline.snapshot_before(first).clone();
    let mut samples = vec![game.sample];
    while game.sample.time < end && quietly(|| game.step(&timeline.replay())).is_ok() {
        samples.push(game.sample);
    }
    samples
}

fn numbers(list: Value) -> Result<Vec<f64>> {
    list.items()?.map(Value::number).collect()
}

fn to_numbers(sample: Sample) -> Vec<f64> {
    let vectors =
        [sample.position, sample.velocity, sample.acceleration].map(|pair| pair.to_array());
    let breaks = [sample.wrapped[0], sample.wrapped[1], sample.restarted].map(f64::from);
    [&[sample.frame as f64, sample.time], vectors.as_flattened(), &breaks].concat()
}

fn from_numbers(numbers: &[f64]) -> Result<Sample> {
    let [frame, time, x, y, vx, vy, ax, ay, wrapped_x, wrapped_y, restarted] = *numbers else {
        bail!("the old path is damaged");
    };
    Ok(Sample {
        frame: frame as u64,
        time,
        position: DVec2::new(x, y),
        velocity: DVec2::new(vx, vy),
        acceleration: DVec2::new(ax, ay),
        wrapped: [wrapped_x != 0.0, wrapped_y != 0.0],
        restarted: restarted != 0.0,
    })
}
