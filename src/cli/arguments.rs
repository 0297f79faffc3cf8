//! The command's arguments. Their help is in `src/words`, under `help.COMMAND.FIELD`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};

use super::help::with_help;
use super::run::is_source;
use crate::words::Language;
use crate::{Level, Order, Search};

#[derive(Parser)]
#[command(
    name = "dice-maze",
    version,
    args_conflicts_with_subcommands = true,
    args_override_self = true,
    propagate_version = true
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: Solve,
    #[arg(long, global = true, value_name = Language::codes().collect::<Vec<_>>().join("|"), value_parser = language)]
    pub lang: Option<Language>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Solve(Solve),
    Check {
        input: PathBuf,
        #[arg(default_value = "-")]
        answer: PathBuf,
        #[arg(long)]
        json: bool,
    },
    Run {
        #[arg(long, value_name = "S", default_value = "3", value_parser = seconds)]
        time_limit: Duration,
        #[arg(long, value_name = "MB", default_value_t = 512, value_parser = value_parser!(u32).range(1..))]
        memory_limit: u32,
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
        #[arg(long)]
        json: bool,
        #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
        program: Vec<OsString>,
    },
    Tests {
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
        #[arg(long, value_name = "K", requires = "seed", value_parser = value_parser!(u32).range(1..))]
        count: Option<u32>,
    },
    Generate {
        #[arg(long)]
        rows: usize,
        #[arg(long)]
        columns: usize,
        #[arg(long, default_value = "medium")]
        level: Level,
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
        #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
        count: u32,
    },
}

#[derive(Args)]
pub(super) struct Solve {
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[arg(long, default_value = "bfs")]
    pub search: Search,
    #[arg(long, default_value = "udlr")]
    pub order: Order,
    #[arg(long)]
    pub json: bool,
}

impl Arguments {
    pub fn read(mut words: Vec<OsString>, language: Language) -> Result<Self, clap::Error> {
        move_command_forward(&mut words);
        let parse = |command| {
            Self::from_arg_matches(&with_help(command, language).try_get_matches_from(&words)?)
        };
        let arguments = parse(Self::command())?;
        match &arguments.command {
            // All that follows a program is its own, but our options may follow a source file.
            Some(Command::Run { program, .. }) if is_source(program[0].as_ref()) => {
                parse(Self::command().mut_subcommand("run", |run| {
                    run.mut_arg("program", |program| program.trailing_var_arg(false))
                }))
            }
            _ => Ok(arguments),
        }
    }
}

/// `--json` and `--lang` are options of the default command too, and so may come before the name of another.
fn move_command_forward(words: &mut [OsString]) {
    let mut place = 1;
    while let Some(word) = words.get(place).and_then(|word| word.to_str()) {
        match word {
            "--lang" => place += 2,
            _ if word == "--json" || word.starts_with("--lang=") => place += 1,
            _ if Command::has_subcommand(word) => return words[1..=place].rotate_right(1),
            _ => return,
        }
    }
}

/// Help and errors need a language before the arguments are understood.
pub(super) fn language_among(words: &[OsString]) -> Option<Language> {
    let ours = words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let parts: Vec<&str> = ours.flat_map(|word| word.split('=')).collect();
    Language::with_code(parts.windows(2).rfind(|pair| pair[0] == "--lang")?[1])
}

pub(super) fn system_language() -> Language {
    let locale = sys_locale::get_locale().unwrap_or_default();
    locale.split('-').next().and_then(Language::with_code).unwrap_or(Language::ENGLISH)
}

fn language(code: &str) -> Result<Language, &'static str> {
    Language::with_code(code).ok_or("no such language")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 3600.0);
    seconds.map(Duration::from_secs_f64).ok_or("no time limit")
}
