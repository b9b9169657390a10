//! What the lab keeps of a race, and the programs' names.

use super::ghost::worlds_differ;
use super::path::Path;
use super::sheet::{Sheet, cut_top};
use super::track::Role;
use crate::DVec2;
use crate::runtime::crash::quietly;
use crate::timeline::{Playback, Rival, Timeline};

/// What the lab looks at: a run, and in a race the one that follows it.
#[derive(Clone, Copy)]
pub struct Runs<'a> {
    pub timeline: &'a Timeline,
    pub rival: Option<&'a Rival>,
}

impl<'a> Runs<'a> {
    pub fn new(timeline: &'a Timeline, rival: &'a Option<Rival>) -> Runs<'a> {
        Runs { timeline, rival: rival.as_ref() }
    }

    pub(super) fn rival_now(&self) -> Option<&'a Playback> {
        self.rival.map(|rival| rival.timeline.now())
    }
}

#[derive(Default)]
pub struct Race {
    pub path: Path,
    pub size: DVec2,
    /// The first frame on which the positions differ.
    pub parting: Option<u64>,
    /// Once this is true it stays true, so that the picture does not flick to and fro.
    pub worlds_differ: bool,
}

impl Race {
    /// The ends of the paths are compared too, so that a replay has its layout from the start.
    pub fn follow(&mut self, leader: &Timeline, leaders_path: &Path, rival: &Rival, seconds: f64) {
        self.path.follow(&rival.timeline, seconds, !leaders_path.old.is_empty());
        self.size = rival.plan.blueprint.size;
        self.parting = rival.parting.map(|parting| parting.leader.frame);
        let ahead = leaders_path.scout().zip(self.path.scout()).filter(|(first, second)| {
            let is_same_moment =
                (first.sample.time - second.sample.time).abs() < first.frame.dt / 2.0;
            is_same_moment && first.number() > leader.frame()
        });
        let mut moments = [(leader.now(), rival.timeline.now())].into_iter().chain(ahead);
        self.worlds_differ =
            self.worlds_differ || quietly(|| moments.any(|both| worlds_differ(both.into())));
    }
}

/// Each program's name, after the sign that stands for it everywhere else.
pub fn draw_legend(sheet: &mut Sheet, rival: &Rival) {
    let (theme, mut rest) = (sheet.theme, sheet.area);
    for (role, name) in [(Role::Leader, &rival.plan.leader_name), (Role::Rival, &rival.plan.name)] {
        let style = theme.normal().colored(role.color(&theme.colors));
        sheet.text(&format!("{} {name}", role.sign()), cut_top(&mut rest, theme.line()), style);
    }
}
