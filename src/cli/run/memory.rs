//! Watches the resident memory of a program and its children. Systems have no common way to cap it.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing all processes takes a while, and most starts are over before the first look.
const INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct MemoryLimit {
    program: Pid,
    bytes: u64,
    last_look: Instant,
}

impl MemoryLimit {
    pub fn new(program: u32, megabytes: u32) -> Self {
        let bytes = u64::from(megabytes) << 20;
        Self { program: Pid::from_u32(program), bytes, last_look: Instant::now() }
    }

    pub fn is_passed(&mut self) -> bool {
        if self.last_look.elapsed() < INTERVAL {
            return false;
        }
        let mut system = System::new();
        let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_memory);
        self.last_look = Instant::now();
        // Windows keeps the number of a parent that has ended, so the chain of parents can form a circle.
        let is_ours = |process: &&Process| {
            let chain = std::iter::successors(Some(*process), |it| system.process(it.parent()?));
            chain.take(16).any(|process| process.pid() == self.program)
        };
        system.processes().values().filter(is_ours).map(Process::memory).sum::<u64>() > self.bytes
    }
}
