use std::time::{Duration, Instant};

/// After a longer delay than this, the lost time is dropped.
const STALL: Duration = Duration::from_millis(250);

pub struct Clock {
    /// The time that one update stands for.
    step: Duration,
    next_update: Instant,
}

impl Clock {
    pub fn new(fps: f64) -> Clock {
        Clock { step: Duration::from_secs_f64(1.0 / fps), next_update: Instant::now() }
    }

    /// How many updates the game needs to catch up with `now`.
    pub fn updates_due(&mut self, now: Instant) -> u32 {
        if now > self.next_update + STALL {
            self.next_update = now;
        }
        let mut due = 0;
        while self.next_update <= now {
            self.next_update += self.step;
            due += 1;
        }
        due
    }

    /// Sleeps until the next update is due.
    pub fn wait(&self) {
        std::thread::sleep(self.next_update.saturating_duration_since(Instant::now()));
    }
}
