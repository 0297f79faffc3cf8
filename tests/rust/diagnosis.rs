use dice_maze::{TEST_PACK, check, judge, solve};
use serde_json::{Value, json};

use crate::case;
use crate::oracle::learner::{Learner, Typo, WRONG_WALKS};
use crate::oracle::{Puzzle, orders, right_of, tip};

fn causes(text: &str, answer: &str) -> Vec<&'static str> {
    check(text, answer).unwrap().causes().collect()
}

fn report_on_pack(learner: Learner) -> Value {
    serde_json::to_value(check(TEST_PACK, &learner.output(&Puzzle::parse_all(TEST_PACK))).unwrap())
        .unwrap()
}

fn orientations() -> impl Iterator<Item = [i32; 2]> {
    (1..=6)
        .flat_map(|top| (1..=6).map(move |front| [top, front]))
        .filter(|[top, front]| top != front && top + front != 7)
}

#[test]
fn the_pack_keeps_the_judges_promises() {
    let puzzles = Puzzle::parse_all(TEST_PACK);
    assert!(TEST_PACK.ends_with("\nEND\n"));
    for puzzle in &puzzles {
        assert!(puzzle.name.len() <= 20 && puzzle.grid.len().max(puzzle.grid[0].len()) <= 10);
        let is_unsolvable = matches!(Learner::making("").solve(puzzle), Ok(None));
        assert!(is_unsolvable || puzzle.only_solution().is_some(), "{}", puzzle.name);
    }
    let solved = solve(TEST_PACK, Default::default()).unwrap();
    for positions in [9, 19, 27, 303] {
        assert!(
            solved
                .iter()
                .any(|maze| maze.path.as_ref().is_some_and(|path| path.len() == positions))
        );
    }
}

#[test]
fn the_pack_tells_every_mistake_apart_in_any_search_and_order() {
    let puzzles = Puzzle::parse_all(TEST_PACK);
    let right = judge(TEST_PACK, Default::default()).unwrap();
    let needs_depth = ["marks-erased", "visited-square-die-direction"];
    let others = [
        "",
        "state-left-over:marks",
        "state-left-over:squares",
        "queue-overflow",
        "queue-overflow:100",
        "queue-overflow:squares",
        "path-overflow",
        "line-wrap",
    ];
    let mut confused = Vec::new();
    for (place, mistake) in WRONG_WALKS.into_iter().chain(needs_depth).chain(others).enumerate() {
        // Each mistake gets three of the orders, in turn.
        let orders = orders();
        let some = orders.iter().skip(place % 8).step_by(8);
        for (order, depth_first) in some.flat_map(|order| [(order, false), (order, true)]) {
            let learner = Learner { depth_first, order, ..Learner::making(mistake) };
            let output = learner.output(&puzzles);
            if mistake.is_empty() || needs_depth.contains(&mistake) && !depth_first {
                assert_eq!(output, right, "{learner:?}");
                continue;
            }
            let named = causes(TEST_PACK, &output);
            if named != mistake.split(':').take(1).collect::<Vec<_>>() {
                confused.push(format!("{learner:?}: {named:?}"));
            }
        }
    }
    assert!(confused.is_empty(), "{}", confused.join("\n"));
}

#[test]
fn each_typo_in_a_table_of_right_faces_is_pinned() {
    for entry @ [top, front] in orientations() {
        for face in (1..=6).filter(|&face| face != right_of(top, front)) {
            let typo = Some(Typo::RightFace(entry, face));
            let report =
                report_on_pack(Learner { typo, depth_first: face % 2 == 0, ..Learner::making("") });
            assert_eq!(report["causes"], json!(["die-table"]), "{typo:?}");
            assert_eq!(report["rolls"], json!([{"top": top, "front": front}]), "{typo:?}");
        }
    }
}

#[test]
fn a_wrong_front_in_a_table_of_rolls_is_pinned() {
    for (entry @ [top, front], way) in
        orientations().flat_map(|entry| ["up", "down", "left", "right"].map(|way| (entry, way)))
    {
        let letter = way.chars().next().unwrap();
        let right = right_of(top, front);
        let (_, rolled) = tip((0, 0), [top, 7 - top, front, 7 - front, right, 7 - right], letter);
        let typo = Some(Typo::Roll(entry, letter, [rolled[0], rolled[3]]));
        let report = report_on_pack(Learner { typo, ..Learner::making("") });
        let rolls =
            report["rolls"].as_array().unwrap_or_else(|| panic!("{typo:?}: {}", report["causes"]));
        assert!(
            rolls.len() <= 3
                && rolls.contains(&json!({"top": top, "front": front, "direction": way})),
            "{typo:?}: {rolls:?}"
        );
    }
}

#[test]
fn a_typo_is_said_in_words() {
    let learner = Learner { typo: Some(Typo::RightFace([4, 6], 5)), ..Learner::making("") };
    let report =
        check(TEST_PACK, &learner.output(&Puzzle::parse_all(TEST_PACK))).unwrap().to_string();
    assert!(
        report.contains("With 4 on top and 6 in front, your right face is 5; it should be 2."),
        "{report}"
    );
}

