//! Takes a run up from the program before, and hands it on to the next.

use super::messages::{self, Message};
use super::protocol::{FOLDER, HANDED_OVER};
use super::saved_run;
use crate::desktop::window::{Placement, Window};
use crate::desktop::{panics, stderr};
use crate::input::Input;
use crate::runtime::crash::{Crash, call_in_progress};
use crate::session::{Link, Opening, Session};
use crate::timeline::{Programs, Replay};
use anyhow::Result;
use language::tr;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

/// The status of a Rust program that has panicked.
const CANNOT_START: i32 = 101;

pub struct Watch {
    folder: PathBuf,
    /// What the program before left, if this is not the first of the watch.
    link: Option<Box<Link>>,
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
        Some(Watch { folder, link: None, return_to: None, stopped_at: None, messages: None })
    }

    /// Ends a program whose own code is at fault, so that the watcher goes back to the one before.
    pub fn exit_as_broken(message: &str) -> ! {
        stderr::say(tr!("error: {cause}", cause = message.trim_end()));
        std::process::exit(CANNOT_START)
    }

    /// The replay that the program before left, if there was one.
    pub fn saved_replay(
        &mut self,
        programs: Programs,
        set: &[(String, f64)],
    ) -> Result<Option<Replay>> {
        let Some(mut link) = saved_run::load_link(&self.folder, programs)? else { return Ok(None) };
        // A value that a flag gave was chosen, even if it is the old default.
        for (name, _) in set {
            link.saved.put(&format!("default.{name}"), &[]);
        }
        let (replay, _) = link.run_for(programs, 0)?;
        (self.return_to, self.link) = (link.opening.at, Some(Box::new(link)));
        Ok(Some(replay))
    }

    /// Makes the session look as it did, and returns where the window was.
    pub fn restore_view(&self, session: &mut Session) -> Result<Option<Placement>> {
        if let Some(link) = &self.link {
            session.set_up_lab(&link.opening)?;
            session.restore_view(link);
        }
        Ok(saved_run::load_placement(&self.folder))
    }

    /// Goes to the frame that the program before had reached, or else opens as the flags ask.
    pub fn open(&mut self, session: &mut Session, opening: &Opening) -> Result<(), Crash> {
        self.listen(session);
        let Some(frame) = self.return_to else { return session.open(opening) };
        let pause = opening.pause.filter(|&pause| pause > frame);
        session.open(&Opening { at: None, pause, ..opening.clone() })?;
        let reached = session.timeline.seek(frame);
        self.link.iter().for_each(|link| session.restore_playing(link));
        reached.map(|()| self.return_to = None)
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
        let mut link = session.handover();
        link.opening.at = Some(frame);
        saved_run::save_link(&self.folder, &link)?;
        saved_run::save_placement(&self.folder, window.placement())?;
        std::process::exit(HANDED_OVER)
    }

    /// A program in an endless loop can still hand over its input, and so be cured by an edit.
    fn listen(&mut self, session: &Session) {
        let (folder, return_to) = (self.folder.clone(), self.return_to);
        let recording = session.timeline.recording().clone();
        let mut link = self
            .link
            .as_deref()
            .cloned()
            .unwrap_or(Link { opening: session.opening(), ..Link::default() });
        link.saved.0.retain(|(name, _)| name != "run.end");
        link.add_defaults(session.timeline.blueprint());
        self.messages = Some(messages::listen(move || {
            let Some(stuck) = call_in_progress() else { return };
            let frame = stuck.frame.saturating_sub(1).max(return_to.unwrap_or(0));
            let mut link = Link { replay: Some(recording.read().clone()), ..link.clone() };
            link.opening.at = Some(frame);
            if saved_run::save_link(&folder, &link).is_ok() {
                std::process::exit(HANDED_OVER);
            }
        }));
    }
}
