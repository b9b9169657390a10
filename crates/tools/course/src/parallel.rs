//! Works on every core.

use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;

/// Does `work` for each item, and gives the results to `take` in the items' order. After an error
/// no more work is begun, and what is already done is still taken.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
    mut take: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let (next, (sender, results)) = (&AtomicUsize::new(0), channel());
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let (sender, work) = (sender.clone(), &work);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    sender.send((index, work(item))).ok();
                }
            });
        }
        drop(sender);

        let (mut waiting, mut taken, mut outcome) = (BTreeMap::new(), 0, Ok(()));
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&taken) {
                outcome = outcome.and(result.and_then(&mut take));
                taken += 1;
            }
            if outcome.is_err() {
                next.fetch_max(items.len(), Ordering::Relaxed);
            }
        }
        outcome
    })
}
