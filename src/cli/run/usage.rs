//! Watches what a program and its children use: time, memory and the disk. Systems have no common way to cap them.

use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Listing all processes takes a while, and most starts are over before the first look.
const INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct Usage {
    program: Pid,
    /// The time on the clock at the last look, and the processor time that the program had used by then.
    last_look: (Duration, Duration),
    /// The time on the clock, less that in which other work kept the program from the processor.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    pub written_bytes: u64,
}

impl Usage {
    pub fn new(program: u32) -> Self {
        let program = Pid::from_u32(program);
        Self {
            program,
            last_look: Default::default(),
            time: Duration::ZERO,
            memory: 0,
            written_bytes: 0,
        }
    }

    /// The time of a program that has ended at `clock`.
    pub fn time_at(&self, clock: Duration) -> Duration {
        self.time + clock.saturating_sub(self.last_look.0).min(INTERVAL)
    }

    /// `clock` is the time since the program's start.
    pub fn look(&mut self, clock: Duration) {
        let passed = clock.saturating_sub(self.last_look.0);
        if passed < INTERVAL {
            return;
        }
        let mut system = System::new();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        let wanted = if cfg!(windows) { wanted.with_disk_usage() } else { wanted };
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let ours: Vec<&Process> = system
            .processes()
            .values()
            .filter(|it| descends_from(it, self.program, &system))
            .collect();
        let sum = |part: fn(&Process) -> u64| ours.iter().map(|it| part(it)).sum::<u64>();

        let computed = Duration::from_millis(sum(Process::accumulated_cpu_time));
        let worked = computed.saturating_sub(self.last_look.1);
        // Only Linux tells a process that waits for the processor from one that sleeps.
        let is_waiting =
            cfg!(target_os = "linux") && ours.iter().any(|it| it.status() == ProcessStatus::Run);
        self.time += if is_waiting || !worked.is_zero() { worked.min(passed) } else { passed };
        self.last_look = (clock, computed);
        self.memory = sum(Process::memory);
        self.written_bytes = sum(|it| it.disk_usage().total_written_bytes);
    }
}

fn descends_from(process: &Process, ancestor: Pid, system: &System) -> bool {
    // Windows keeps the number of a parent that has ended, and may give it to a later process.
    let parent_of = |child: &&Process| {
        system.process(child.parent()?).filter(|parent| parent.start_time() <= child.start_time())
    };
    // Start times are whole seconds, so the chain can still form a circle.
    std::iter::successors(Some(process), parent_of).take(16).any(|it| it.pid() == ancestor)
}
