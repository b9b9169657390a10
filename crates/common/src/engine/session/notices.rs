//! The messages that are shown beside the game.

use std::time::Duration;

const TIME_ON_SHOW: Duration = Duration::from_secs(6);
/// More wait their turn, so that the game can still be seen.
const MOST_ON_SHOW: usize = 2;

#[derive(Default)]
pub struct Notices {
    /// One that stays until it is taken away.
    pub standing: Option<String>,
    /// Each with the time at which it goes, once it has come on show.
    passing: Vec<(String, Option<Duration>)>,
    news_of_takes: String,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        self.passing.retain(|(other, _)| *other != text);
        self.passing.push((text, None));
    }

    /// This goes first, and the one before it is no longer true.
    pub fn replace_news_of_takes(&mut self, text: String) {
        self.passing.retain(|(other, _)| *other != self.news_of_takes);
        self.passing.insert(0, (text.clone(), None));
        self.news_of_takes = text;
    }

    pub fn move_on_to(&mut self, now: Duration) {
        self.passing.retain(|(_, until)| until.is_none_or(|until| now < until));
        for (_, until) in self.passing.iter_mut().take(MOST_ON_SHOW) {
            until.get_or_insert(now + TIME_ON_SHOW);
        }
    }

    pub fn on_show(&self) -> Vec<String> {
        let passing = self.passing.iter().take(MOST_ON_SHOW).map(|(text, _)| text);
        self.standing.iter().chain(passing).cloned().collect()
    }

    /// When `move_on_to` next has something to do.
    pub fn next_change(&self) -> Option<Duration> {
        self.passing.first().map(|(_, until)| until.unwrap_or_default())
    }
}
