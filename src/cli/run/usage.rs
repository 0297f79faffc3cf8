//! Watches what a program and its children use: time, memory and the disk. Systems have no common way to cap them.

use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Listing all processes is slow, and most executions end before the first sample.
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
        let origin_of = |id| system.process(id).map(|it| (it.parent(), it.start_time()));
        let is_ours = |it: &&Process| descends_from(it.pid(), self.program, origin_of);
        let ours: Vec<&Process> = system.processes().values().filter(is_ours).collect();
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

/// A process's parent, and the second at which the process started.
type Origin = (Option<Pid>, u64);

fn descends_from(process: Pid, ancestor: Pid, origin_of: impl Fn(Pid) -> Option<Origin>) -> bool {
    // Windows keeps the number of a parent that has ended, and may give it to a later process.
    let parent_of = |&child: &Pid| {
        let (parent, started) = origin_of(child)?;
        parent.filter(|&parent| origin_of(parent).is_some_and(|(_, before)| before <= started))
    };
    // Start times are whole seconds, so the chain can still form a circle.
    std::iter::successors(Some(process), parent_of).take(16).any(|it| it == ancestor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_is_no_child_of_a_later_one_that_got_its_parents_number() {
        // Each has its number, its parent's and its start. The program is 2, and 6 and 7 form a circle.
        let table =
            [(1, 0, 0), (2, 1, 50), (3, 2, 50), (4, 3, 51), (5, 2, 49), (6, 7, 50), (7, 6, 50)];
        let origin_of = |id: Pid| {
            let &(_, parent, started) = table.iter().find(|it| it.0 == id.as_u32())?;
            Some((Some(Pid::from_u32(parent)), started))
        };
        let is_ours = |id: &u32| descends_from(Pid::from_u32(*id), Pid::from_u32(2), origin_of);
        assert_eq!((1..=7).filter(is_ours).collect::<Vec<_>>(), [2, 3, 4]);
    }
}
