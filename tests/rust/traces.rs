//! A program's own debug lines.

use std::collections::{HashSet, VecDeque};

use dice_maze::{check, judge};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::case;
use crate::cli::run;
use crate::oracle::{Cube, Puzzle, orders, tip};

fn mazes(text: &str, answer: &str) -> Vec<Value> {
    let mut report = serde_json::to_value(check(text, answer).unwrap()).unwrap();
    serde_json::from_value(report["mazes"].take()).unwrap()
}

fn mazes_of(name: &str) -> Vec<Value> {
    mazes(&case(&format!("traces/{name}.in")), &case(&format!("traces/{name}.answer")))
}

fn state([row, column, top, front]: [i32; 4]) -> Value {
    json!({"row": row, "column": column, "top": top, "front": front})
}

#[test]
fn each_case_gets_its_finding_in_both_languages() {
    for (name, finding, line, expected, english, chinese) in [
        (
            "break",
            "skipped",
            Some(7),
            Some([2, 1, 3, 2]),
            "left onto the 1 at (2,1), which is home",
            "那就是起点",
        ),
        (
            "never-home",
            "skipped",
            Some(3),
            Some([1, 3, 3, 1]),
            "up onto the 6 at (1,3)",
            "那就是起点",
        ),
        (
            "squares-only",
            "skipped",
            Some(11),
            Some([2, 2, 4, 6]),
            "enters (2,2) again",
            "再次进入 (2,2)",
        ),
        (
            "mirrored",
            "wrong-die",
            Some(5),
            Some([2, 2, 2, 6]),
            "counted from 0",
            "应当是顶面 2、正面 6",
        ),
        ("enters-six", "illegal-roll", Some(9), None, "Top is 4, but (3,3) shows 6", "滚不过去"),
        ("no-marks", "repeat", Some(11), Some([3, 2, 4, 2]), "as in line 4", "与第 4 行相同"),
        ("backwards", "sound", None, None, "the fault lies after", "从 0 开始"),
        (
            "no-start",
            "no-start",
            Some(2),
            Some([1, 2, 5, 1]),
            "1 on top and 5 in front, but the start",
            "但起点是",
        ),
    ] {
        let trace = mazes_of(name)[0]["trace"].take();
        assert_eq!(
            (&trace["finding"], &trace["line"], &trace["state"]),
            (&json!(finding), &json!(line), &json!(expected.map(state))),
            "{name}"
        );
        for (language, words) in [("en", english), ("zh", chinese)] {
            let output =
                run(&format!("check --lang {language} traces/{name}.in traces/{name}.answer"), "")
                    .1;
            assert!(output.contains(words), "{output}");
        }
    }
}

#[test]
fn prints_as_people_write_them_accuse_only_what_is_proven() {
    let report = |name: &str| {
        check(&case(&format!("traces/{name}.in")), &case(&format!("traces/{name}.answer"))).unwrap()
    };
    for (name, finding, line, causes) in [
        ("direction-first", "sound", None, &["path-reversed"][..]),
        ("every-attempt", "sound", None, &["path-reversed"]),
        ("depth-and-path", "sound", None, &["path-reversed"]),
        ("root-has-no-parent", "wrong-die", Some(3), &[]),
        ("pushes-first-wrong", "wrong-die", Some(2), &[]),
        ("pushes-one-legal", "skipped", Some(2), &[]),
    ] {
        let trace = mazes_of(name)[0]["trace"].take();
        assert_eq!((&trace["finding"], &trace["line"]), (&json!(finding), &json!(line)), "{name}");
        assert_eq!(report(name).causes().collect::<Vec<_>>(), causes, "{name}");
    }
    assert!(report("right-turns").causes().all(|cause| cause != "die-table"));
    assert!(!report("squares-wrong-die").to_string().contains("lies after"));
}

