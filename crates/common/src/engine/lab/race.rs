//! What the lab keeps of a race, and the programs' names.

use super::ghost::worlds_differ;
use super::path::Path;
use super::track::Role;
use super::ui::{Ui, cut_left, cut_top};
use crate::DVec2;
use crate::engine::runtime::crash::quietly;
use crate::engine::timeline::{Follower, Timeline, Watcher};

/// What the lab looks at: a run, and in a race the one that follows it.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    pub timeline: &'a Timeline,
    pub follower: Option<&'a Follower>,
}

impl<'a> Games<'a> {
    pub fn new(timeline: &'a Timeline, follower: &'a Option<Follower>) -> Games<'a> {
        Games { timeline, follower: follower.as_ref() }
    }
}

#[derive(Default)]
pub struct Race {
    pub path: Path,
    /// The follower's named values on this frame.
    pub values: Watcher,
    pub size: DVec2,
    /// The first frame on which the positions differ.
    pub divergence: Option<u64>,
    /// Once this is true it stays true, so that the picture does not flick to and fro.
    pub worlds_differ: bool,
}

impl Race {
    /// The ends of the paths are compared too, so that a replay has its layout from the start.
    pub fn update(&mut self, leader: &Timeline, leaders_path: &Path, follower: &Follower) {
        self.size = follower.plan.blueprint.size;
        self.divergence = follower.divergence.as_ref().map(|divergence| divergence.leader.frame);
        let ahead =
            leaders_path.lookahead().zip(self.path.lookahead()).filter(|(first, second)| {
                let is_same_moment =
                    (first.sample.time - second.sample.time).abs() < first.frame.dt / 2.0;
                is_same_moment && first.number() > leader.frame()
            });
        let mut moments = [(leader.now(), follower.timeline.now())].into_iter().chain(ahead);
        self.worlds_differ =
            self.worlds_differ || quietly(|| moments.any(|both| worlds_differ(both.into())));
    }
}

/// Each program's name, after the sign that stands for it everywhere else: on two lines, or on one.
pub fn draw_legend(ui: &mut Ui, follower: &Follower) {
    let (theme, mut rest) = (ui.theme, ui.area);
    let names = [(Role::Leader, &follower.plan.leader_name), (Role::Follower, &follower.plan.name)];
    let names = names.map(|(role, name)| (role, format!("{} {name}  ", role.sign())));
    let width = |name: &str| theme.normal().width(name);
    let scale = (rest.w / (width(&names[0].1) + width(&names[1].1))).min(1.0);
    for (role, name) in &names {
        let place = match ui.area.h > 2.0 * theme.line() {
            true => cut_top(&mut rest, theme.line()),
            false => cut_left(&mut rest, width(name) * scale),
        };
        ui.text(name.trim_end(), place, theme.normal().colored(role.color(&theme.colors)));
    }
}
