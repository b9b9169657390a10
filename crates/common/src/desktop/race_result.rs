//! What a race prints when it has no window.

use crate::lesson::Units;
use crate::timeline::{Rival, Sample, Timeline};
use language::{columns_of, padded, tr};

/// `frame N` is the same in every language, for scripts to find.
pub fn describe(rival: &Rival, leader: &Timeline) -> String {
    let (old, new) = (&rival.plan.name, &rival.plan.leader_name);
    let Some(parting) = rival.parting else {
        let frames = leader.replay().frames;
        return tr!("{old} and {new} never part in these {frames} frames.", old, new, frames);
    };
    let (frame, seconds) = (parting.leader.frame, format!("{:.2}", parting.leader.time));
    let width = columns_of(old).max(columns_of(new));
    let (old, new) = (padded(old, width), padded(new, width));
    format!(
        "frame {frame}: {}\n  {old}  {}\n  {new}  {}",
        tr!("they part, after {seconds} s.", seconds),
        state(parting.rival, rival.plan.blueprint.units),
        state(parting.leader, leader.blueprint().units)
    )
}

fn state(sample: Sample, units: Units) -> String {
    // As many decimals as it takes to part.
    let short = |value: f64| (value * 1e6).round() / 1e6 + 0.0;
    let pair = |pair: crate::DVec2| format!("({}, {})", short(pair.x), short(pair.y));
    let (position, velocity) = (pair(sample.position), pair(sample.velocity));
    match units {
        Units::PerFrame => {
            tr!("position {position} px, velocity {velocity} px/frame", position, velocity)
        }
        Units::PerSecond => {
            tr!("position {position} px, velocity {velocity} px/s", position, velocity)
        }
    }
}
