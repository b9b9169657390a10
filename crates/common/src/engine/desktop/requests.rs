//! Does what a session asks for: it has no files and no terminal of its own.

use super::files::{self, HighScoreFile};
use super::stderr::{say, warn};
use crate::engine::picture::View;
use crate::engine::session::{Request, Session};
use anyhow::Result;
use language::{tr, with_causes};

#[derive(Default)]
pub struct RequestHandler {
    high_score: Option<HighScoreFile>,
}

impl RequestHandler {
    /// If the game has a score, this tells the session the best so far, and keeps any better one.
    pub fn with_high_score(session: &mut Session) -> RequestHandler {
        let has_score = session.timeline.now().game.score().is_some();
        let high_score = HighScoreFile::of(session.timeline.blueprint().name).filter(|_| has_score);
        let best = high_score.as_ref().and_then(|file| file.read(session.could_count()));
        if let Some(best) = best {
            session.set_high_score(best);
        }
        RequestHandler { high_score }
    }

    pub fn carry_out(&self, session: &mut Session) {
        for request in session.take_requests() {
            match request {
                Request::Warn(warning) => warn(warning),
                Request::KeepScore(score) => {
                    self.high_score.iter().for_each(|file| file.keep(score))
                }
                Request::Save(picture) => {
                    let message = save(&picture, session);
                    let message = message.unwrap_or_else(|error| {
                        tr!("Not saved: {error}", error = with_causes(&error))
                    });
                    say(&message);
                    session.notices.add(message);
                }
            }
        }
    }
}

/// F12. Returns what to tell the player.
fn save(picture: &View, session: &Session) -> Result<String> {
    let png = files::png(picture)?;
    let replay = files::replay_text(&session.timeline.recording().to_save());
    let (folder, name) = (std::env::current_dir()?, session.timeline.blueprint().name);
    let paths = files::save_numbered(&folder, name, &[("png", &png), ("toml", replay.as_bytes())])?;
    Ok(tr!(
        "Saved {picture} and {replay}",
        picture = paths[0].display(),
        replay = paths[1].display()
    ))
}
