//! Measures a process together with those that it starts.

use std::collections::HashMap;
use std::process::Child;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding the children means listing every process, so it is done on only one look in this many.
const LOOKS_FOR_A_SEARCH: u32 = 15;

pub struct Usage {
    system: System,
    /// The milliseconds that each process has run for. One that has ended still counts.
    times: HashMap<Pid, u64>,
    /// Those that have not ended.
    family: Vec<Pid>,
    looks: u32,
}

impl Usage {
    pub fn of(child: &Child) -> Usage {
        let family = vec![Pid::from_u32(child.id())];
        Usage { system: System::new(), times: HashMap::new(), family, looks: 0 }
    }

    pub fn measure(&mut self) {
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_FOR_A_SEARCH) {
            self.find_children();
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.family),
            true,
            wanted,
        );
        self.family.retain(|id| self.system.process(*id).is_some());
        let times: Vec<_> =
            self.running().map(|it| (it.pid(), it.accumulated_cpu_time())).collect();
        self.times.extend(times);
    }

    /// Of the processor.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.times.values().sum())
    }

    pub fn bytes(&self) -> u64 {
        self.running().map(Process::memory).sum()
    }

    pub fn kill_all(&mut self) {
        self.find_children();
        self.running().for_each(|process| _ = process.kill());
    }

    fn running(&self) -> impl Iterator<Item = &Process> {
        self.family.iter().filter_map(|id| self.system.process(*id))
    }

    fn find_children(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let is_child = |process: &&Process| {
            // Windows keeps a parent's number after it has ended, when another may take it.
            let is_parent = |it: &Process| {
                process.parent() == Some(it.pid()) && it.start_time() <= process.start_time()
            };
            !self.family.contains(&process.pid()) && self.running().any(is_parent)
        };
        let children = self.system.processes().values().filter(is_child).map(Process::pid);
        self.family.extend(children.collect::<Vec<_>>());
    }
}
