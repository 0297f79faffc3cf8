//! One start of the program under test, and the end of it and of all its children.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use crate::check::End;

/// A program that prints this much would never end: a right answer is a thousandth of it.
const MOST_OUTPUT: usize = 16 << 20;
/// Of standard error, only the end is kept.
const MOST_ERRORS: usize = 2000;
const POLL: Duration = Duration::from_millis(1);
/// How long the pipes may stay open after the program, held by a child that left its group.
const GRACE: Duration = Duration::from_millis(200);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone)]
pub(super) struct Exit {
    pub end: End,
    pub output: String,
    /// Standard error, then how the program ended, if it crashed.
    pub errors: String,
    pub time: Duration,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// The program has a process group of its own, so the terminal's Ctrl+C does not reach it.
pub(super) fn pass_on_interrupts() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
}

pub(super) fn execute(command: &[OsString], input: String, limit: Duration) -> io::Result<Exit> {
    let mut wrapped = CommandWrap::with_new(&command[0], |program| {
        program
            .args(&command[1..])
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
    let status = loop {
        let status = child.try_wait();
        let is_over = started.elapsed() > limit || printed.output.len() > MOST_OUTPUT;
        if is_over || !matches!(status, Ok(None)) || IS_INTERRUPTED.load(Ordering::Relaxed) {
            break status;
        }
        if !printed.receive() {
            thread::sleep(POLL);
        }
    };
    let time = started.elapsed();
    // This fails where nothing is left to kill.
    let _ = child.kill();
    while started.elapsed() < time + GRACE
        && printed.output.len() <= MOST_OUTPUT
        && printed.receive()
    {}
    if IS_INTERRUPTED.load(Ordering::Relaxed) {
        return Err(ErrorKind::Interrupted.into());
    }

    let mut errors = String::from_utf8_lossy(&printed.errors).into_owned();
    let end = match status? {
        None => End::TimedOut,
        Some(status) if status.success() => End::Exited,
        Some(status) => {
            errors = format!("{}\n{status}", errors.trim_end());
            End::Crashed
        }
    };
    Ok(Exit { end, output: String::from_utf8_lossy(&printed.output).into_owned(), errors, time })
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
                self.errors.drain(..self.errors.len().saturating_sub(MOST_ERRORS));
            }
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        true
    }
}
