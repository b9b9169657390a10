//! Notices when a device cannot paint as fast as the game plays.

use std::time::Duration;

/// No more pictures than this are expected, whatever the game's rate.
const USUAL_DISPLAY: f64 = 60.0;
/// A device that is saving power shows only this many, however little work they are.
const SAVING_POWER: f64 = 30.0;
/// A picture that took less than this to make was not what held the next one back.
const LIGHT_WORK: Duration = Duration::from_millis(4);
/// A picture is late after this many times the usual gap.
const LATE: f64 = 1.4;
/// A late picture counts this much against the device, and one on time counts 1 in its favour.
const LATE_WEIGHT: u32 = 10;
const TOO_SLOW: u32 = 60;

#[derive(Default)]
pub struct FrameRateMonitor {
    last_picture: Option<Duration>,
    /// How long the last picture took to make.
    pub work: Duration,
    lateness: u32,
}

impl FrameRateMonitor {
    /// Call this for each picture of a game that is playing. Once it is true it stays so, or else
    /// the device would speed up and slow down by turns.
    pub fn is_too_slow(&mut self, now: Duration, updates_a_second: f64) -> bool {
        let gap =
            self.last_picture.replace(now).map_or(Duration::ZERO, |last| now.saturating_sub(last));
        let display = if self.work < LIGHT_WORK { SAVING_POWER } else { USUAL_DISPLAY };
        if gap.as_secs_f64() * updates_a_second.min(display) > LATE {
            self.lateness = self.lateness.saturating_add(LATE_WEIGHT);
        } else if self.lateness < TOO_SLOW {
            self.lateness = self.lateness.saturating_sub(1);
        }
        self.lateness >= TOO_SLOW
    }
}
