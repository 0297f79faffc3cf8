//! What the first release offered to Rust programs and to scripts. These tests stay for good.

use std::collections::HashSet;
use std::error::Error;

use dice_maze::{
    Die, Direction, Level, MAX_TEXT_BYTES, Maze, Order, OrderError, Position, ReadError, Report,
    Search, SizeError, Solved, State, Strategy, TEST_PACK, Walk, check, generate, judge, read,
    solve,
};

use crate::case;
use crate::cli::run;

const HOP: &str = "HOP\n1 2 1 1 5 1\n-1 5\n";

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
