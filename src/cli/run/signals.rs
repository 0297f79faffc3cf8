//! The program has a process group of its own, which the terminal's keys do not reach. So we pass them on.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static RUNNING: Mutex<Running> =
    Mutex::new(Running { groups: Vec::new(), suspended: Duration::ZERO });

pub(super) struct Running {
    /// The process groups that Ctrl+Z must suspend too.
    pub groups: Vec<u32>,
    /// For how long it has done so in all.
    suspended: Duration,
}

/// While this lock is held, Ctrl+Z cannot suspend the processes.
pub(super) fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A clock that stands still after Ctrl+Z.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    started: Instant,
    suspended_before: Duration,
}

impl Clock {
    pub fn start() -> Self {
        let suspended_before = running().suspended;
        Self { started: Instant::now(), suspended_before }
    }

    pub fn elapsed(&self) -> Duration {
        let running = running();
        self.started.elapsed().saturating_sub(running.suspended - self.suspended_before)
    }
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

#[cfg(windows)]
pub(super) fn listen() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

#[cfg(unix)]
pub(super) fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => suspend(),
                _ => IS_INTERRUPTED.store(true, Ordering::Relaxed),
            }
        }
    });
    Ok(())
}

/// Stops the program and then ourselves. It returns when the shell lets us go on.
#[cfg(unix)]
fn suspend() {
    use rustix::process::{Pid, Signal, kill_process_group};
    let mut running = running();
    let groups: Vec<Pid> =
        running.groups.iter().filter_map(|&id| Pid::from_raw(id as i32)).collect();
    // A group that has just ended takes no signal, and needs none.
    let tell = |signal| groups.iter().for_each(|&group| _ = kill_process_group(group, signal));
    let since = Instant::now();
    tell(Signal::STOP);
    _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
    tell(Signal::CONT);
    running.suspended += since.elapsed();
}
