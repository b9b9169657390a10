//! A lesson being played: what each key and click does to the timeline.

use super::{Command, Program, interrupted, is_recordable, say};
use crate::files::{self, HighScore, Replay};
use crate::input::Keyboard;
use crate::lab::{Lab, Status};
use crate::paint::View;
use crate::timeline::Timeline;
use crate::window::Input;
use crate::{DVec2, Scancode, Sound};
use anyhow::Result;
use std::time::{Duration, Instant};

/// The speeds are 2 to the power of these: from 1/8 to 4 times.
const SLOWEST: i32 = -3;
const FASTEST: i32 = 2;

const NOTICE_TIME: Duration = Duration::from_secs(5);

pub struct Session {
    pub timeline: Timeline,
    pub lab: Lab,
    pub high_score: HighScore,
    pub paused: bool,
    pub muted: bool,
    keyboard: Keyboard,
    speed: i32,
    /// Until the first pause, a replay file plays on whatever is pressed.
    has_paused: bool,
    quit: bool,
    last_frame: Option<u64>,
    pause_at: Option<u64>,
    sounds: Vec<Sound>,
    notice: Option<(String, Instant)>,
}

impl Session {
    pub fn new(program: &'static Program, replay: Replay, lab_open: bool) -> Result<Session> {
        Ok(Session {
            timeline: Timeline::new(program, replay)?,
            lab: Lab::new(program, lab_open),
            high_score: HighScore::default(),
            paused: false,
            muted: false,
            keyboard: Keyboard::default(),
            speed: 0,
            has_paused: false,
            quit: false,
            last_frame: None,
            pause_at: None,
            sounds: Vec::new(),
            notice: None,
        })
    }

    pub fn stop_at(&mut self, last_frame: Option<u64>, pause_at: Option<u64>) {
        (self.last_frame, self.pause_at) = (last_frame, pause_at);
        self.pause_if_due();
    }

    pub fn is_finished(&self) -> bool {
        self.quit || interrupted() || self.last_frame.is_some_and(|n| self.timeline.frame() >= n)
    }

    pub fn updates_a_second(&self) -> f64 {
        self.timeline.fps() * 2_f64.powi(self.speed)
    }

