//! The `dice-maze` command.

mod arguments;

use std::borrow::Cow;
use std::error::Error;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, Solve};
use clap::{CommandFactory, Parser};
use dice_maze::{MAX_TEXT_BYTES, Strategy, TEST_PACK, check, generate, judge, solve};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        // With standard error closed too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "dice-maze: {error}");
        ExitCode::from(2)
    })
}

fn run() -> Outcome<ExitCode> {
    if std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        Arguments::command().print_help()?;
        return Ok(ExitCode::SUCCESS);
    }
    let arguments = Arguments::parse();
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
            let report = check(&decode(&load(&input)?), &decode(&load(&answer)?))
                .map_err(|error| format!("the mazes in {input:?}, {error}"))?;
            print(&if json { to_json(&report)? } else { report.to_string() })?;
            return Ok(ExitCode::from(u8::from(!report.is_accepted())));
        }
        Command::Tests => drop(print(TEST_PACK)?),
        Command::Generate { rows, columns, level, seed, count } => {
            let first =
                seed.unwrap_or_else(|| (RandomState::new().hash_one(()) % 1_000_000) as u32);
            for seed in (0..count).map(|offset| first.wrapping_add(offset)) {
                if !print(&generate(rows, columns, level.into(), seed)?.to_string())? {
                    break;
                }
            }
            print("END\n")?;
        }
    }
    Ok(ExitCode::SUCCESS)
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
        return Err(format!("the text is over the limit of {} MB", MAX_TEXT_BYTES >> 20).into());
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
