//! Starts a run, from a link or from a file.

use super::state::Player;
use crate::engine::lab::Look;
use crate::engine::session::{self, Session, Start};
use crate::engine::web::touch_buttons::TouchButtons;
use crate::engine::web::{controls, font, high_score, imports};
use anyhow::Result;
use language::{Language, shortened, tr, with_causes};

impl Player {
    pub fn open_link(&mut self, fields: &[(String, String)], browsers_language: &str) {
        let tags = session::field(fields, "lang").into_iter().chain([browsers_language]);
        let wanted = tags.filter_map(Language::from_tag).next().unwrap_or(Language::English);
        let lacks_a_font = wanted == Language::Chinese && !font::has_chinese();
        let language = if lacks_a_font { Language::English } else { wanted };
        language.speak();
        imports::set_language(language.tag());
        self.touch_buttons.iter_mut().for_each(TouchButtons::forget_buttons);
        imports::set_title(&self.programs.title());
        controls::show_toolbar(self.toolbar);
        controls::describe_keys(self.programs.leader.blueprint.keys);
        if let Err(error) = self.programs.check() {
            return self.fail(error);
        }
        if let Err(error) =
            Start::from_link(fields, self.programs).and_then(|link| self.start(link))
        {
            let cause = with_causes(&error);
            self.link = Start::default();
            imports::set_running(false);
            self.stop(&tr!("This link cannot be opened: {cause}", cause), &["start_again"]);
        }
        if lacks_a_font && let Some(session) = self.running() {
            session.warn(language::NO_CHINESE_FONT.into());
        }
    }

    /// The run that was being played is set aside. A file that cannot be used leaves it as it was.
    pub fn open_replay(&mut self, name: &str, text: &str, size: usize) {
        let mut link = Start { look: self.look(), ..Start::default() };
        let read = support::toml::check_size(size).and_then(|()| link.use_replay(text));
        let played = self.session.as_ref().map(Session::take);
        let played = played.filter(|take| take.replay.events.iter().any(|it| it.keys.is_some()));
        if let Err(error) = read.and_then(|()| self.start(link)) {
            let (name, cause) = (shortened(name), with_causes(&error));
            controls::show_message(
                &tr!("{name} cannot be used as a replay: {cause}", name, cause),
                &["close"],
            );
        } else if let Some((session, take)) = self.session.as_mut().zip(played) {
            session.set_aside(take);
        }
    }

    pub(super) fn look(&self) -> Look {
        self.session.as_ref().map(|it| it.lab.look().with_new_axes()).unwrap_or_default()
    }

    /// Fails, and changes nothing, if the link does not suit this program.
    pub(super) fn start(&mut self, link: Start) -> Result<()> {
        let (replay, fitted) = link.run_for(self.programs, imports::new_seed() as u64)?;
        let blueprint = self.programs.leader.blueprint;
        let (session, crash) =
            match Session::begin(blueprint, &link, replay.clone(), fitted.follower) {
                Err(crash) => (None, Some(crash)),
                Ok(mut session) => {
                    session.muted = self.session.as_ref().is_some_and(|old| old.muted);
                    session.lab.is_touch = self.touch_buttons.is_some();
                    let crash = session.open(&link).err();
                    self.session.iter().for_each(|old| session.takes = old.takes.clone());
                    (Some(session), crash)
                }
            };
        self.keep_score();
        self.speaker.stop();
        (self.link, self.first_replay, self.session) = (link, replay, session);
        (self.has_stopped, self.crash, self.panicked_on_opening) = (false, None, crash.is_some());
        controls::show_message("", &[]);
        imports::set_running(true);

        if let Some(crash) = crash {
            self.stop_after(crash);
        } else if let Some(session) = self.running() {
            fitted.warnings.into_iter().for_each(|warning| session.warn(warning));
            load_high_score(session);
        }
        Ok(())
    }
}

fn load_high_score(session: &mut Session) {
    if session.timeline.now().game.score().is_some() {
        match high_score::read(session.timeline.blueprint().name) {
            Ok(best) => session.set_high_score(best),
            Err(error) => session.warn(error.to_string()),
        }
    }
}
