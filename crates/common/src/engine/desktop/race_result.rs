//! What a race prints when it has no window.

use crate::engine::timeline::{Follower, Sample, Timeline};
use crate::lesson::Units;
use language::{columns_of, padded, tr};

/// `frame N` is the same in every language, for scripts to find.
pub fn describe(follower: &Follower, leader: &Timeline) -> String {
    let (old, new) = (&follower.plan.name, &follower.plan.leader_name);
    let Some(divergence) = follower.divergence else {
        let frames = leader.replay().frames;
        return tr!("{old} and {new} never part in these {frames} frames.", old, new, frames);
    };
    let (frame, seconds) = (divergence.leader.frame, format!("{:.2}", divergence.leader.time));
    let width = columns_of(old).max(columns_of(new));
    let (old, new) = (padded(old, width), padded(new, width));
    format!(
        "frame {frame}: {}\n  {old}  {}\n  {new}  {}",
        tr!("they part, after {seconds} s.", seconds),
        state(divergence.follower, follower.plan.blueprint.units),
        state(divergence.leader, leader.blueprint().units)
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
