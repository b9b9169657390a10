//! Limits on how often something may happen.

use crate::{limits, refusal};
use anyhow::{Result, ensure};
use language::tr;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A try that would have to wait longer for its answer is refused.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Allows a burst, and then a steady rate.
pub struct Rate {
    interval: Duration,
    burst: u32,
    /// When all that has happened will be forgotten.
    clear_at: Instant,
}

impl Rate {
    pub fn new(each_second: u32, burst: u32) -> Rate {
        Rate { interval: Duration::from_secs(1) / each_second, burst, clear_at: Instant::now() }
    }

    /// How long it is until one more is allowed.
    pub fn wait(&self, now: Instant) -> Duration {
        let owed = self.clear_at.saturating_duration_since(now);
        owed.saturating_sub(self.interval * (self.burst - 1))
    }

    pub fn count(&mut self, now: Instant) {
        self.clear_at = self.clear_at.max(now) + self.interval;
    }
}

/// The wrong codes that each address has tried. A whole class may share one address, so after too
/// many of them a right code is slowed too, but is not locked out.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<IpAddr, Rate>>);

impl Guesses {
    /// Waits until a try may have its answer. The wait is the same for a right try and a wrong one.
    pub async fn admit(&self, address: IpAddr, is_right: bool) -> Result<()> {
        let wait = self.note(address, is_right, Instant::now());
        let too_many = || refusal::too_often(tr!("Too many wrong codes. Wait, and try again."));
        ensure!(wait <= LONGEST_WAIT, too_many());
        tokio::time::sleep(wait).await;
        ensure!(is_right || wait.is_zero(), too_many());
        Ok(())
    }

    fn note(&self, address: IpAddr, is_right: bool, now: Instant) -> Duration {
        let mut rates = self.0.lock().unwrap();
        rates.retain(|_, rate| rate.clear_at > now);
        let fresh = || Rate::new(limits::GUESSES_A_SECOND, limits::BURST_OF_GUESSES);
        let rate = rates.entry(address).or_insert_with(fresh);
        let wait = rate.wait(now);
        if !is_right && wait <= LONGEST_WAIT {
            rate.count(now);
        }
        wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_codes_slow_their_own_address_for_a_while() {
        let (guesses, now) = (Guesses::default(), Instant::now() + Duration::from_secs(60));
        let [one, other] = [[192, 0, 2, 1], [192, 0, 2, 2]].map(IpAddr::from);
        for _ in 0..100 {
            assert!(guesses.note(one, true, now).is_zero());
        }
        for _ in 0..limits::BURST_OF_GUESSES {
            assert!(guesses.note(one, false, now).is_zero());
        }
        assert_eq!(guesses.note(one, true, now), Duration::from_millis(500));
        assert!(guesses.note(other, false, now).is_zero());

        let waits: Vec<_> = (0..1000).map(|_| guesses.note(one, false, now)).collect();
        assert_eq!(waits.iter().filter(|wait| **wait <= LONGEST_WAIT).count(), 10);
        assert!(guesses.note(one, true, now + 2 * LONGEST_WAIT).is_zero());
    }
}