#[test]
fn two_mistakes_together_are_both_named() {
    for pair in [
        ["mirrored-die", "zero-based"],
        ["wild-ignored", "path-reversed"],
        ["start-unchecked", "visited-square-top"],
        ["mirrored-die", "marks-erased"],
        ["swapped-coordinates", "queue-overflow"],
        ["start-marked", "line-wrap"],
    ] {
        let report = report_on_pack(Learner {
            depth_first: true,
            order: "drul",
            ..Learner::making(&pair.join("+"))
        });
        assert_eq!(report["causes"], json!(pair));
    }
    // With the start marked, either of the others keeps the die from ever coming home.
    let report = report_on_pack(Learner::making("start-marked+visited-square"));
    assert_eq!(report["causes"], json!(["start-marked", "home-orientation", "visited-square"]));
    let report = report_on_pack(Learner {
        typo: Some(Typo::RightFace([2, 3], 4)),
        ..Learner::making("start-marked")
    });
    assert_eq!(report["causes"], json!(["die-table", "start-marked"]));
}

#[test]
fn no_pair_of_mistakes_gets_only_false_causes() {
    let mut misled = Vec::new();
    for (place, first) in WRONG_WALKS.into_iter().enumerate() {
        for second in &WRONG_WALKS[place + 1..] {
            let report = report_on_pack(Learner::making(&format!("{first}+{second}")));
            let is_named = report["causes"]
                .as_array()
                .unwrap()
                .iter()
                .any(|cause| cause == first || cause == second);
            // Parents that circle do end the output early.
            if !is_named && report["causes"] != json!(["stopped-early"]) {
                misled.push(format!("{first}+{second}: {}", report["causes"]));
            }
        }
    }
    assert!(misled.is_empty(), "{}", misled.join("\n"));
}

#[test]
fn small_cases_get_their_diagnosis() {
    for (name, expected, words) in [
        ("table-typo", &["die-table"][..], "With 5 on top and 1 in front"),
        ("start-not-shifted", &["start-not-shifted"], "subtract 1"),
        ("many-states", &["marks-erased", "queue-overflow"], "Several mistakes fit"),
        ("empty-output", &["no-output"], "Flush after each maze, or use `dice-maze run`"),
        ("traceback", &["no-output"], "the program crashed"),
        ("python-list", &[], "format"),
        ("other-input", &[], "belongs to other mazes"),
    ] {
        let report =
            check(&case(&format!("answers/{name}.in")), &case(&format!("answers/{name}.answer")))
                .unwrap();
        assert!(
            report.causes().eq(expected.iter().copied()) && report.to_string().contains(words),
            "{name}: {report}"
        );
    }
    for (name, words) in [
        ("mistake-then-hang", "mirrored-die"),
        ("stale-grid", "state-left-over"),
        ("textbook", "Several mistakes fit this output. The test pack"),
    ] {
        let report =
            check(&case(&format!("answers/{name}.in")), &case(&format!("answers/{name}.answer")))
                .unwrap();
        assert!(report.to_string().contains(words), "{name}: {report}");
    }
}

#[test]
fn a_cause_needs_evidence() {
    let text = case("statement.in");
    let right = case("statement.out");
    assert_eq!(causes(&text, ""), ["no-output"]);
    assert_eq!(causes(&text, "hello"), [""; 0]);
    assert_eq!(
        causes(&text, &right.replace("DICEMAZE3\n  No Solution Possible", "")),
        ["stopped-early"]
    );
    let report = check(&text, &right.replace("(4,6)", "(4,5)")).unwrap();
    assert!(
        report.causes().count() == 0 && report.to_string().contains("the smallest maze that fails"),
        "{report}"
    );
}

#[test]
fn an_output_for_the_pack_or_the_sample_is_known_by_its_names() {
    let pack_answer = judge(TEST_PACK, Default::default()).unwrap();
    assert!(
        check(&case("statement.in"), &pack_answer)
            .unwrap()
            .to_string()
            .contains("those of the test pack")
    );
    assert!(
        check(TEST_PACK, &case("statement.out"))
            .unwrap()
            .to_string()
            .contains("those of the sample")
    );
}

#[test]
fn a_forgetful_visited_is_found_with_erased_marks_too() {
    let text = case("long.in");
    let learner = Learner {
        depth_first: true,
        order: "drul",
        ..Learner::making("visited-square-direction+marks-erased")
    };
    assert!(
        causes(&text, &learner.output(&Puzzle::parse_all(&text)))
            .contains(&"visited-square-direction")
    );
}

#[test]
fn diagnosis_gives_up_on_a_huge_maze_and_says_so() {
    let text = format!(
        "BIG\n1000 1000 1 1 5 1\n0{}",
        &format!("{}\n", " -1".repeat(1000)).repeat(1000)[3..]
    );
    let report = check(&text, "BIG\n  (1,1),(3,3)").unwrap();
    assert!(report.to_string().contains("too large to try every known mistake"), "{report}");
}
