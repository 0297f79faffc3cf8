//! The `dice-maze` command. It is in the library to reach its private items, and is not part of its API.

mod arguments;
mod error;
mod escape;
mod help;
mod run;

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, Solve, language_among, system_language};
use clap::CommandFactory;
use error::{Error, Result, reason};
use escape::{escaped, head_and_tail};

use crate::generate::fresh::fresh_mazes;
use crate::text::write::judge_on_two_threads;
use crate::words::{Language, say};
use crate::{MAX_TEXT_BYTES, Maze, Report, Strategy, TEST_PACK, generate, read, solve};

/// As a shell reports Ctrl+C.
const INTERRUPTED: u8 = 130;

/// Runs the command line, and gives its exit status.
pub fn main() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if words.len() == 1 && io::stdin().is_terminal() {
        words.push("--help".into());
    }
    let mut language = language_among(&words).unwrap_or_else(system_language);
    let outcome = match Arguments::read(words, language) {
        Ok(Arguments { command, solve, lang }) => {
            language = lang.unwrap_or_else(system_language);
            execute(command.unwrap_or(Command::Solve(solve)), language)
        }
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => Err(help::usage_fault(Arguments::command(), &error).into()),
    };
    let (sentence, quote) = match outcome {
        Ok(status) => return status,
        Err(Error::Interrupted) => return INTERRUPTED.into(),
        Err(Error::Said(sentence)) => (sentence, String::new()),
        Err(Error::Quoted(sentence, quote)) => (sentence, head_and_tail(&quote)),
    };
    // With standard error closed too, there is nobody left to tell.
    let _ = write!(io::stderr(), "dice-maze: {}\n{quote}", sentence.clause(language));
    ExitCode::from(2)
}

fn execute(command: Command, language: Language) -> Result<ExitCode> {
    match command {
        Command::Solve(Solve { file, search, order, json }) => {
            let strategy = Strategy { search, order };
            let bytes = load(&file)?;
            let text = decode(&bytes);
            print(&if json {
                to_json(&solve(&text, strategy)?)
            } else {
                judge_on_two_threads(&text, strategy)?
            })?;
        }
        Command::Check { input, answer, json } => {
            if is_standard_input(&input) && is_standard_input(&answer) {
                return Err(say!("error.both-standard-input").into());
            }
            let mazes = read(&decode(&load(&input)?)).map_err(|error| {
                say!("error.in-mazes", file = name_of(&input)).with_phrase("what", error.sentence())
            })?;
            let report = Report::new(mazes, &decode(&load_beginning(&answer)?), None);
            print(&if json { to_json(&report) } else { report.text(language) })?;
            return Ok(status(report.is_accepted()));
        }
        Command::Run { time_limit, memory_limit, seed, json, program } => {
            let seed = seed.unwrap_or_else(random_seed);
            let tested = run::test(&program, time_limit, memory_limit, seed, language)?;
            print(&if json { to_json(&tested) } else { tested.text(language) })?;
            return Ok(status(tested.is_accepted));
        }
        Command::Tests { seed: None, .. } => drop(print(TEST_PACK)?),
        Command::Tests { seed: Some(seed), count } => {
            let count = count.map_or(run::BATCH, |count| count as usize);
            print_mazes(fresh_mazes(seed).take(count).map(Ok))?;
        }
        Command::Generate { rows, columns, level, seed, count } => {
            let first = seed.unwrap_or_else(random_seed);
            print_mazes((0..count).map(|offset| {
                let maze = generate(rows, columns, level, first.wrapping_add(offset));
                maze.map_err(|error| error.sentence().into())
            }))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// At most six digits, because the seed becomes part of a generated maze's name.
fn random_seed() -> u32 {
    (RandomState::new().hash_one(()) % 1_000_000) as u32
}

fn status(is_accepted: bool) -> ExitCode {
    u8::from(!is_accepted).into()
}

fn print_mazes(mazes: impl Iterator<Item = Result<Maze>>) -> Result<()> {
    for maze in mazes {
        if !print(&maze?.to_string())? {
            break;
        }
    }
    print("END\n").map(drop)
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn name_of(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// One byte more than a text may have, if there are so many.
fn load_beginning(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill =
        |source: &mut dyn Read| source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes);
    let length = if is_standard_input(path) {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    length.map_err(|error| {
        say!("error.cannot-read", file = name_of(path)).with_phrase("reason", reason(&error))
    })?;
    Ok(bytes)
}

fn load(path: &Path) -> Result<Vec<u8>> {
    let bytes = load_beginning(path)?;
    if bytes.len() > MAX_TEXT_BYTES {
        let fault = if is_standard_input(path) {
            say!("error.input-too-big")
        } else {
            say!("error.file-too-big", file = name_of(path))
        };
        return Err(fault.with("limit", MAX_TEXT_BYTES >> 20).into());
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 where a byte order mark says so.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings") + "\n"
}

/// False if the reader has closed the pipe, as `head` does. That is not an error.
fn print(text: &str) -> Result<bool> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}
