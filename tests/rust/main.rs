mod check;
mod cli;
mod diagnosis;
mod generate;
mod java;
mod mutants;
mod oracle;
mod read;
mod releases;
mod run;
mod solve;
mod sources;
mod traces;

use std::path::PathBuf;

fn case_path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "cases", name].iter().collect()
}

fn case(name: &str) -> String {
    std::fs::read_to_string(case_path(name)).unwrap()
}
