//! `--script`: works the lab with a pretend keyboard, mouse and clock.

use super::{Program, Session};
use crate::files::{self, Film, Whole};
use crate::window::Input;
use crate::{DVec2, Scancode, settings};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::path::Path;

/// How long the pointer takes to reach what it is about to drag.
const REACH_SECONDS: f64 = 0.4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptFile {
    steps: Vec<StepLine>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepLine {
    press: Option<String>,
    go: Option<Whole>,
    drag: Option<String>,
    to: Option<f64>,
    #[serde(default)]
    seconds: f64,
}

enum Action {
    Wait,
    Press(Scancode),
    Go(u64),
    Drag(usize, f64),
}

/// Actions, each with the seconds that it takes.
pub struct Script(Vec<(Action, f64)>);

impl Script {
    pub fn load(path: &Path, program: &Program) -> Result<Script> {
        let load = || {
            let steps = files::read_toml::<ScriptFile>(path)?.steps.into_iter().zip(1..);
            steps
                .map(|(step, n)| step.check(program).with_context(|| format!("step {n}")))
                .collect()
        };
        let steps: Result<_> = load();
        steps.map(Script).with_context(|| format!("cannot use the script {}", path.display()))
    }

    pub fn play(&self, session: &mut Session, film: Option<&mut Film>) -> Result<()> {
        let mut hand = Hand { session, film, updates_owed: 0.0 };
        for &(ref action, seconds) in &self.0 {
            let Session { lab, timeline, .. } = &mut *hand.session;
            ensure!(
                lab.open || matches!(action, Action::Wait | Action::Press(_)),
                "the script drags while the lab is shut: add --lab"
            );
            match *action {
                Action::Wait => hand.spend(seconds, |_, _| Ok(()))?,
                Action::Press(key) => {
                    hand.session.handle(Input::KeyDown { key, repeat: false })?;
                    hand.spend(seconds, |_, _| Ok(()))?;
                    hand.session.handle(Input::KeyUp(key))?;
                }
                Action::Go(frame) => {
                    // A run that went on would stretch the timeline under the pointer.
                    hand.session.paused = true;
                    let Session { lab, timeline, .. } = &*hand.session;
                    let ends =
                        [timeline.frame(), frame].map(|frame| lab.frame_point(frame, timeline));
                    hand.drag(ends, seconds)?;
                }
                Action::Drag(index, to) => {
                    let ends =
                        [timeline.setting(index), to].map(|value| lab.value_point(index, value));
                    hand.drag(ends, seconds)?;
                }
            }
        }
        Ok(())
    }
}

impl StepLine {
    fn check(self, program: &Program) -> Result<(Action, f64)> {
        ensure!((0.0..=3600.0).contains(&self.seconds), "seconds must be from 0 to 3600");
        let action = match (self.press, self.go, self.drag, self.to) {
            (None, None, None, None) => Action::Wait,
            (Some(name), None, None, None) => {
                let key = Some(&name).filter(|name| !name.contains('\0'));
                let key = key.and_then(|name| Scancode::from_name(name));
                Action::Press(key.with_context(|| format!("there is no key {name:?}"))?)
            }
            (None, Some(Whole(frame)), None, None) => Action::Go(frame),
            (None, None, Some(name), Some(to)) => {
                let index = settings::find(&program.settings, &name)?;
                program.settings[index].check(to)?;
                Action::Drag(index, to)
            }
            _ => bail!("a step has `press`, or `go`, or `drag` with `to`, or only `seconds`"),
        };
        Ok((action, self.seconds))
    }
}

struct Hand<'a> {
    session: &'a mut Session,
    film: Option<&'a mut Film>,
    updates_owed: f64,
}

impl Hand<'_> {
    /// Lets time pass a picture at a time, telling `act` what share of it has gone.
    fn spend(&mut self, seconds: f64, act: impl Fn(&mut Session, f64) -> Result<()>) -> Result<()> {
        let pictures = (seconds * Film::PICTURES_A_SECOND).round() as u32;
        for picture in 1..=pictures {
            if self.session.is_finished() {
                break;
            }
            act(self.session, f64::from(picture) / f64::from(pictures))?;
            self.updates_owed += self.session.updates_a_second() / Film::PICTURES_A_SECOND;
            while self.updates_owed > 1.0 - 1e-9 {
                self.updates_owed -= 1.0;
                self.session.update()?;
            }
            self.session.take_sounds();
            if let Some(film) = &mut self.film {
                film.add(&self.session.screenshot()?)?;
            }
        }
        Ok(())
    }

    fn drag(&mut self, [from, to]: [DVec2; 2], seconds: f64) -> Result<()> {
        let point_at = |session: &mut Session, point| {
            session.lab.pointer = Some(point);
            session.handle(Input::MouseMove(point))
        };
        if seconds > 0.0 {
            let start = self.session.lab.pointer.unwrap_or(from + DVec2::new(60.0, -60.0));
            self.spend(REACH_SECONDS, |session, share| point_at(session, start.lerp(from, share)))?;
        }
        self.session.handle(Input::MouseDown(from))?;
        self.spend(seconds, |session, share| point_at(session, from.lerp(to, share)))?;
        self.session.handle(Input::MouseMove(to))?;
        self.session.handle(Input::MouseUp)
    }
}