#[test]
fn lines_that_cannot_be_read_accuse_nothing_and_hide_no_cause() {
    let answer = case("traces/direction-first.answer");
    let answer =
        format!("DICEMAZE1\nhash 731 40\nhash 88 1002\n  {}", answer.split_once("  ").unwrap().1);
    let report = check(&case("traces/direction-first.in"), &answer).unwrap();
    assert!(report.causes().eq(["path-reversed"]));
    assert!(
        report.to_string().contains("could not be read") && report.to_string().contains("fprintf"),
        "{report}"
    );
}

#[test]
fn a_name_without_its_line_end_and_an_echo_of_the_input_change_nothing() {
    let (text, answer) = (case("traces/mirrored.in"), case("traces/mirrored.answer"));
    let echo = text.trim_end().trim_end_matches("END");
    for changed in
        [answer.replacen('\n', "", 1), format!("{echo}{}", answer.split_once('\n').unwrap().1)]
    {
        let trace = mazes(&text, &changed)[0]["trace"].take();
        assert_eq!(
            (&trace["finding"], &trace["state"]),
            (&json!("wrong-die"), &state([2, 2, 2, 6])),
            "{changed}"
        );
    }
}

#[test]
fn a_debug_line_is_no_footer_and_a_name_is_some_output() {
    let report = |name: &str| {
        check(&case(&format!("answers/{name}.in")), &case(&format!("answers/{name}.answer")))
            .unwrap()
    };
    assert!(report("no-footer").verdicts().eq(["format"]));
    assert_eq!(report("no-footer").causes().chain(report("name-only").causes()).count(), 0);
}

