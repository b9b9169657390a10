//! The loop, turned inside out: the browser calls for each event, and once for each picture.

use super::frame_rate::FrameRateMonitor;
use super::state::Player;
use crate::engine::runtime::crash::Crash;
use crate::engine::session::{Request, Session};
use crate::engine::web::controls::{self, ToolbarState};
use crate::engine::web::touch_buttons::TouchButtons;
use crate::engine::web::{canvas, high_score, images, imports};
use crate::input::Input;
use crate::{DVec2, Scancode};
use language::tr;
use std::time::Duration;

/// A display's beat wavers. An update that is this near is made now, or else a game at the
/// display's own rate would have no update in one picture, and two in the next.
const NEARLY_DUE: Duration = Duration::from_millis(3);

/// A program with no clock cannot show its pictures any faster than the display does, so it makes
/// this many updates for each.
const UPDATES_WITH_NO_CLOCK: usize = 40;

/// The milliseconds of each picture that go to making rewinds quick.
const SPARE_WHILE_PLAYING: f64 = 1.0;
const SPARE_WHILE_PAUSED: f64 = 8.0;

impl Player {
    pub fn handle(&mut self, input: Input) {
        if let Some(Err(crash)) = self.running().map(|session| session.handle(input)) {
            self.stop_after(crash);
        }
    }

    pub fn needs(&self, key: Scancode) -> bool {
        self.session.as_ref().is_some_and(|session| session.needs(key))
    }

    pub fn wants_drag(&self, point: DVec2) -> bool {
        self.session.as_ref().is_some_and(|session| session.wants_drag(point))
    }

    pub fn wants_wheel(&self) -> bool {
        self.session.as_ref().is_some_and(Session::wants_wheel)
    }

    pub fn finish_typing(&mut self, text: Option<&str>) {
        if let Some(Err(crash)) = self.running().map(|session| session.finish_typing(text)) {
            self.stop_after(crash);
        }
    }

    pub fn click_would_close(&self) -> bool {
        self.programs.leader.blueprint.click_closes && !self.is_lab_open()
    }

    pub fn use_touch(&mut self) {
        self.touch_buttons = Some(TouchButtons::new(self.programs.leader.blueprint));
    }

    /// Gives the time of the next picture. With none, the page sleeps until the player acts.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        let began = imports::now();
        self.update_and_draw(now).map_err(|crash| self.stop_after(crash)).ok()?;
        self.frame_rate.work = imports::duration(imports::now() - began);
        let session = self.running()?;
        if session.is_finished() {
            self.keep_score();
            self.stop(&tr!("The program has closed."), &["start_again"]);
            return None;
        }
        if !session.lab.is_low_detail && work_ahead(session) {
            Some(now)
        } else {
            session.next_picture()
        }
    }

    fn update_and_draw(&mut self, now: Duration) -> Result<(), Crash> {
        let Some(session) = self.session.as_mut().filter(|_| !self.has_stopped) else {
            return Ok(());
        };
        play(session, now)?;
        let audio = session.take_audio();
        self.speaker.play(&audio);
        carry_out_requests(session);

        if let Some(buttons) = &mut self.touch_buttons {
            buttons.show(session.timeline.usage().keys);
            let typing = session.typing();
            if self.typing != typing {
                controls::ask_for_number(typing.as_ref());
                self.typing = typing;
            }
        }
        if self.toolbar != ToolbarState::of(session) {
            self.toolbar = ToolbarState::of(session);
            controls::show_toolbar(self.toolbar);
        }
        if session.paused {
            self.frame_rate = FrameRateMonitor::default();
        }
        session.lab.is_low_detail = self.frame_rate.is_too_slow(now, session.updates_a_second());
        session.lab.is_touch = self.touch_buttons.is_some();
        session.lab.set_room(self.canvas.room);
        session.hosts_keys = self.tab_is_the_pages.then_some(Scancode::Tab).into_iter().collect();
        let view = session.view()?;
        let spoken = if session.paused { session.in_words()? } else { String::new() };
        if self.spoken != spoken {
            imports::set_text("numbers", &spoken);
            self.spoken = spoken;
        }
        images::warnings(&view).for_each(|warning| session.warn(warning));
        self.canvas.show(view);
        Ok(())
    }

    /// A page is given no chance to finish, so this is done whenever it might be about to go.
    pub fn keep_score(&mut self) {
        if let Some(session) = self.running() {
            session.offer_score();
            carry_out_requests(session);
        }
    }
}

fn play(session: &mut Session, now: Duration) -> Result<(), Crash> {
    let due = session.next_picture().filter(|&due| due < now + NEARLY_DUE);
    session.play_until(now.max(due.unwrap_or(now)))?;
    if session.next_picture() == Some(Duration::ZERO) {
        (1..UPDATES_WITH_NO_CLOCK).try_for_each(|_| session.tick())?;
    }
    Ok(())
}

fn carry_out_requests(session: &mut Session) {
    let name = session.timeline.blueprint().name;
    for request in session.take_requests() {
        match request {
            Request::Save(view) => {
                canvas::save_photo(&view, &format!("{name}-{}.png", session.timeline.frame()));
            }
            Request::KeepScore(score) => {
                high_score::keep(name, score).unwrap_or_else(|why| session.warn(why.to_string()));
            }
            Request::Warn(warning) => imports::log(&warning),
        }
    }
}

/// Gives whether there is more to do.
fn work_ahead(session: &mut Session) -> bool {
    let spare = if session.paused { SPARE_WHILE_PAUSED } else { SPARE_WHILE_PLAYING };
    let mut end = None;
    while session.work_ahead() {
        let now = imports::now();
        if now > *end.get_or_insert(now + spare) {
            return true;
        }
    }
    false
}