    /// Slow motion gives a clock even to a lesson that has none.
    pub fn has_clock(&self) -> bool {
        self.timeline.now().program.clock || self.speed < 0
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn handle(&mut self, input: Input) -> Result<()> {
        let mut command = None;
        match input {
            Input::Close => self.quit = true,
            Input::KeyDown { key, repeat } => {
                command =
                    Command::for_key(key).filter(|c| !repeat || matches!(c, Command::Step(_)));
                if self.lab.takes(key) {
                    command = self.lab.key(key, repeat, &self.timeline);
                } else if !repeat && is_recordable(key) {
                    self.keyboard.change(key, true);
                }
            }
            Input::KeyUp(key) => self.keyboard.change(key, false),
            Input::LostFocus => {
                self.keyboard.release_all();
                self.lab.mouse(Input::MouseUp, &self.timeline);
            }
            Input::MouseDown(point) if !self.lab.open => {
                let closes = self.timeline.now().program.click_closes;
                self.quit |= closes && self.lab.layout().game.contains(point);
            }
            _ => command = self.lab.mouse(input, &self.timeline),
        }
        if self.paused {
            self.keyboard.forget_taps();
        }
        command.map_or(Ok(()), |command| self.obey(command))
    }

    pub fn obey(&mut self, command: Command) -> Result<()> {
        self.has_paused |= self.paused;
        match command {
            Command::Quit => self.quit = true,
            Command::Restart => self.advance(true)?,
            Command::Debug => self.lab.debug = !self.lab.debug,
            Command::Mute => self.muted = !self.muted,
            Command::Lab => self.lab.open = !self.lab.open,
            Command::Pause => self.paused = !self.paused,
            Command::Save => self.save(),
            Command::Speed(change) => {
                self.speed = (self.speed + change).clamp(SLOWEST, FASTEST);
                if self.speed < 0 {
                    self.high_score.stop_counting();
                }
            }
            Command::Step(1) => {
                self.paused = true;
                self.advance(false)?;
            }
            Command::Step(by) => self.seek(self.timeline.frame().saturating_add_signed(by))?,
            Command::Seek(frame) => self.seek(frame)?,
            Command::Set(index, value) if value != self.timeline.setting(index) => {
                self.high_score.stop_counting();
                if self.paused || self.timeline.frame() < self.timeline.seen() {
                    self.lab.path.keep_old(&self.timeline);
                }
                self.timeline.retune(index, value)?;
            }
            Command::Set(..) => {}
        }
        Ok(())
    }

    /// One tick of the clock.
    pub fn update(&mut self) -> Result<()> {
        if self.paused { Ok(()) } else { self.advance(false) }
    }

    /// One frame on: with the recorded keys in the past, and with the keyboard's at the end.
    fn advance(&mut self, restart: bool) -> Result<()> {
        if self.is_finished() {
            return Ok(());
        }
        if restart {
            self.offer_score();
        }
        if restart || self.player_takes_over() {
            self.timeline.branch();
        }
        let keys = self.keyboard.next_frame();
        if self.timeline.at_end() {
            self.timeline.record(keys, restart);
            self.lab.path.forget_old();
        }
        self.timeline.forward()?;

        let game = &self.timeline.now().game;
        self.sounds.extend(game.sounds());
        if game.is_over() {
            self.offer_score();
        }
        self.pause_if_due();
        Ok(())
    }

    /// In the past, a press of one of the lesson's keys starts a new future. Other keys do not,
    /// or the Alt of Alt-Tab would wipe out the recording.
    fn player_takes_over(&self) -> bool {
        use Scancode::{A, D, Down, Left, Right, S, Space, Up, W};
        let is_lessons = |key| {
            [Left, Right, Up, Down, W, A, S, D, Space].contains(&key)
                || self.timeline.now().frame.keys_used.get().contains(key)
        };
        let is_open = self.has_paused || self.timeline.frame() < self.timeline.seen();
        is_open && !self.timeline.at_end() && self.keyboard.presses().any(is_lessons)
    }

    fn pause_if_due(&mut self) {
        self.paused |= self.pause_at.take_if(|frame| *frame <= self.timeline.frame()).is_some();
    }

    fn seek(&mut self, frame: u64) -> Result<()> {
        self.paused = true;
        if frame < self.timeline.frame() {
            self.high_score.stop_counting();
        }
        self.keyboard.forget_presses();
        Ok(self.timeline.seek(frame)?)
    }

    pub fn offer_score(&mut self) {
        self.high_score.offer(self.timeline.now().game.score().unwrap_or(0));
    }

    /// Spends a spare moment on making rewinds quick. Returns true if a paused game has more of
    /// that to do, and so should not sleep yet.
    pub fn work_ahead(&mut self) -> bool {
        let end = Instant::now() + Duration::from_millis(if self.paused { 8 } else { 1 });
        while (self.paused || self.lab.open) && self.timeline.work_ahead() {
            if Instant::now() > end {
                return self.paused;
            }
        }
        false
    }

    /// F12.
    fn save(&mut self) {
        let mut save = || {
            let png = files::png(&self.screenshot()?)?;
            let replay = self.timeline.replay().to_text();
            let files = [("png", &png[..]), ("toml", replay.as_bytes())];
            files::save_numbered(
                &std::env::current_dir()?,
                self.timeline.now().program.name,
                &files,
            )
        };
        let message = match save() {
            Ok(paths) => format!("Saved {} and {}", paths[0].display(), paths[1].display()),
            Err(error) => format!("Not saved: {error:#}"),
        };
        say(&message);
        self.notice = Some((message, Instant::now()));
    }

    pub fn view_size(&self) -> DVec2 {
        self.lab.layout().size
    }

    /// What the window shows.
    pub fn view(&mut self) -> Result<View> {
        self.notice.take_if(|(_, since)| since.elapsed() > NOTICE_TIME);
        let status = self.status();
        let notice = self.notice.as_ref().map(|(text, _)| text.as_str());
        Ok(self.lab.window_view(&self.timeline, status, notice)?)
    }

    /// The game alone at its own size, or with the lab if that is open.
    pub fn screenshot(&mut self) -> Result<View> {
        let status = self.status();
        Ok(self.lab.screenshot_view(&self.timeline, status)?)
    }

    fn status(&self) -> Status {
        let (paused, speed, muted) = (self.paused, self.speed, self.muted);
        Status { paused, speed, muted, high_score: self.high_score.best }
    }
}
