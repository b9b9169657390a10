//! Marks the crates that have changed, one at a time, while no student is waiting for a core.

use crate::jobs::marking::{self, Snapshot};
use crate::jobs::queue::blocking;
use crate::room::Room;
use crate::store::student::Student;
use anyhow::Result;
use course::terminal::remark;
use language::{tr, with_causes};
use std::sync::Arc;
use std::time::Duration;

const GLANCE: Duration = Duration::from_millis(250);
/// A room may never be idle, and the board must still move.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub async fn keep_marking(room: Arc<Room>) {
    loop {
        tokio::time::sleep(GLANCE).await;
        for (student, name) in take_due(room.clone()).await.unwrap_or_default() {
            tokio::time::timeout(LONGEST_WAIT, idle(&room)).await.ok();
            let room = room.clone();
            let mark = move || {
                let snapshot = Snapshot::take(&room.curriculum, &student, &name);
                let marked = snapshot.and_then(|it| it.bring_up_to_date(&room.builds));
                marked.inspect_err(|_| marking::try_again_later(&student, &name))
            };
            if let Err(error) = blocking(mark).await {
                remark(tr!("warning: {warning}", warning = with_causes(&error)));
            }
        }
    }
}

/// At most one crate of each student, so that all take turns.
async fn take_due(room: Arc<Room>) -> Result<Vec<(Arc<Student>, String)>> {
    let with_crate = |student: Arc<Student>| marking::take_due(&student).map(|it| (student, it));
    blocking(move || Ok(room.class.students().into_iter().filter_map(with_crate).collect())).await
}

async fn idle(room: &Room) {
    while !room.queue.is_idle() {
        tokio::time::sleep(GLANCE).await;
    }
}
