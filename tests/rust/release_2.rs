//! What the second release added for Rust programs and scripts. These tests stay for good.

use std::collections::HashSet;

use dice_maze::{Position, Square, read};
use serde_json::{Value, json};

use crate::cli::run;
use crate::run::run_solver;

#[test]
fn squares_positions_and_error_codes_can_be_read() {
    let maze = &read("1 3 1 1 5 1\n-1 5 0").unwrap()[0];
    let at = |column| maze.square(Position { row: 1, column });
    assert_eq!([at(1), at(3), at(4)], [Some(Square::WILD), Some(Square::EMPTY), None]);
    assert_eq!(at(2).map(Square::number), Some(5_i8));
    assert_eq!((1..=3).filter_map(at).collect::<HashSet<Square>>().len(), 3);
    assert_eq!(Position { row: 2, column: 6 }.to_string(), "(2,6)");
    let code: &'static str = read("1 2 1 1 5 1\n-1").unwrap_err().code();
    assert_eq!(code, "row-length");
}

#[test]
fn run_keeps_its_flags_its_json_and_its_exit_statuses() {
    let tested = |fault: &str| {
        let (status, output, _) = run_solver("--time-limit 20 --json --", fault);
        (status, serde_json::from_str::<Value>(&output).unwrap())
    };
    let (status, right) = tested("none");
    assert_eq!((status, &right["accepted"], &right["causes"]), (Some(0), &json!(true), &json!([])));
    assert!(right.get("smallest").is_none() && right.get("rolls").is_none());

    let (status, wrong) = tested("typo");
    assert_eq!((status, &wrong["accepted"]), (Some(1), &json!(false)));
    assert_eq!(wrong["causes"], json!(["die-table"]));
    assert_eq!(wrong["rolls"], json!([{"top": 4, "front": 6}]));
    let smallest = &wrong["smallest"];
    let input = smallest["input"].as_str().unwrap();
    assert_eq!(smallest["expected"], run("", input).1);
    assert!(smallest["got"].is_string() && smallest["got"] != smallest["expected"]);
    assert_eq!(smallest["outcome"], "wrong");

    assert_eq!(run("run -- ./no-such-program", "").0, Some(2));
}

#[test]
fn tests_takes_a_seed_and_a_count_and_json_may_come_first() {
    assert_eq!(read(&run("tests --seed 7", "").1).unwrap().len(), 100);
    assert_eq!(read(&run("tests --seed 7 --count 3", "").1).unwrap().len(), 3);
    assert!(run("--json check statement.in statement.out", "").1.starts_with(r#"{"mazes":"#));
}