#[test]
fn right_answers_have_traces_and_no_finding() {
    for (name, counts) in
        [("right", &[12, 28, 2][..]), ("two-shapes", &[12]), ("one-position", &[12])]
    {
        let expected = counts.iter().map(|count| (json!("format"), json!({"states": count})));
        let found =
            mazes_of(name).into_iter().map(|mut it| (it["verdict"].take(), it["trace"].take()));
        assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn a_wrong_line_leaves_no_room_for_guesses() {
    let report = check(&case("traces/mirrored.in"), &case("traces/mirrored.answer")).unwrap();
    assert!(report.causes().count() == 0 && !report.to_string().contains("mistake"), "{report}");
}

#[test]
fn lone_positions_are_a_path_only_if_they_lead_round() {
    let (text, answer) = (case("traces/one-position.in"), case("traces/one-position.answer"));
    let (lines, path) = answer.split_once("  ").unwrap();
    let verdict = |answer: &str| mazes(&text, answer)[0]["verdict"].take();
    assert_eq!(verdict(lines), "missing");
    assert_eq!(verdict(&format!("{lines}  No Solution Possible\n")), "missed");
    assert_eq!(verdict(&format!("{lines}  (1,2),(2,2)\n")), "unfinished");
    assert_eq!(verdict(&format!("DICEMAZE1\n  {},\n  (0,0)\n", path.trim())), "illegal");
    assert_eq!(verdict(&format!("DICEMAZE1\n{}", path.replace("),", ")\n"))), "format");
    assert_eq!(verdict(&format!("DICEMAZE1\n{}", path.replace("),", "),\n"))), "format");
}

#[test]
fn lines_that_may_be_out_of_order_get_no_finding() {
    let (text, answer) = (case("traces/right.in"), case("traces/right.answer"));
    let (lines, answers): (Vec<&str>, Vec<&str>) =
        answer.split_inclusive('\n').partition(|line| line.starts_with(char::is_numeric));
    let (lines, answers) = (lines.concat(), answers.concat().replace("(2,2),(2,3)", "(2,2),(3,3)"));
    for output in [format!("{lines}{answers}"), format!("{answers}{lines}"), lines] {
        assert!(
            mazes(&text, &output).iter().all(|maze| maze["trace"]["finding"].is_null()),
            "{output}"
        );
        assert!(
            check(&text, &output).unwrap().to_string().contains("one maze at a time"),
            "{output}"
        );
    }
}

#[test]
fn one_mazes_lines_may_follow_its_answer() {
    let answer = case("traces/break.answer").replace("  No Solution Possible\n", "");
    let answer = answer.replace("BREAK\n", "BREAK\n  No Solution Possible\n");
    assert_eq!(mazes(&case("traces/break.in"), &answer)[0]["trace"]["line"], 8);
}

#[test]
fn an_error_message_holds_no_debug_lines() {
    let answer =
        "BREAK\nTraceback (most recent call last):\n  File \"a.py\", line 3\nKeyError: (6, 4)\n";
    assert!(mazes(&case("traces/break.in"), answer)[0]["trace"].is_null());
}

#[test]
fn only_the_first_100_000_lines_are_read_and_no_state_is_missed_among_them() {
    let text = case("traces/break.in");
    let answer = format!("{}BREAK\n  No Solution Possible\n", "2 1 1 3\n".repeat(100_001));
    assert_eq!(mazes(&text, &answer)[0]["trace"], json!({"states": 100_000, "finding": "sound"}));
    assert!(
        check(&text, &answer).unwrap().to_string().contains("Only the first 100000 debug lines")
    );
}

#[test]
#[ignore = "long"]
fn the_beginning_of_an_endless_output_is_checked() {
    let answer = format!("BREAK\n2 1 1 3{}\n", " ".repeat(1000)).repeat(70_000);
    let (status, output, _) = run("check traces/break.in", answer);
    assert!(status == Some(1) && output.contains("only its beginning was checked"), "{output}");
}

type State = ((i32, i32), Cube);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    /// A roll to the left turns the die as one to the right does.
    TurnsWrongly,
    /// A 6 is taken for a star.
    EntersSix,
    /// `break` in place of `continue`.
    Breaks,
    NoMarks,
}

/// The states that a search enters, in order, and whether it gets home. `None` is a search without end.
fn search(
    puzzle: &Puzzle,
    slip: Slip,
    is_depth_first: bool,
    order: &str,
) -> (Vec<State>, Option<bool>) {
    let mut entered = Vec::new();
    let mut marks = HashSet::new();
    let mut waiting = VecDeque::from([(puzzle.start, puzzle.cube())]);
    while let Some((at, cube)) =
        if is_depth_first { waiting.pop_back() } else { waiting.pop_front() }
    {
        entered.push((at, cube));
        if entered.len() > 1 && at == puzzle.start {
            return (entered, Some(true));
        }
        if entered.len() > 3000 {
            return (entered, None);
        }
        for way in order.chars() {
            let (to, mut rolled) = tip(at, cube, way);
            if slip == Slip::TurnsWrongly && way == 'l' {
                rolled = tip(at, cube, 'r').1;
            }
            let square =
                puzzle.at(to).map(|it| if slip == Slip::EntersSix && it == 6 { -1 } else { it });
            if square != Some(-1) && square != Some(cube[0]) {
                if slip == Slip::Breaks {
                    break;
                }
            } else if marks.insert((to, rolled)) || slip == Slip::NoMarks {
                waiting.push_back((to, rolled));
            }
        }
    }
    (entered, Some(false))
}

/// The start, and each state that a legal roll reaches from an earlier one of these.
fn legal_states(puzzle: &Puzzle, states: &[State]) -> HashSet<State> {
    let mut legal = HashSet::from([states[0]]);
    for &to in states {
        let leads = |&(at, cube): &State| {
            "udlr".chars().any(|way| tip(at, cube, way) == to)
                && [Some(-1), Some(cube[0])].contains(&puzzle.at(to.0))
        };
        if legal.iter().any(leads) {
            legal.insert(to);
        }
    }
    legal
}

fn first_wrong(puzzle: &Puzzle, states: &[State]) -> Option<usize> {
    let legal = legal_states(puzzle, states);
    states.iter().position(|state| !legal.contains(state))
}

/// Each gives the same number of lines for every state.
const STYLES: [fn([i32; 4], usize) -> String; 6] = [
    |[r, c, t, f], _| format!("{r} {c} {t} {f}\n"),
    |[r, c, t, f], _| format!("({}, {}, {t}, {f})\n", r - 1, c - 1),
    |[r, c, t, f], n| {
        format!("{}dfs x1={r:2} y1={c:2} top={t} front={f} n={n}\n", " ".repeat(n % 7))
    },
    |[r, c, t, f], n| format!("({r},{c}) ({t},{f})\nqueue has {} of {n}\n", n + 20),
    |[r, c, t, f], _| format!("\x1b[33m行{r} 列{c}，顶{t} 前{f}\x1b[0m\r\n"),
    |[r, c, t, f], _| format!("{r}-{c}-{t}-{f}\n"),
];

#[test]
#[ignore = "long"]
fn no_right_answer_gets_a_finding_and_each_faulty_search_its_first_wrong_line() {
    let mut random = Rng::with_seed(31);
    let mut seen = std::collections::BTreeMap::<String, usize>::new();
    for _ in 0..3000 {
        let puzzle = Puzzle::random(&mut random, 5);
        let slip = *random
            .choice(&[Slip::None, Slip::TurnsWrongly, Slip::EntersSix, Slip::Breaks, Slip::NoMarks])
            .unwrap();
        let (states, is_home) = search(&puzzle, slip, random.bool(), &orders()[random.usize(..24)]);
        let style = random.choice(STYLES).unwrap();
        let numbers = |&((row, column), cube): &State| [row, column, cube[0], cube[2]];
        let lines: String =
            states.iter().enumerate().map(|(n, it)| style(numbers(it), n)).collect();
        let right = judge(&puzzle.text(), Default::default()).unwrap();
        let wrong = first_wrong(&puzzle, &states);
        let answer = match is_home {
            None => "",
            Some(false) => "  No Solution Possible\n",
            Some(true) if wrong.is_some() => "  (9,9),(9,8),(9,9)\n",
            Some(true) => right.split_once('\n').unwrap().1,
        };
        let is_name_first = random.bool();
        let output = if is_name_first {
            format!("RANDOM\n{lines}{answer}")
        } else {
            format!("{lines}RANDOM\n{answer}")
        };
        let trace = mazes(&puzzle.text(), &output)[0]["trace"].take();
        let about = format!("{slip:?}\n{}{output}{trace}", puzzle.text());
        let each = lines.lines().count() / states.len();
        let index = trace["line"]
            .as_u64()
            .map(|line| (line as usize - 1 - usize::from(is_name_first)) / each);
        let finding = trace["finding"].as_str().unwrap_or("none");
        *seen.entry(finding.into()).or_default() += 1;
        assert_eq!(trace["states"], states.len(), "{about}");
        if format!("RANDOM\n{answer}") == right {
            assert_eq!(finding, "none", "{about}");
        } else if wrong.is_some() && finding == "sound" {
            // A refused roll that the search never goes on from may be a printed attempt.
            let legal = legal_states(&puzzle, &states);
            let is_attempt = |to: &State| {
                legal.iter().any(|&(at, cube)| "udlr".chars().any(|way| tip(at, cube, way) == *to))
            };
            let mut others = states.iter().filter(|state| !legal.contains(state));
            assert!(slip == Slip::EntersSix && others.all(is_attempt), "{about}");
        } else if wrong.is_some() {
            assert!(["wrong-die", "illegal-roll"].contains(&finding) && index == wrong, "{about}");
            assert!(slip != Slip::EntersSix || finding == "illegal-roll", "{about}");
        } else if is_home.is_none() {
            let earlier =
                states[..index.unwrap()].iter().filter(|it| **it == states[index.unwrap()]);
            assert!(finding == "repeat" && earlier.count() == 1, "{about}");
        } else {
            // The state that it names is one legal roll from its line, and has no line of its own.
            let (at, cube) = states[index.unwrap()];
            let rolled = "udlr".chars().map(|way| tip(at, cube, way));
            let mut unprinted = rolled.filter(|to| !states[1..].contains(to));
            assert!(
                finding == "skipped" && unprinted.any(|to| state(numbers(&to)) == trace["state"]),
                "{about}"
            );
        }
    }
    assert!(seen.len() == 6 && seen.values().all(|&count| count >= 20), "{seen:?}");
}
