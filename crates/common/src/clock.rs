//! The clock decides how many updates are due. The display has no say in it.

use std::time::Duration;

/// Any longer than this behind, and the time is dropped: the window was being dragged, or the
/// laptop was asleep, and nobody wants to see that time made up.
const STALL: Duration = Duration::from_millis(250);

/// Above this rate, several updates share one picture.
const MOST_PICTURES_A_SECOND: f64 = 120.0;

/// Every time here is counted from the moment that the program started.
#[derive(Default)]
pub struct Clock {
    /// When the next update is due. It moves on by exactly one period for each update, so a sleep
    /// that runs over makes the next one shorter, and errors never add up.
    next_update: Duration,
}

impl Clock {
    /// How many updates to make now, at `rate` updates a second.
    pub fn updates_due(&mut self, now: Duration, rate: f64) -> u32 {
        let period = Duration::from_secs_f64(1.0 / rate);
        if now > self.next_update + STALL {
            self.next_update = now;
        }
        // The rate may just have gone up.
        self.next_update = self.next_update.min(now + period);

        let mut due = 0;
        while self.next_update <= now {
            self.next_update += period;
            due += 1;
        }
        due
    }

    /// When the next picture's updates will be due.
    pub fn next_picture(&self, rate: f64) -> Duration {
        let updates = (rate / MOST_PICTURES_A_SECOND).ceil();
        self.next_update + Duration::from_secs_f64((updates - 1.0) / rate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_is_the_same_however_often_the_picture_is_drawn() {
        for pictures_a_second in [7, 30, 60, 144] {
            let mut clock = Clock::default();
            let due: u32 = (0..=10 * pictures_a_second)
                .map(|n| Duration::from_secs(n) / pictures_a_second as u32)
                .map(|now| clock.updates_due(now, 90.0))
                .sum();
            assert!((900..=901).contains(&due), "{due} updates at {pictures_a_second} Hz");
        }
    }

    #[test]
    fn a_slow_picture_is_made_up_and_a_stall_is_dropped() {
        let mut clock = Clock::default();
        assert_eq!(clock.updates_due(Duration::from_millis(105), 100.0), 11);
        assert_eq!(clock.updates_due(Duration::from_secs(5), 100.0), 1);
    }
}
