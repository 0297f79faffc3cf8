//! `dice-maze run`, on real processes. The program is written for Node, which the build needs anyway.

use serde_json::{Value, json};

use crate::cli::run;
use crate::oracle::Puzzle;
use crate::oracle::learner::Learner;

const SOLVER: &str = "node ../rust/programs/solver.js";

fn tested(fault: &str) -> (Value, Vec<Puzzle>) {
    let (status, output, errors) = run(&format!("run --json --seed 1 -- {SOLVER} {fault}"), "");
    assert_eq!((status, errors.as_str()), (Some(1), ""), "{output}");
    let result: Value = serde_json::from_str(&output).unwrap();
    let smallest = Puzzle::parse_all(result["smallest"]["input"].as_str().unwrap());
    assert_eq!(result["smallest"]["expected"], Learner::making("").output(&smallest));
    (result, smallest)
}

#[test]
fn a_right_program_is_accepted() {
    let (status, output, _) = run(&format!("run --json -- {SOLVER}"), "");
    assert_eq!((status, output.trim()), (Some(0), r#"{"accepted":true,"causes":[]}"#));
}

#[test]
fn a_program_that_cannot_start_exits_with_2() {
    let (status, _, errors) = run("run -- ./no-such-program", "");
    assert!(status == Some(2) && errors.contains("cannot start"), "{errors}");
}

#[test]
fn a_typo_is_named_and_shrinks_to_two_squares() {
    let (result, smallest) = tested("typo");
    assert_eq!(result["rolls"], json!([{"top": 4, "front": 6}]));
    assert_eq!(
        (smallest.len(), smallest[0].area(), &result["smallest"]["outcome"]),
        (1, 2, &json!("wrong"))
    );
}

#[test]
fn a_leak_shrinks_to_two_tiny_mazes() {
    let (result, smallest) = tested("keeps-marks");
    assert_eq!(result["causes"], json!(["state-left-over"]));
    assert!(smallest.len() == 2 && smallest.iter().all(|puzzle| puzzle.area() <= 4), "{result}");
}

#[test]
fn a_wrong_visited_shrinks_to_sixteen_squares() {
    let (result, smallest) = tested("forgets-front");
    assert_eq!(result["causes"], json!(["visited-square-top"]));
    assert!(smallest.len() == 1 && smallest[0].area() <= 16, "{result}");
}

#[test]
fn a_crash_is_found_behind_buffered_output() {
    let (result, _) = tested("small-queue");
    assert_eq!(
        (&result["causes"], &result["smallest"]["outcome"]),
        (&json!(["queue-overflow"]), &json!("crashed"))
    );
}

#[test]
fn a_hang_is_told_from_a_crash() {
    let (result, smallest) = tested("hangs");
    assert_eq!((smallest[0].area(), &result["smallest"]["outcome"]), (2, &json!("timed-out")));
}

#[test]
fn endless_output_is_cut_off() {
    assert_eq!(tested("floods").0["smallest"]["outcome"], "timed-out");
}

#[test]
fn a_missing_final_newline_is_wrong_here_and_only_remarked_on_by_check() {
    assert!(
        run(&format!("run -- {SOLVER} no-newline"), "").1.contains("does not end in a newline")
    );
    let (status, output, _) = run("check statement.in", crate::case("statement.out").trim_end());
    assert!(status == Some(0) && output.contains("does not end in a newline"), "{output}");
}

#[test]
fn what_a_program_prints_cannot_steer_the_terminal() {
    let (status, output, _) = run(&format!("run -- {SOLVER} never-reads"), "");
    assert!(
        status == Some(1) && output.contains(r"\u{1b}[2J") && !output.contains(['\x1b', '\x07']),
        "{output}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_programs_children_end_with_it() {
    let file = std::env::temp_dir().join(format!("dice-maze-children-{}", std::process::id()));
    run(&format!("run --time-limit 1.5 -- {SOLVER} starts-a-child {}", file.display()), "");
    let children = std::fs::read_to_string(&file).unwrap();
    std::fs::remove_file(file).unwrap();
    assert!(!children.is_empty());
    for child in children.lines() {
        // One that has ended and was not waited for has no command line.
        assert_eq!(std::fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default(), b"");
    }
}

#[test]
fn fresh_mazes_keep_the_judges_promises() {
    let text = run("tests --seed 7", "").1;
    let puzzles = Puzzle::parse_all(&text);
    let (unsolvable, solvable): (Vec<_>, Vec<_>) =
        puzzles.iter().partition(|puzzle| matches!(Learner::making("").solve(puzzle), Ok(None)));
    assert!(puzzles.len() == 100 && unsolvable.len() >= 25 && solvable.len() >= 50);
    assert!(solvable.iter().all(|puzzle| puzzle.only_solution().is_some()));
    assert!(puzzles.iter().all(|puzzle| puzzle.grid.len().max(puzzle.grid[0].len()) <= 10));
    assert!(text.starts_with(run("tests --seed 7 --count 3", "").1.trim_end_matches("END\n")));
    assert_ne!(text, run("tests --seed 8", "").1);
}
