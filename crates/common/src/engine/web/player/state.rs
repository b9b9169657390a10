//! What a player holds, and how its run stops.

use super::frame_rate::FrameRateMonitor;
use crate::engine::runtime::crash::Crash;
use crate::engine::session::{Session, Start};
use crate::engine::timeline::{Programs, Replay, trace};
use crate::engine::web::canvas::Canvas;
use crate::engine::web::controls::{self, ToolbarState};
use crate::engine::web::speaker::Speaker;
use crate::engine::web::touch_buttons::TouchButtons;
use crate::engine::web::{imports, panics};
use anyhow::Error;
use language::{tr, with_causes};

pub struct Player {
    pub canvas: Canvas,
    pub(super) programs: Programs,
    /// How the run began.
    pub(super) link: Start,
    /// If `new` panics there is no session, and this is the replay that led to it.
    pub(super) first_replay: Replay,
    pub(super) session: Option<Session>,
    /// A session that has stopped is kept only for its replay.
    pub(super) has_stopped: bool,
    pub(super) crash: Option<Crash>,
    pub(super) panicked_on_opening: bool,
    pub(super) speaker: Speaker,
    pub(super) frame_rate: FrameRateMonitor,
    /// There are none without a touch screen.
    pub(super) touch_buttons: Option<TouchButtons>,
    /// The name and the value of the number that a touch screen is asking for.
    pub(super) typing: Option<(String, String)>,
    pub(super) toolbar: ToolbarState,
    /// Tab moves the page's focus, and does not open the lab.
    pub tab_is_the_pages: bool,
    /// What a screen reader was last told.
    pub(super) spoken: String,
}

impl Player {
    pub fn new(programs: Programs) -> Player {
        Player {
            canvas: Canvas::default(),
            programs,
            link: Start::default(),
            first_replay: Replay::default(),
            session: None,
            has_stopped: true,
            crash: None,
            panicked_on_opening: false,
            speaker: Speaker::default(),
            frame_rate: FrameRateMonitor::default(),
            touch_buttons: None,
            typing: None,
            toolbar: ToolbarState::default(),
            tab_is_the_pages: false,
            spoken: String::new(),
        }
    }

    pub(super) fn running(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| !self.has_stopped)
    }

    pub fn frame(&self) -> u64 {
        self.session.as_ref().map_or(0, |session| session.timeline.frame())
    }

    pub fn is_lab_open(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.lab.open)
    }

    /// What `--record` would save.
    pub fn replay(&self) -> Replay {
        let recorded = self.session.as_ref().map(|session| session.timeline.recording().to_save());
        recorded.unwrap_or_else(|| self.programs.named_in(self.first_replay.clone()))
    }

    /// What `--trace` would write. As there, a panic ends it.
    pub fn trace(&self) -> String {
        let mut text = String::new();
        let (blueprint, usage) = (self.programs.leader.blueprint, &Default::default());
        trace::play(blueprint, &self.replay(), usage, &mut |line| text += line).ok();
        text
    }

    pub(super) fn stop(&mut self, message: &str, buttons: &[&str]) {
        self.has_stopped = true;
        self.speaker.stop();
        controls::show_message(message, buttons);
    }

    pub fn stop_after(&mut self, crash: Crash) {
        self.crash = Some(crash);
        let buttons = ["frame_before", "save_replay", "start_again"];
        let has_a_frame_before = crash.frame > 0;
        self.stop(&panics::report(crash), &buttons[usize::from(!has_a_frame_before)..]);
    }

    pub(super) fn fail(&mut self, error: Error) {
        let cause = with_causes(&error);
        imports::set_running(false);
        self.stop(&tr!("The game cannot start: {cause}", cause), &["start_again"]);
    }
}
