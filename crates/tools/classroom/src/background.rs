//! Marks the crates that have changed, one at a time, while no student is waiting for a core.
//! It also notices what is done to the class's folder by hand.

use crate::jobs::marking::mark_crate;
use crate::jobs::queue::blocking;
use crate::room::Room;
use crate::store::student::Student;
use std::sync::Arc;
use std::time::{Duration, Instant};

const GLANCE: Duration = Duration::from_millis(250);
/// A room may never be idle, and the board must still move.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const BETWEEN_LOOKS: Duration = Duration::from_secs(3);

pub async fn keep_marking(room: Arc<Room>) {
    loop {
        tokio::time::timeout(LONGEST_WAIT, idle(&room)).await.ok();
        let room = room.clone();
        let mark_one = move || {
            let next = take_next(&room);
            Ok(next
                .map(|(student, name)| mark_crate(&room.curriculum, &room.builds, &student, &name)))
        };
        if !matches!(blocking(mark_one).await, Ok(Some(()))) {
            tokio::time::sleep(GLANCE).await;
        }
    }
}

pub async fn keep_looking(room: Arc<Room>) {
    loop {
        tokio::time::sleep(BETWEEN_LOOKS).await;
        let room = room.clone();
        // A drive that has gone is reported by whatever needs it next.
        blocking(move || room.class.look_again()).await.ok();
    }
}

/// New work goes first, and of that, what has waited longest. It is then no longer waiting.
fn take_next(room: &Room) -> Option<(Arc<Student>, String)> {
    let now = Instant::now();
    let first_of = |student: Arc<Student>| {
        let work = student.work();
        let turns = work.crates.iter().filter_map(|one| match one.mark_at {
            Some(time) => (time <= now).then_some((time, one)),
            None => one.may_be_stale.then_some((now, one)),
        });
        let (time, name) =
            turns.min_by_key(|(time, _)| *time).map(|(time, one)| (time, one.name()))?;
        Some((time, student.clone(), name))
    };
    let all = room.class.students().into_iter().filter_map(first_of);
    let (_, student, name) = all.min_by_key(|(time, ..)| *time)?;
    student.work().find(&name).map(|one| (one.mark_at, one.may_be_stale) = (None, false)).ok()?;
    Some((student, name))
}

async fn idle(room: &Room) {
    while !room.queue.is_idle() {
        tokio::time::sleep(GLANCE).await;
    }
}
