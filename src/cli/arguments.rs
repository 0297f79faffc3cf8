use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::{Level, Order, Search};

/// Solve, check and generate dice mazes (UVa 810, "A Dicey Problem").
#[derive(Parser)]
#[command(
    name = "dice-maze",
    version,
    args_conflicts_with_subcommands = true,
    propagate_version = true
)]
#[command(
    after_help = "Without a command it solves. Exit status: 0 done, 1 wrong answer, 2 bad input or usage."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: Solve,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the judge's output for each maze
    Solve(Solve),
    /// Judge a program's output, and name the likely cause where it is wrong
    Check {
        /// The mazes, or - for standard input
        input: PathBuf,
        /// The program's output, or - for standard input
        #[arg(default_value = "-")]
        answer: PathBuf,
        /// Print JSON: {mazes: [{name, verdict, roll?}], causes, rolls?}
        #[arg(long)]
        json: bool,
    },
    /// Test a program, name the likely cause of a failure, and shrink it to a small input
    Run {
        /// Seconds for one start of the program
        #[arg(long, value_name = "S", default_value = "3", value_parser = seconds)]
        time_limit: Duration,
        /// The seed of the fresh mazes that follow the test pack [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
        /// Print JSON: {accepted, causes, rolls?, smallest?: {input, expected, got, outcome}}
        #[arg(long)]
        json: bool,
        /// The program and its arguments. It is started without a shell, and reads standard input
        #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
        command: Vec<OsString>,
    },
    /// Print the test pack, which exposes every known mistake, or fresh mazes
    Tests {
        /// Print fresh mazes within the judge's promises, a third of them without a solution
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
        /// How many fresh mazes [default: 100]
        #[arg(long, value_name = "K", requires = "seed", value_parser = clap::value_parser!(u32).range(1..))]
        count: Option<u32>,
    },
    /// Print new mazes with exactly one solution each
    Generate {
        /// From 3 to 20
        #[arg(long)]
        rows: usize,
        /// From 3 to 20
        #[arg(long)]
        columns: usize,
        /// How long and how misleading the mazes are
        #[arg(long, default_value = "medium")]
        level: LevelName,
        /// The first maze's seed; each further maze takes the next [default: random]
        #[arg(long)]
        seed: Option<u32>,
        /// How many mazes
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
        count: u32,
    },
}

#[derive(Args)]
pub struct Solve {
    /// The mazes, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Breadth first finds a shortest solution
    #[arg(long, default_value = "bfs")]
    pub search: SearchName,
    /// The order in which up, down, left and right are tried
    #[arg(long, default_value = "udlr")]
    pub order: Order,
    /// Print JSON: [{name, path, unique}]
    #[arg(long)]
    pub json: bool,
}

impl Arguments {
    /// `--json` is an option of the default command, and so may come before the name of another.
    pub fn read() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        if let [_, flag, name, ..] = &mut words[..]
            && flag == "--json"
            && name.to_str().is_some_and(Command::has_subcommand)
        {
            std::mem::swap(flag, name);
        }
        Self::parse_from(words)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 3600.0);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("a time limit is a number of seconds, above 0 and at most 3600")
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SearchName {
    Bfs,
    Dfs,
}

impl From<SearchName> for Search {
    fn from(name: SearchName) -> Self {
        match name {
            SearchName::Bfs => Self::BreadthFirst,
            SearchName::Dfs => Self::DepthFirst,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LevelName {
    Easy,
    Medium,
    Hard,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Medium => Self::Medium,
            LevelName::Hard => Self::Hard,
        }
    }
}
