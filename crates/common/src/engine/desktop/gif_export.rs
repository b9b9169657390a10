//! Makes the GIF of a run, by playing it again. This is slow, so it shows how far it has got.

use super::files::Gif;
use super::interrupt;
use super::paint::Offscreen;
use super::stderr::say;
use crate::engine::runtime::output::silently;
use crate::engine::session::Session;
use anyhow::{Result, ensure};
use language::tr;
use std::path::Path;
use std::time::{Duration, Instant};

/// Less than any frame, and more than any error of rounding.
const MOMENT: f64 = 1e-6;
const BETWEEN_REPORTS: Duration = Duration::from_secs(1);

/// After a panic, the GIF is saved as far as that.
pub fn save(path: &Path, run: &Session) -> Result<()> {
    let replay = run.timeline.replay().clone();
    let mut session = silently(|| Session::new(run.timeline.blueprint(), replay))?;
    if let Some(follower) = &run.follower {
        session.race_against(follower.plan.clone())?;
    }
    session.lab.copy_choices(&run.lab);
    let first = session.screenshot()?;
    let mut canvas = Offscreen::new(first.size)?;
    let mut gif = Gif::create(path, &mut canvas)?;
    gif.add(&first)?;

    let mut progress = Progress::new(path);
    let played = (0..run.timeline.replay().frames).try_for_each(|done| {
        progress.reach(done as f64 / run.timeline.replay().frames as f64)?;
        add_next_frame(&mut gif, &mut session)
    });
    gif.finish_after(played)
}

/// Each picture shows the first frame that is not before it.
fn add_next_frame(gif: &mut Gif, session: &mut Session) -> Result<()> {
    silently(|| session.timeline.forward())?;
    let seconds = session.timeline.now().sample.time;
    let until = if session.timeline.at_end() { seconds - MOMENT } else { seconds + MOMENT };
    while gif.seconds() < until {
        gif.add(&silently(|| session.screenshot())?)?;
    }
    Ok(())
}

pub struct Progress<'a> {
    path: &'a Path,
    last_report: Instant,
    percent_reported: Option<u32>,
}

impl Progress<'_> {
    pub fn new(path: &Path) -> Progress<'_> {
        Progress { path, last_report: Instant::now(), percent_reported: None }
    }

    /// Says now and then what share is done. Fails if Ctrl-C has been pressed.
    pub fn reach(&mut self, share: f64) -> Result<()> {
        let (path, percent) = (self.path.display(), (share * 100.0) as u32);
        ensure!(
            !interrupt::answer(),
            tr!("{path} was stopped at {percent}%, and is not saved", path, percent)
        );
        let is_news = self.percent_reported.is_none_or(|reported| percent / 10 > reported / 10);
        if is_news && self.last_report.elapsed() > BETWEEN_REPORTS {
            say(tr!("Making {path}: {percent}%", path, percent));
            (self.last_report, self.percent_reported) = (Instant::now(), Some(percent));
        }
        Ok(())
    }
}
