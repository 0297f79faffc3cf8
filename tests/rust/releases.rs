//! What each release offered to Rust programs and to scripts. These tests stay for good.

use std::collections::HashSet;
use std::error::Error;

use dice_maze::{
    Die, Direction, Level, MAX_TEXT_BYTES, Maze, Order, OrderError, Position, ReadError, Report,
    Search, SizeError, Solved, Square, State, Strategy, TEST_PACK, Walk, check, generate, judge,
    read, solve,
};
use serde_json::{Value, json};

use crate::case;
use crate::cli::run;
use crate::run::run_solver;
use crate::sources::Folder;

const HOP: &str = "HOP\n1 2 1 1 5 1\n-1 5\n";

// Release 1, 9bfb179

#[test]
fn a_maze_can_be_read_rolled_and_solved() {
    let mazes: Vec<Maze> = read(HOP).unwrap();
    let maze = mazes[0].clone();
    assert_eq!((maze.name(), maze.rows(), maze.columns()), ("HOP", 1_usize, 2_usize));
    assert_eq!(maze.to_string(), HOP);

    let die = Die::new(5, 1).unwrap();
    let start = State { position: Position { row: 1, column: 1 }, die };
    assert_eq!(maze.start(), start);
    assert_eq!([die.top(), die.front(), die.right()], [5_u8, 1, 3]);
    assert_eq!(maze.roll(start, Direction::Right).unwrap().die, die.roll(Direction::Right));
    for way in [Direction::Up, Direction::Down, Direction::Left] {
        assert_eq!(maze.roll(start, way), None);
    }

    let strategy = Strategy { search: Search::DepthFirst, order: "drul".parse().unwrap() };
    let walk: Walk = maze.solve(strategy).unwrap();
    assert_eq!(walk.rolls(), [Direction::Right, Direction::Left]);
    assert_eq!(walk.states().collect::<HashSet<State>>().len(), 2);
    assert_eq!(walk.positions().collect::<HashSet<Position>>().len(), 2);
    assert!(maze.is_unique());
    assert_eq!(
        Strategy::default(),
        Strategy { search: Search::BreadthFirst, order: Order::default() }
    );
}

#[test]
fn whole_texts_can_be_solved_judged_checked_and_generated() {
    let Solved { name, path, unique, .. } = solve(HOP, Strategy::default()).unwrap().remove(0);
    assert_eq!((&*name, path, unique), ("HOP", Some(vec![[1, 1], [1, 2], [1, 1]]), true));

    let output: String = judge(TEST_PACK, Strategy::default()).unwrap();
    assert!(check(TEST_PACK, &output).unwrap().is_accepted());
    let report: Report = check(HOP, "HOP\n  (0,0),(0,1),(0,0)").unwrap();
    assert_eq!(report.verdicts().collect::<Vec<&'static str>>(), ["illegal"]);
    assert_eq!(report.causes().collect::<Vec<&'static str>>(), ["zero-based"]);
    assert!(report.to_string().contains("0 of 1 accepted"));
    assert_eq!(serde_json::to_value(&report).unwrap()["causes"][0], "zero-based");

    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert!(generate(3, 4, level, u32::MAX).unwrap().is_unique());
    }
    assert_eq!((Level::default(), MAX_TEXT_BYTES), (Level::Medium, 64 << 20));
}

#[test]
fn errors_and_reports_can_cross_threads() {
    fn boxed(error: impl Error + Clone + Eq + Send + Sync + 'static) -> String {
        Box::<dyn Error + Send + Sync>::from(error).to_string()
    }
    let unread: ReadError = read("1 2 1 1 5 1\n-1 9").unwrap_err();
    let unordered: OrderError = "uu".parse::<Order>().unwrap_err();
    let unsized_: SizeError = generate(2, 2, Level::Easy, 0).unwrap_err();
    assert_eq!((unread.line(), unread.column()), (2_usize, 4_usize));
    assert!(boxed(unread).starts_with("line 2, column 4: "));
    assert!(boxed(unordered).contains("once each") && boxed(unsized_).contains("3 to 20"));
    let report = std::thread::spawn(|| std::sync::Arc::new(check(HOP, "").unwrap()));
    assert!(!report.join().unwrap().is_accepted());
}

#[test]
fn every_command_and_flag_gives_what_it_gave() {
    let solved = "[{\"name\":\"HOP\",\"path\":[[1,1],[1,2],[1,1]],\"unique\":true}]\n";
    let checked = r#"{"mazes":[{"name":"DICEMAZE1","verdict":"accepted"},{"name":"DICEMAZE2","verdict":"accepted"},{"name":"DICEMAZE3","verdict":"accepted"}],"causes":[],"patterns":[]}"#;
    for (arguments, input, output) in [
        ("", case("statement.in"), case("statement.out")),
        ("statement.in", String::new(), case("statement.out")),
        ("solve -", case("statement.in"), case("statement.out")),
        ("several.in --search dfs --order drul", String::new(), case("several.dfs-drul.out")),
        ("--json", HOP.into(), solved.into()),
        ("solve --json --search=bfs", HOP.into(), solved.into()),
        ("check statement.in --json", case("statement.out"), format!("{checked}\n")),
        ("check --json - statement.out", case("statement.in"), format!("{checked}\n")),
        ("tests", String::new(), TEST_PACK.into()),
    ] {
        assert_eq!(run(arguments, input), (Some(0), output, String::new()), "{arguments}");
    }
    let made = run("generate --rows 4 --columns 5 --level hard --seed 1 --count 2", "").1;
    assert_eq!(read(&made).unwrap().len(), 2);
}

#[test]
fn exit_statuses_and_lenient_verdicts_hold() {
    let right = case("statement.out");
    for (answer, status) in [(right.trim_end(), 0), (&format!("\n{right}\n"), 0), ("", 1)] {
        assert_eq!(run("check statement.in", answer).0, Some(status), "{answer}");
    }
    assert_eq!(run("", "1 2 3").0, Some(2));
}

// Release 2, 66e0c27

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

// Release 5, 5675ca5

#[test]
fn json_has_trace_and_notes() {
    let checked = run("check --json traces/enters-six.in traces/enters-six.answer", "").1;
    let trace = &serde_json::from_str::<Value>(&checked).unwrap()["mazes"][0]["trace"];
    assert_eq!(*trace, json!({"states": 9, "finding": "illegal-roll", "line": 9}));
    let tested = Folder::with("main.py", "print(f'{1 / 0}')\n").json("main.py");
    assert!(tested["notes"][0].is_string(), "{tested}");
}
