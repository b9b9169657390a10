//! Shares the cores out fairly. Each student has one job in the line at a time, so a flood from one
//! waits behind itself.

use crate::{limits, refusal};
use anyhow::Result;
use language::{Language, tr};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinHandle;

/// A job that takes longer than this may never end, so the next one starts beside it.
const USUAL_JOB: Duration = Duration::from_secs(2);
/// How many such jobs there may be. Each may hold a compiler's memory.
const SLOW_JOBS: usize = 4;

pub struct Queue {
    cores: Arc<Semaphore>,
    slow_lane: Arc<Semaphore>,
    lines: Mutex<HashMap<String, Arc<Line>>>,
}

/// One caller's jobs.
struct Line {
    places: Arc<Semaphore>,
    front: Semaphore,
}

/// A place for one job in a caller's line.
pub struct Place {
    line: Arc<Line>,
    _held: OwnedSemaphorePermit,
    cores: Arc<Semaphore>,
    slow_lane: Arc<Semaphore>,
}

/// Does work that waits for the disk or needs a core, in the caller's language.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    start(Language::current(), work).await?
}

fn start<T: Send + 'static>(
    language: Language,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    tokio::task::spawn_blocking(move || language.during(work))
}

impl Queue {
    pub fn new(cores: usize) -> Queue {
        let [cores, slow_lane] = [cores, SLOW_JOBS].map(|count| Arc::new(Semaphore::new(count)));
        Queue { cores, slow_lane, lines: Mutex::default() }
    }

    pub fn is_idle(&self) -> bool {
        let lines = self.lines.lock().unwrap();
        lines.values().all(|line| line.places.available_permits() == limits::JOBS)
    }

    /// It is refused at once if the caller has too much waiting.
    pub fn join(&self, caller: &str) -> Result<Place> {
        let line = self.line_of(caller);
        let held = line.places.clone().try_acquire_owned().map_err(|_| {
            refusal::too_often(tr!("Your earlier builds have not ended. Wait for them."))
        })?;
        Ok(Place {
            line,
            _held: held,
            cores: self.cores.clone(),
            slow_lane: self.slow_lane.clone(),
        })
    }

    fn line_of(&self, caller: &str) -> Arc<Line> {
        let fresh =
            || Line { places: Semaphore::new(limits::JOBS).into(), front: Semaphore::new(1) };
        self.lines.lock().unwrap().entry(caller.into()).or_insert_with(|| fresh().into()).clone()
    }
}

impl Place {
    /// Does the work when its turn comes.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // A task of its own, so that a caller who hangs up does not get the place back early.
        tokio::spawn(self.take_turn(Language::current(), work)).await?
    }

    async fn take_turn<T: Send + 'static>(
        self,
        language: Language,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _front = self.line.front.acquire().await?;
        let core = self.cores.acquire().await?;
        let mut running = start(language, work);
        let is_slow = async {
            tokio::time::sleep(USUAL_JOB).await;
            self.slow_lane.acquire().await
        };
        tokio::select! {
            result = &mut running => result?,
            _lane = is_slow => {
                drop(core);
                running.await?
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::channel;

    #[tokio::test]
    async fn a_flood_of_endless_jobs_does_not_hold_up_another_student() {
        let queue = Queue::new(1);
        let mut stoppers = Vec::new();
        for _ in 0..limits::JOBS {
            let (stopper, stopped) = channel::<()>();
            stoppers.push(stopper);
            tokio::spawn(queue.join("ana").unwrap().run(move || Ok(stopped.recv())));
        }
        tokio::task::yield_now().await;
        assert!(queue.join("ana").is_err());
        assert_eq!(queue.join("ben").unwrap().run(|| Ok(7)).await.unwrap(), 7);
        assert!(!queue.is_idle());
    }
}
