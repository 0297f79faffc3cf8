//! The `dice-maze` command. It is in the library for the sake of its internals, and is no part of its API.

mod arguments;
mod run;

use std::borrow::Cow;
use std::error::Error;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, Solve};
use clap::CommandFactory;

use crate::check::End;
use crate::generate::fresh::fresh_mazes;
use crate::{MAX_TEXT_BYTES, Maze, Report, Strategy, TEST_PACK, generate, judge, read, solve};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// As a shell reports Ctrl+C.
const INTERRUPTED: u8 = 130;

/// Does what the arguments say.
pub fn main() -> ExitCode {
    obey().unwrap_or_else(|error| {
        // With standard error closed too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "dice-maze: {error}");
        ExitCode::from(2)
    })
}

fn obey() -> Outcome<ExitCode> {
    if std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        Arguments::command().print_help()?;
        return Ok(ExitCode::SUCCESS);
    }
    let arguments = Arguments::read();
    match arguments.command.unwrap_or(Command::Solve(arguments.solve)) {
        Command::Solve(Solve { file, search, order, json }) => {
            let strategy = Strategy { search: search.into(), order };
            let bytes = load(&file)?;
            let text = decode(&bytes);
            print(&if json {
                to_json(&solve(&text, strategy)?)?
            } else {
                judge(&text, strategy)?
            })?;
        }
        Command::Check { input, answer, json } => {
            if is_standard_input(&input) && is_standard_input(&answer) {
                return Err("the mazes and the answer cannot both come from standard input".into());
            }
            let mazes = read(&decode(&load(&input)?))
                .map_err(|error| format!("the mazes in {input:?}, {error}"))?;
            let report = Report::new(mazes, &decode(&load(&answer)?), End::Unknown);
            return announce(&report, json, report.is_accepted());
        }
        Command::Run { time_limit, seed, json, command } => {
            return match run::test(&command, time_limit, seed.unwrap_or_else(random_seed)) {
                Ok(tested) => announce(&tested, json, tested.is_accepted()),
                Err(error) if error.kind() == ErrorKind::Interrupted => Ok(INTERRUPTED.into()),
                Err(error) => Err(format!("cannot start {:?}: {error}", command[0]).into()),
            };
        }
        Command::Tests { seed: None, .. } => drop(print(TEST_PACK)?),
        Command::Tests { seed: Some(seed), count } => {
            print_mazes(
                fresh_mazes(seed).take(count.map_or(run::BATCH, |count| count as usize)).map(Ok),
            )?;
        }
        Command::Generate { rows, columns, level, seed, count } => {
            let first = seed.unwrap_or_else(random_seed);
            print_mazes((0..count).map(|offset| {
                Ok(generate(rows, columns, level.into(), first.wrapping_add(offset))?)
            }))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Short enough to stand in a maze's name.
fn random_seed() -> u32 {
    (RandomState::new().hash_one(()) % 1_000_000) as u32
}

fn announce(
    result: &(impl serde::Serialize + ToString),
    json: bool,
    is_accepted: bool,
) -> Outcome<ExitCode> {
    print(&if json { to_json(result)? } else { result.to_string() })?;
    Ok(u8::from(!is_accepted).into())
}

fn print_mazes(mazes: impl Iterator<Item = Outcome<Maze>>) -> Outcome<()> {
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

fn load(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill =
        |source: &mut dyn Read| source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes);
    let length = if is_standard_input(path) {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    if length.map_err(|error| format!("cannot read {path:?}: {error}"))? > MAX_TEXT_BYTES {
        let name =
            if is_standard_input(path) { "standard input".into() } else { format!("{path:?}") };
        return Err(
            format!("the text in {name} is over the limit of {} MB", MAX_TEXT_BYTES >> 20).into()
        );
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 where a byte order mark says so.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

fn to_json(value: &impl serde::Serialize) -> Outcome<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

/// Says whether anybody still reads: a closed pipe is no error.
fn print(text: &str) -> Outcome<bool> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}
