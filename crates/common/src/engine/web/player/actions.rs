//! What the page's buttons do.

use super::links::{self, LONGEST};
use super::state::Player;
use crate::engine::lab::Command;
use crate::engine::session::{Session, Start};
use crate::engine::web::{controls, imports};
use language::tr;

impl Player {
    pub fn act(&mut self, name: &str) {
        self.finish_typing(None);
        match name {
            "restart" | "start_again" if self.has_stopped => self.start_from(self.link_to_start()),
            "restart" => self.command(Command::Restart),
            "pause" => self.command(Command::Pause),
            "lab" => self.command(Command::Lab),
            "numbers" => self.command(Command::Debug),
            "mute" => self.command(Command::Mute),
            "projector" => self.running().into_iter().for_each(|it| it.lab.projector ^= true),
            "save_picture" => self.command(Command::Save),
            "save_replay" => self.save_replay(),
            "save_trace" => self.save_trace(),
            "not_saved" => self.offer(
                &tr!(
                    "This app cannot save a file. Open the page in a browser, from the app's menu."
                ),
                &[],
            ),
            "frame_before" => self.start_from(self.link_to_this_moment(Session::link)),
            "copy_link" => self.copy_link(),
            "link_copied" => self.tell(tr!("The link to this moment is copied.")),
            "link_not_copied" => {
                self.offer(&tr!("Copy this link. It opens the run at this moment."), &[]);
                imports::show_link();
            }
            _ => {}
        }
    }

    fn command(&mut self, command: Command) {
        if let Some(Err(crash)) = self.running().map(|session| session.carry_out(command)) {
            self.stop_after(crash);
        }
    }

    fn start_from(&mut self, link: Start) {
        self.start(link).unwrap_or_else(|error| self.fail(error));
    }

    /// A replay that led to a panic would only lead there again.
    fn link_to_start(&self) -> Start {
        match self.crash {
            Some(_) => Start { look: self.look(), set: self.link.set.clone(), ..Start::default() },
            None => self.link.clone(),
        }
    }

    fn copy_link(&mut self) {
        let link = self.link_to_this_moment(Session::link);
        if links::write(&link) <= LONGEST {
            return imports::copy_link();
        }
        let frame = link.at.unwrap_or(0);
        let too_long = tr!(
            "This run is too long for a link, which holds {LONGEST} characters. Save the replay and \
             send that file. This moment is frame {frame}.",
            LONGEST,
            frame
        );
        self.offer(&too_long, &["save_replay"]);
    }

    fn save_replay(&mut self) {
        let (text, warning) = self.replay().to_text();
        imports::save_file(&format!("{}.toml", self.programs.leader.name), &text);
        warning.into_iter().for_each(|warning| self.tell(warning));
    }

    fn save_trace(&mut self) {
        let sheet = self.session.as_mut().map(Session::spreadsheet).unwrap_or_default();
        imports::save_file(&format!("{}.csv", self.programs.leader.name), &sheet);
    }

    /// Says something that needs no answer.
    fn tell(&mut self, news: String) {
        match self.running() {
            Some(session) => session.notices.add(news),
            None => self.offer(&news, &[]),
        }
    }

    /// Shows a message, and pauses the game while it is read.
    fn offer(&mut self, text: &str, buttons: &[&str]) {
        let way_out = if self.has_stopped { "start_again" } else { "close" };
        self.running().into_iter().for_each(|session| session.paused = true);
        controls::show_message(text, &[buttons, &[way_out]].concat());
    }
}
