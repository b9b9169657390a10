//! `--script`: works the lab with a pretend keyboard, mouse and clock.

use super::files::{self, Gif};
use super::gif_export::Progress;
use super::interrupt;
use super::paint::Offscreen;
use super::requests::RequestHandler;
use crate::engine::keyboard::{Key, MouseButton};
use crate::engine::runtime::Blueprint;
use crate::engine::session::Session;
use crate::input::Input;
use crate::{DVec2, Scancode, settings};
use anyhow::{Context, Result, bail, ensure};
use language::{shortened, tr};
use std::path::{Path, PathBuf};
use support::toml::Value;

const MOST_SECONDS: f64 = 3600.0;
/// How long the pointer takes to reach what it is about to drag.
const REACH_SECONDS: f64 = 0.4;
/// Where the pointer first appears, from the thing that it goes to drag.
const FIRST_APPROACH: DVec2 = DVec2::new(60.0, -60.0);

#[derive(Clone, Copy)]
enum Action {
    Wait,
    Press(Scancode),
    Go(u64),
    Drag(usize, f64),
}

/// Actions, each with the seconds that it takes.
pub struct Script(Vec<(Action, f64)>);

impl Script {
    pub fn load(path: &Path, blueprint: &Blueprint) -> Result<Script> {
        let steps = |file: Value| {
            let lines = file.with_only(&["steps"])?.needed("steps")?.items()?.zip(1..);
            lines
                .map(|(line, n)| step(line, blueprint).with_context(|| tr!("step {n}", n)))
                .collect()
        };
        let steps =
            files::read_text(path).and_then(|text| support::toml::read_in_any_case(&text, steps));
        steps
            .map(Script)
            .with_context(|| tr!("cannot use the script {path}", path = path.display()))
    }

    /// A script's GIF is of the script at work, and not of the timeline that it leaves.
    pub fn play(&self, session: &mut Session, gif: Option<PathBuf>) -> Result<()> {
        let (mut canvas, mut recording) = (None, None);
        if let Some(path) = &gif {
            let canvas = canvas.insert(Offscreen::new(session.screenshot()?.size)?);
            recording = Some((Gif::create(path, canvas)?, Progress::new(path)));
        }
        let all_seconds = self.0.iter().map(|(_, seconds)| seconds).sum();
        let mut runner = ScriptRunner { session, recording, all_seconds, updates_owed: 0.0 };
        let played = self.0.iter().try_for_each(|&(action, seconds)| runner.act(action, seconds));
        match runner.recording {
            Some((gif, _)) => gif.finish_after(played),
            None => played,
        }
    }
}

fn step(line: Value, blueprint: &Blueprint) -> Result<(Action, f64)> {
    line.with_only(&["press", "go", "drag", "to", "seconds"])?;
    let seconds = line.get("seconds").map_or(Ok(0.0), Value::number)?;
    ensure!(
        (0.0..=MOST_SECONDS).contains(&seconds),
        tr!("seconds must be from 0 to {MOST_SECONDS}", MOST_SECONDS)
    );
    let action = match ["press", "go", "drag", "to"].map(|name| line.get(name)) {
        [None, None, None, None] => Action::Wait,
        [Some(name), None, None, None] => {
            let name = name.text()?;
            let key = Key::parse(name)?.scancode();
            Action::Press(key.with_context(|| {
                tr!("there is no key {name}", name = format_args!("{:?}", shortened(name)))
            })?)
        }
        [None, Some(frame), None, None] => Action::Go(frame.whole()?),
        [None, None, Some(name), Some(to)] => {
            let index = settings::find(&blueprint.settings, name.text()?)?;
            blueprint.settings[index].check(to.number()?)?;
            Action::Drag(index, to.number()?)
        }
        _ => bail!(tr!("a step has `press`, or `go`, or `drag` with `to`, or only `seconds`")),
    };
    Ok((action, seconds))
}

struct ScriptRunner<'a> {
    session: &'a mut Session,
    recording: Option<(Gif<'a>, Progress<'a>)>,
    all_seconds: f64,
    updates_owed: f64,
}

impl ScriptRunner<'_> {
    fn act(&mut self, action: Action, seconds: f64) -> Result<()> {
        let Session { lab, timeline, paused, .. } = &mut *self.session;
        ensure!(
            lab.open || matches!(action, Action::Wait | Action::Press(_)),
            tr!("the script drags while the lab is closed: add --lab")
        );
        match action {
            Action::Wait => self.spend(seconds, |_, _| Ok(())),
            Action::Press(key) => {
                self.session.handle(Input::KeyDown { key, repeat: false })?;
                RequestHandler::default().carry_out(self.session);
                self.spend(seconds, |_, _| Ok(()))?;
                Ok(self.session.handle(Input::KeyUp(key))?)
            }
            Action::Go(frame) => {
                // A run that went on would stretch the timeline under the pointer.
                *paused = true;
                let ends = [timeline.frame(), frame].map(|frame| lab.frame_point(frame, timeline));
                self.drag(ends, seconds)
            }
            Action::Drag(index, to) => {
                let ends = [timeline.setting(index), to].map(|value| lab.value_point(index, value));
                self.drag(ends, seconds)
            }
        }
    }

    /// Lets time pass a picture at a time, telling `act` what share of it has gone.
    fn spend(&mut self, seconds: f64, act: impl Fn(&mut Session, f64) -> Result<()>) -> Result<()> {
        let pictures = (seconds * Gif::PICTURES_A_SECOND).round() as u32;
        for picture in 1..=pictures {
            if let Some((gif, progress)) = &mut self.recording {
                progress.reach((gif.seconds() / self.all_seconds).min(1.0))?;
            }
            if self.session.is_finished() || interrupt::is_pressed() {
                break;
            }
            act(self.session, f64::from(picture) / f64::from(pictures))?;
            self.updates_owed += self.session.updates_a_second() / Gif::PICTURES_A_SECOND;
            while self.updates_owed > 1.0 - 1e-9 {
                self.updates_owed -= 1.0;
                self.session.tick()?;
            }
            self.session.take_audio();
            if let Some((gif, _)) = &mut self.recording {
                gif.add(&self.session.screenshot()?)?;
            }
        }
        Ok(())
    }

    fn drag(&mut self, [from, to]: [DVec2; 2], seconds: f64) -> Result<()> {
        let point_at = |session: &mut Session, point| {
            session.lab.pointer = Some(point);
            Ok(session.handle(Input::MouseMove(point))?)
        };
        if seconds > 0.0 {
            let start = self.session.lab.pointer.unwrap_or(from + FIRST_APPROACH);
            self.spend(REACH_SECONDS, |session, share| point_at(session, start.lerp(from, share)))?;
        }
        self.session.handle(Input::MouseDown(MouseButton::Left, from))?;
        self.spend(seconds, |session, share| point_at(session, from.lerp(to, share)))?;
        self.session.handle(Input::MouseMove(to))?;
        Ok(self.session.handle(Input::MouseUp(MouseButton::Left))?)
    }
}
