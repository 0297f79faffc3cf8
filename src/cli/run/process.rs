//! Executes the program under test once, and then kills it and all its children.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use process_wrap::std::CommandWrap;

use super::signals::{Clock, is_interrupted, running};
use super::usage::Usage;
use crate::check::End;

/// A program that prints this much is taken to be in an endless loop. A right output is 1,000 times smaller.
const MOST_OUTPUT: usize = 16 << 20;
/// The same for a file, as after `freopen`. Windows counts debug lines too, so this is more.
const MOST_WRITTEN: u64 = 64 << 20;
/// However busy the machine is, an execution ends after this multiple of its limit in wall-clock time.
const MOST_DELAY: u32 = 10;
/// We keep only this much of the output of a program that timed out.
const MOST_OUTPUT_OF_A_HANG: usize = 256 << 10;
/// We keep this many bytes from the beginning of standard error, for its debug lines, and this many
/// from its end, for an error message.
pub(super) const FIRST_ERRORS: usize = 4 << 20;
const LAST_ERRORS: usize = 32 << 10;
const POLL: Duration = Duration::from_millis(1);
/// How long the pipes may stay open after the program, held by a child that left its group.
const GRACE: Duration = Duration::from_secs(1);

/// How to start a program. No shell is involved.
#[derive(Clone, Default)]
pub(super) struct Launch {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub folder: Option<PathBuf>,
    /// Compilers have none.
    pub limits: Option<Limits>,
}

/// What the program under test may use, in bytes.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    memory: u64,
    written: u64,
}

impl Limits {
    pub fn new(megabytes_of_memory: u32) -> Self {
        Self { memory: u64::from(megabytes_of_memory) << 20, written: MOST_WRITTEN }
    }

    pub fn without_file_limit(self) -> Self {
        Self { written: u64::MAX, ..self }
    }
}

#[derive(Clone)]
pub(super) struct Exit {
    /// `TimedOut` for every program that we had to stop. A search without end may pass either limit first.
    pub end: End,
    pub is_over_memory: bool,
    pub output: String,
    pub errors: String,
    /// The exit status or the signal, in the system's words.
    pub status: String,
    /// Without the time in which it waited for the processor.
    pub time: Duration,
}

impl Launch {
    pub fn with(mut self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().into()));
        self
    }

    pub fn with_variable(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name, value.as_ref().into()));
        self
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// A child inherits the limit on the size of files, so it is ours just while the child is started.
#[cfg(unix)]
fn with_files_up_to<Started>(
    most: u64,
    start: impl FnOnce() -> io::Result<Started>,
) -> io::Result<Started> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let own = getrlimit(Resource::Fsize);
    let current = Some(own.current.map_or(most, |bytes| bytes.min(most)));
    setrlimit(Resource::Fsize, Rlimit { current, ..own })?;
    let started = start();
    setrlimit(Resource::Fsize, own)?;
    started
}

/// Windows has no such limit, so `Usage` counts what is written.
#[cfg(windows)]
fn with_files_up_to<Started>(_: u64, start: impl FnOnce() -> Started) -> Started {
    start()
}

pub(super) fn execute(launch: &Launch, input: String, limit: Duration) -> io::Result<Exit> {
    let mut wrapped = CommandWrap::with_new(&launch.words[0], |program| {
        if let Some(folder) = &launch.folder {
            program.current_dir(folder);
        }
        program
            .args(&launch.words[1..])
            .envs(launch.variables.iter().cloned())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let clock = Clock::start();
    let mut child = {
        let mut running = running();
        let child = match launch.limits {
            Some(limits) => with_files_up_to(limits.written, || wrapped.spawn()),
            None => wrapped.spawn(),
        }?;
        running.groups.push(child.id());
        child
    };

    let stdin = child.stdin().take();
    thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(input.as_bytes())));
    let (sender, chunks) = sync_channel(16);
    forward(child.stdout().take(), Chunk::Output, sender.clone());
    forward(child.stderr().take(), Chunk::Errors, sender);
    let mut printed = Captured { chunks, output: Vec::new(), errors: Vec::new() };
    let mut usage = Usage::new(child.id());
    let (status, is_over_memory) = loop {
        let status = child.try_wait();
        if !matches!(status, Ok(None)) || is_interrupted() {
            break (status, false);
        }
        usage.look(clock.elapsed());
        let is_over_memory = launch.limits.is_some_and(|most| usage.memory > most.memory);
        let is_late = usage.time > limit || clock.elapsed() > limit.saturating_mul(MOST_DELAY);
        let floods = printed.output.len() > MOST_OUTPUT
            || launch.limits.is_some_and(|most| usage.written_bytes > most.written);
        if is_over_memory || is_late || floods {
            break (status, is_over_memory);
        }
        if !printed.receive() {
            thread::sleep(POLL);
        }
    };
    let ended = clock.elapsed();
    // This fails where nothing is left to kill. Unlike `kill` it does not wait, which on Windows may be for ever.
    let _ = child.start_kill();
    running().groups.retain(|&group| group != child.id());
    while clock.elapsed() < ended + GRACE
        && printed.output.len() <= MOST_OUTPUT
        && printed.receive()
    {}
    if is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }

    let status = status?;
    let end = match status {
        None => End::TimedOut,
        Some(status) if status.success() => End::Exited,
        Some(_) => End::Crashed,
    };
    if end == End::TimedOut {
        printed.output.truncate(MOST_OUTPUT_OF_A_HANG);
    }
    let [output, errors] =
        [printed.output, printed.errors].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let status = status.map_or(String::new(), |status| status.to_string());
    Ok(Exit { end, is_over_memory, output, errors, status, time: usage.time_at(ended) })
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(label(buffer[..length].to_vec())).is_ok()
        {}
    });
}

struct Captured {
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Captured {
    /// Waits a moment for more, and says whether a pipe is still open.
    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                if self.errors.len() > FIRST_ERRORS + LAST_ERRORS {
                    self.errors.drain(FIRST_ERRORS..self.errors.len() - LAST_ERRORS);
                }
            }
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        true
    }
}
