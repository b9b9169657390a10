//! Takes a run up from the program before, and hands it on to the next.

use super::messages::{self, Message};
use super::saved_run;
use crate::engine::desktop::placement::Placement;
use crate::engine::desktop::{panics, stderr};
use crate::engine::runtime::crash::{Crash, call_in_progress};
use crate::engine::session::{OldCode, Session, Start};
use crate::engine::timeline::Programs;
use crate::input::Input;
use crate::window::Window;
use anyhow::Result;
use language::tr;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use support::watch::{FOLDER, HANDED_OVER};

/// The status of a Rust program that has panicked.
const CANNOT_START: i32 = 101;

pub struct Watch {
    folder: PathBuf,
    /// The frame to come back to.
    return_to: Option<u64>,
    /// Where a panic has kept it short of `return_to`. The next program tries again from there.
    stopped_at: Option<u64>,
    messages: Option<Receiver<Message>>,
}

impl Watch {
    /// Nothing, unless `cargo course watch` started this program.
    pub fn from_environment() -> Option<Watch> {
        let folder = std::env::var_os(FOLDER)?.into();
        Some(Watch { folder, return_to: None, stopped_at: None, messages: None })
    }

    /// Ends a program whose own code is at fault, so that the watcher goes back to the one before.
    pub fn exit_as_broken(message: &str) -> ! {
        stderr::say(tr!("error: {cause}", cause = message.trim_end()));
        std::process::exit(CANNOT_START)
    }

    /// What the program before left, if there was one, and what still holds of the `flags`.
    pub fn saved_start(&self, programs: Programs, flags: &Start) -> Result<Option<Start>> {
        let Some(mut start) = saved_run::load_start(&self.folder, programs)? else {
            return Ok(None);
        };
        // A value that a flag gave was chosen, even if it is the old default.
        let is_chosen = |name: &str| flags.set.iter().any(|(it, _)| it.eq_ignore_ascii_case(name));
        start.old_code.get_or_insert_default().defaults.retain(|(name, _)| !is_chosen(name));
        start.pause = flags.pause.filter(|&pause| Some(pause) > start.at);
        Ok(Some(Start { frames: flags.frames, ..start }))
    }

    pub fn saved_placement(&self) -> Option<Placement> {
        saved_run::load_placement(&self.folder)
    }

    /// As `Session::open`. If the new code panics on the way, the next is to try for that frame.
    pub fn open(&mut self, session: &mut Session, start: &Start) -> Result<(), Crash> {
        self.return_to = start.at.filter(|_| start.old_code.is_some());
        self.listen(session, start.clone());
        session.open(start).map(|()| self.return_to = None)
    }

    /// Keeps the window open after a panic, paused on the frame before.
    pub fn pause_after_panic(&mut self, session: &mut Session, crash: Crash) {
        let crash = session
            .stop_before(crash)
            .unwrap_or_else(|crash| Watch::exit_as_broken(&crash.to_string()));
        let frame = session.timeline.frame();
        let notice = tr!("{crash}, so the game has stopped at frame {frame}", crash, frame);
        stderr::say(&notice);
        let why = panics::first().map(|panic| format!("\n{}\n{}", panic.location, panic.message));
        session.notices.standing = Some(notice + &why.unwrap_or_default());
        self.stopped_at = Some(frame);
    }

    /// Carries out what the watcher has asked for. After a handover, this does not return.
    pub fn handle_messages(&self, session: &mut Session, window: &Window) -> Result<()> {
        for message in self.messages.iter().flat_map(Receiver::try_iter) {
            match message {
                Message::Show(text) => {
                    session.notices.standing = (!text.is_empty()).then_some(text)
                }
                Message::Close => session.handle(Input::Close)?,
                Message::HandOver => self.hand_over(session, window)?,
            }
        }
        Ok(())
    }

    fn hand_over(&self, session: &Session, window: &Window) -> Result<()> {
        let now = session.timeline.frame();
        let frame = self.return_to.filter(|_| self.stopped_at == Some(now)).unwrap_or(now);
        saved_run::save_start(&self.folder, &Start { at: Some(frame), ..session.handover() })?;
        saved_run::save_placement(&self.folder, window.placement())?;
        std::process::exit(HANDED_OVER)
    }

    /// A program in an endless loop can still hand over its input, and so be cured by an edit.
    fn listen(&mut self, session: &Session, mut start: Start) {
        let (folder, return_to) = (self.folder.clone(), self.return_to);
        let recording = session.timeline.recording().clone();
        let path = start.old_code.take().unwrap_or_default().path;
        start.old_code = Some(OldCode::of(session.timeline.blueprint(), path));
        start.playing.paused.get_or_insert(false);
        self.messages = Some(messages::listen(move || {
            let Some(stuck) = call_in_progress() else { return };
            let at = Some(stuck.frame.saturating_sub(1).max(return_to.unwrap_or(0)));
            let start = Start { replay: Some(recording.read().clone()), at, ..start.clone() };
            if saved_run::save_start(&folder, &start).is_ok() {
                std::process::exit(HANDED_OVER);
            }
        }));
    }
}
