//! `dice-maze run`, on real processes.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::{dice_maze, run, run_command};
use crate::oracle::Puzzle;
use crate::oracle::learner::Learner;

/// Cargo builds it as an example, beside the folder of this test.
fn solver() -> PathBuf {
    let name = format!("solver{}", std::env::consts::EXE_SUFFIX);
    std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples").join(name)
}

/// The status, the output, and the solver's notes.
pub fn run_solver(options: &str, fault: &str) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes");
    let mut command = dice_maze();
    command
        .args(["run", "--seed", "1"])
        .args(options.split_whitespace())
        .arg(solver())
        .arg(fault)
        .arg(&notes);
    let (status, output, errors) = run_command(&mut command, b"");
    assert_eq!(errors, "");
    (status, output, std::fs::read_to_string(notes).unwrap_or_default())
}

fn tested(fault: &str) -> (Value, Vec<Puzzle>) {
    tested_with("", fault)
}

fn tested_with(options: &str, fault: &str) -> (Value, Vec<Puzzle>) {
    let (status, output, _) = run_solver(&format!("--json {options}"), fault);
    assert_eq!(status, Some(1), "{output}");
    let result: Value = serde_json::from_str(&output).unwrap();
    let smallest = Puzzle::parse_all(result["smallest"]["input"].as_str().unwrap());
    assert_eq!(result["smallest"]["expected"], Learner::making("").output(&smallest));
    (result, smallest)
}

