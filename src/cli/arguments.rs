use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use dice_maze::{Level, Order, Search};

/// Solve, check and generate dice mazes (UVa 810, "A Dicey Problem").
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, propagate_version = true)]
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
        /// Print JSON: {mazes: [{name, verdict, roll?}], causes}
        #[arg(long)]
        json: bool,
    },
    /// Print an input that exposes every known mistake
    Tests,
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
