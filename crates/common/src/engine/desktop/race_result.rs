//! What a race prints when it has no window.

use crate::engine::runtime::Blueprint;
use crate::engine::timeline::{Follower, Sample, Timeline, Watched};
use crate::lesson::Units;
use language::{columns_of, padded, tr};

/// `frame N` is the same in every language, for scripts to find.
pub fn describe(follower: &Follower, leader: &Timeline) -> String {
    let (old, new) = (&follower.plan.name, &follower.plan.leader_name);
    let Some(divergence) = &follower.divergence else {
        let frames = leader.replay().frames;
        return tr!("{old} and {new} never part in these {frames} frames.", old, new, frames);
    };
    let (frame, seconds) = (divergence.leader.frame, format!("{:.2}", divergence.leader.time));
    let width = columns_of(old).max(columns_of(new));
    let (old, new) = (padded(old, width), padded(new, width));
    let values = |side: usize| Vec::from_iter(divergence.values.iter().map(|both| &both[side]));
    format!(
        "frame {frame}: {}\n  {old}  {}\n  {new}  {}",
        tr!("they part, after {seconds} s.", seconds),
        state(divergence.follower, &values(1), follower.plan.blueprint),
        state(divergence.leader, &values(0), leader.blueprint())
    )
}

fn state(sample: Sample, values: &[&Watched], blueprint: &Blueprint) -> String {
    // As many decimals as it takes to part.
    let short = |value: f64| ((value * 1e6).round() / 1e6 + 0.0).to_string();
    let pair = |pair: crate::DVec2| format!("({}, {})", short(pair.x), short(pair.y));
    let (position, velocity) = (pair(sample.position), pair(sample.velocity));
    let motion = blueprint.in_own_unit(match blueprint.units {
        Units::PerFrame => {
            tr!("position {position} px, velocity {velocity} px/frame", position, velocity)
        }
        Units::PerSecond => {
            tr!("position {position} px, velocity {velocity} px/s", position, velocity)
        }
    });
    values.iter().fold(motion, |line, value| {
        let (shown, unit) = (value.reading.shown(&short), value.unit(blueprint.length_unit));
        format!("{line}, {} {shown} {unit}", value.name).trim_end().into()
    })
}