#[test]
fn a_right_program_is_accepted() {
    let (status, output, _) = run_solver("--json", "none");
    assert_eq!(
        (status, output.trim()),
        (Some(0), r#"{"accepted":true,"causes":[],"patterns":[]}"#)
    );
}

#[test]
fn a_program_that_cannot_start_exits_with_2_and_a_slip_gets_a_hint() {
    for (program, hint) in [
        ("./no-such-program", "there is no such file"),
        ("main.cpp", "there is no such file"),
        ("statement.out", "for a program in this folder, write ."),
        ("main.go", "build it yourself, then: dice-maze run -- ./main"),
        ("./main.pas", "build it yourself"),
        ("python3 main.py", "leave out the quotes: dice-maze run -- python3 main.py"),
    ] {
        let (status, _, errors) = run_command(dice_maze().args(["run", program]), b"");
        assert!(
            status == Some(2) && errors.contains("cannot start") && errors.contains(hint),
            "{errors}"
        );
    }
}

#[test]
fn a_program_that_is_slow_to_start_once_is_accepted() {
    let (status, output, _) = run_solver("--time-limit 2", "cold");
    assert!(status == Some(0) && output.contains("timed out once"), "{output}");
}

#[test]
fn a_crash_that_does_not_repeat_is_said_and_gets_no_cause() {
    let (status, output, _) = run_solver("", "crashes-once");
    assert!(status == Some(1) && output.contains("not in the same way"), "{output}");
    assert!(!output.contains("Consistent"), "{output}");
}

#[test]
#[ignore = "long"]
fn a_program_that_is_slow_throughout_has_no_maze_to_blame() {
    let (status, output, _) = run_solver("--time-limit 1", "slow");
    assert!(status == Some(1) && output.contains("no one maze holds it up"), "{output}");
}

#[test]
fn a_crash_at_the_end_is_not_blamed_on_a_maze() {
    let (status, output, _) = run_solver("", "returns-1");
    assert!(
        status == Some(1) && output.starts_with("It crashes even on an input of END alone"),
        "{output}"
    );
}

#[test]
fn a_depth_limit_is_a_pattern_and_no_queue() {
    let (result, _) = tested("depth-limit");
    assert_eq!(
        (&result["causes"], &result["patterns"][0]["feature"]),
        (&json!([]), &json!("long-path"))
    );
}

#[test]
#[ignore = "long"]
fn a_count_that_is_never_reset_is_a_leak() {
    let (result, smallest) = tested("keeps-count");
    assert!(result["causes"] == json!(["state-left-over"]) && smallest.len() > 1, "{result}");
}

#[test]
fn the_report_leads_with_the_facts_and_links_the_maze_that_fails() {
    let output = run_solver("", "keeps-marks").1;
    let parts = ["The smallest input", "The second is right when it runs alone", "clear the marks"];
    assert!(parts.map(|part| output.find(part).unwrap()).is_sorted(), "{output}");
    let failing = output.lines().find_map(|line| line.split_once(": missed.")).unwrap().0;
    let link = output.lines().find(|line| line.starts_with("#index=2&answer=")).unwrap();
    assert_eq!(link.matches(&format!("%0A{failing}%0A")).count(), 2, "{output}");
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
#[ignore = "long"]
fn a_hang_is_told_from_a_crash() {
    let (result, smallest) = tested_with("--time-limit 1", "hangs");
    assert_eq!((smallest[0].area(), &result["smallest"]["outcome"]), (2, &json!("timed-out")));
    assert_eq!(result["causes"], json!([]));
}

/// It takes the two minutes of the safety limit, but sleeps through them.
#[test]
#[ignore = "long"]
fn a_result_says_that_the_safety_limit_cut_it_short() {
    let (result, _) = tested_with("--time-limit 6", "slow-with-depth-limit");
    assert_eq!(result["smallest"]["outcome"], "wrong");
    assert!(result["notes"].to_string().contains("We stopped early"), "{result}");
    assert_eq!(tested("depth-limit").0.get("notes"), None);
}

#[test]
fn a_search_without_marks_is_stopped_at_the_memory_limit() {
    let (result, smallest) = tested_with("--memory-limit 40", "marks-nothing");
    assert_eq!(
        (&result["causes"], &result["smallest"]["outcome"]),
        (&json!(["visited-none"]), &json!("crashed"))
    );
    assert!(smallest[0].area() <= 6, "{result}");
}

#[test]
fn endless_output_is_cut_off() {
    assert_eq!(tested("floods").0["smallest"]["outcome"], "timed-out");
}

#[test]
fn a_missing_final_newline_is_wrong_here_and_only_remarked_on_by_check() {
    assert!(run_solver("", "no-newline").1.contains("Got, with no newline at the end"));
    let (status, output, _) = run("check statement.in", crate::case("statement.out").trim_end());
    assert!(status == Some(0) && output.contains("does not end in a newline"), "{output}");
}

#[test]
fn what_a_program_prints_cannot_steer_the_terminal() {
    let (status, output, _) = run_solver("", "never-reads");
    assert!(
        status == Some(1) && output.contains(r"\u{1b}[2J") && !output.contains(['\x1b', '\x07']),
        "{output}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_programs_children_end_with_it() {
    let children = run_solver("--time-limit 0.5", "starts-a-child").2;
    assert!(!children.is_empty());
    for child in children.lines() {
        // One that has ended and was not waited for has no command line.
        assert_eq!(std::fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default(), b"");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_terminals_keys_suspend_and_end_the_programs_children_too() {
    use std::fs::read_to_string;
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes");
    let mut command = dice_maze();
    command.args(["run", "--time-limit", "300"]).arg(solver()).arg("starts-a-child").arg(&notes);
    let mut ours = command.spawn().unwrap();
    let wait_for = |what: &str, is_so: &dyn Fn() -> bool| {
        let mut looks =
            (0..6000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
        assert!(looks.any(|_| is_so()), "{what}");
    };
    wait_for("a child", &|| read_to_string(&notes).is_ok_and(|text| text.ends_with('\n')));
    let (own, child) = (ours.id().to_string(), read_to_string(&notes).unwrap());
    // The letter after the name: T is stopped, S sleeps, and Z has ended.
    let state = |id: &str| {
        let stat = read_to_string(format!("/proc/{}/stat", id.trim())).unwrap_or(") Z".into());
        stat.rsplit_once(") ").unwrap().1.chars().next()
    };
    for (signal, expected) in [("TSTP", 'T'), ("CONT", 'S'), ("QUIT", 'Z')] {
        let kill = format!("kill -{signal} {own}");
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        wait_for(signal, &|| state(&child) == Some(expected) && state(&own) == Some(expected));
    }
    assert_eq!(ours.wait().unwrap().code(), Some(130));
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
