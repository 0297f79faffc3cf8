//! One start of the program under test, and the end of it and of all its children.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use super::memory::MemoryLimit;
use crate::check::see::line::End;

/// A program that prints this much is taken to be in an endless loop. A right output is 1,000 times smaller.
const MOST_OUTPUT: usize = 16 << 20;
/// We keep only this much of the output of a program that timed out.
const MOST_OUTPUT_OF_A_HANG: usize = 256 << 10;
/// We keep this many bytes from the beginning of standard error, for its debug lines, and this many
/// from its end, for an error message.
pub(super) const FIRST_ERRORS: usize = 4 << 20;
const LAST_ERRORS: usize = 32 << 10;
const POLL: Duration = Duration::from_millis(1);
/// How long the pipes may stay open after the program, held by a child that left its group.
const GRACE: Duration = Duration::from_millis(200);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// How to start a program. No shell is involved.
#[derive(Clone, Default)]
pub(super) struct Launch {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub folder: Option<PathBuf>,
    /// In megabytes.
    pub memory_limit: Option<u32>,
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

/// The program has a process group of its own, so the terminal's Ctrl+C does not reach it.
pub(super) fn pass_on_interrupts() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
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
    let started = Instant::now();
    let mut child = wrapped.spawn()?;

    let stdin = child.stdin().take();
    thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(input.as_bytes())));
    let (sender, chunks) = sync_channel(16);
    forward(child.stdout().take(), Chunk::Output, sender.clone());
    forward(child.stderr().take(), Chunk::Errors, sender);
    let mut printed = Printed { chunks, output: Vec::new(), errors: Vec::new() };
    let mut memory = launch.memory_limit.map(|megabytes| MemoryLimit::new(child.id(), megabytes));
    let (status, is_over_memory) = loop {
        let status = child.try_wait();
        let is_over_memory = memory.as_mut().is_some_and(MemoryLimit::is_passed);
        let is_over =
            is_over_memory || started.elapsed() > limit || printed.output.len() > MOST_OUTPUT;
        if is_over || !matches!(status, Ok(None)) || IS_INTERRUPTED.load(Ordering::Relaxed) {
            break (status, is_over_memory);
        }
        if !printed.receive() {
            thread::sleep(POLL);
        }
    };
    let time = started.elapsed();
    // This fails where nothing is left to kill. Unlike `kill` it does not wait, which on Windows may be for ever.
    let _ = child.start_kill();
    while started.elapsed() < time + GRACE
        && printed.output.len() <= MOST_OUTPUT
        && printed.receive()
    {}
    if IS_INTERRUPTED.load(Ordering::Relaxed) {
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
    Ok(Exit { end, is_over_memory, output, errors, status, time })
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

struct Printed {
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Printed {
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
