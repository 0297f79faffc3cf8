use dice_maze::{TEST_PACK, check, judge, solve};
use serde_json::{Value, json};

use crate::case;
use crate::cli::run;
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
#[ignore = "long"]
fn the_pack_tells_every_wrong_answer_apart_in_any_search_and_order() {
    let puzzles = Puzzle::parse_all(TEST_PACK);
    let right = judge(TEST_PACK, Default::default()).unwrap();
    let needs_depth = ["visited-square-die-direction"];
    let others = ["", "state-left-over:marks", "state-left-over:squares", "line-wrap"];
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
            // In some orders, parents circle before they give one wrong answer. A stop has no cause.
            let expected = mistake.split(':').take(1).filter(|_| !right.starts_with(&output));
            if named != expected.collect::<Vec<_>>() {
                confused.push(format!("{learner:?}: {named:?}"));
            }
        }
    }
    assert!(confused.is_empty(), "{}", confused.join("\n"));
}

#[test]
#[ignore = "long"]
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
#[ignore = "long"]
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
#[ignore = "long"]
fn no_pair_of_mistakes_gets_a_false_cause() {
    let mut misled = Vec::new();
    for (place, first) in WRONG_WALKS.into_iter().enumerate() {
        for second in &WRONG_WALKS[place + 1..] {
            let causes =
                report_on_pack(Learner::making(&format!("{first}+{second}")))["causes"].take();
            if !causes.as_array().unwrap().iter().all(|cause| cause == first || cause == second) {
                misled.push(format!("{first}+{second}: {causes}"));
            }
        }
    }
    assert!(misled.is_empty(), "{}", misled.join("\n"));
}

#[test]
fn a_fault_of_layout_hides_no_mistake() {
    let report = report_on_pack(Learner::making("start-marked+line-wrap"));
    assert_eq!(report["causes"], json!(["start-marked", "line-wrap"]));
}

#[test]
fn a_mistake_is_not_named_if_the_program_stops_where_that_mistake_would_not() {
    let learner = Learner { depth_first: true, ..Learner::making("start-marked+marks-erased") };
    assert_eq!(report_on_pack(learner)["causes"], json!([]));
}

#[test]
fn a_limit_on_the_path_is_no_full_queue() {
    let puzzles = Puzzle::parse_all(TEST_PACK);
    let answer = |puzzle: &Puzzle| match Learner::making("").solve(puzzle) {
        Ok(Some(path)) if path.len() > 100 => format!("{}\n  No Solution Possible\n", puzzle.name),
        _ => Learner::making("").output(std::slice::from_ref(puzzle)),
    };
    let report = check(TEST_PACK, &puzzles.iter().map(answer).collect::<String>()).unwrap();
    assert!(
        report.causes().count() == 0 && report.to_string().contains("rolls or more"),
        "{report}"
    );
}

#[test]
fn small_cases_get_their_diagnosis() {
    for (name, expected, words) in [
        ("table-typo", &["die-table"][..], "With 5 on top and 1 in front"),
        ("start-not-shifted", &["start-not-shifted"], "subtract 1"),
        ("many-states", &[], "built to expose a queue"),
        ("empty-output", &["no-output"], "Flush after each maze, or use dice-maze run"),
        ("traceback", &[], "The traceback ends at: File \"maze.py\", line 14"),
        ("python-list", &[], "format"),
        ("console-window", &[], "crashed as it ended"),
        ("other-input", &[], "belongs to other mazes"),
        ("mistake-then-hang", &[], "The output stops at TRAP"),
        ("stale-grid", &[], "NARROW: illegal"),
        ("textbook", &[], "Several mistakes fit this output. The test pack"),
    ] {
        let report =
            check(&case(&format!("answers/{name}.in")), &case(&format!("answers/{name}.answer")))
                .unwrap();
        assert!(
            report.causes().eq(expected.iter().copied()) && report.to_string().contains(words),
            "{name}: {report}"
        );
    }
}

#[test]
fn a_cause_needs_evidence() {
    let text = case("statement.in");
    let right = case("statement.out");
    assert_eq!(causes(&text, ""), ["no-output"]);
    assert_eq!(causes(&text, "hello"), [""; 0]);
    assert_eq!(causes(&text, &right.replace("DICEMAZE3\n  No Solution Possible", "")), [""; 0]);
    let report = check(&text, &right.replace("(4,6)", "(4,5)")).unwrap();
    assert!(
        report.causes().count() == 0 && report.to_string().contains("No known mistake"),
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
fn diagnosis_gives_up_on_a_huge_maze_and_says_so() {
    let text = format!(
        "BIG\n1000 1000 1 1 5 1\n0{}",
        &format!("{}\n", " -1".repeat(1000)).repeat(1000)[3..]
    );
    let report = check(&text, "BIG\n  (1,1),(3,3)").unwrap();
    assert!(report.to_string().contains("too large to try every known mistake"), "{report}");
}

#[test]
#[ignore = "long"]
fn a_crash_on_a_typo_is_blamed_on_the_table_or_on_nothing() {
    for entry @ [top, front] in orientations() {
        for face in (1..=6).filter(|&face| face != right_of(top, front)) {
            let typo = Some(Typo::RightFace(entry, face));
            let report = report_on_pack(Learner { typo, ..Learner::making("strict-table") });
            let mut causes = report["causes"].as_array().unwrap().iter();
            assert!(causes.all(|cause| cause == "die-table"), "{typo:?}: {}", report["causes"]);
            let suspects = report["rolls"].as_array().map_or(&[][..], |rolls| rolls);
            let is_true = |roll: &Value| roll["top"] == top && roll["front"] == front;
            assert!(suspects.is_empty() || suspects.iter().any(is_true), "{typo:?}: {suspects:?}");
        }
    }
}

fn text_on_pack(mistakes: &str) -> String {
    let output = Learner::making(mistakes).output(&Puzzle::parse_all(TEST_PACK));
    let text = check(TEST_PACK, &output).unwrap().to_string();
    text.split_once(" accepted.\n").unwrap().1.into()
}

#[test]
fn a_forgotten_seven_is_said_as_a_formula() {
    let text = text_on_pack("forgotten-seven");
    assert!(
        text.contains("After a roll right, the new top should be 7 − right, but yours is right."),
        "{text}"
    );
}

#[test]
fn a_pattern_counts_the_wrong_and_the_right_answers_that_have_its_feature() {
    let solved = solve(TEST_PACK, Default::default()).unwrap();
    let puzzles = Puzzle::parse_all(TEST_PACK);
    let large = puzzles
        .iter()
        .zip(&solved)
        .filter(|(puzzle, _)| puzzle.grid.len().max(puzzle.grid[0].len()) == 10);
    let (wrong, right): (Vec<_>, Vec<_>) = large.partition(|(_, solved)| solved.path.is_some());
    let report = report_on_pack(Learner::making("small-grid"));
    let pattern =
        json!({"feature": "large-maze", "value": 10, "wrong": wrong.len(), "right": right.len()});
    assert_eq!((&report["causes"], &report["patterns"][0]), (&json!([]), &pattern));
}

#[test]
fn no_pattern_rests_on_two_mazes() {
    let answer = "DICEMAZE1\n  No Solution Possible\nDICEMAZE2\n  No Solution Possible\nDICEMAZE3\n  No Solution Possible\n";
    assert_eq!(
        serde_json::to_value(check(&case("statement.in"), answer).unwrap()).unwrap()["patterns"],
        json!([])
    );
}

#[test]
fn a_mistake_that_prints_only_most_of_the_answers_is_not_named() {
    assert_eq!(report_on_pack(Learner::making("start-marked+small-grid"))["causes"], json!([]));
}

#[test]
fn the_table_is_read_whatever_is_wrong_on_larger_mazes() {
    for other in ["small-grid", "visited-square-top"] {
        let typo = Some(Typo::RightFace([2, 3], 6));
        let report = report_on_pack(Learner { typo, ..Learner::making(other) });
        assert_eq!(report["rolls"], json!([{"top": 2, "front": 3}]), "{other}");
    }
}

#[test]
fn a_right_face_that_no_die_has_is_not_quoted() {
    let learner = Learner { typo: Some(Typo::RightFace([2, 4], 4)), ..Learner::making("") };
    let report = check(TEST_PACK, &learner.output(&Puzzle::parse_all(TEST_PACK))).unwrap();
    assert!(report.to_string().contains("4 in front, your right face is wrong; it should be 6."));
}

#[test]
fn one_stop_gets_no_cause_but_the_purpose_of_its_maze() {
    for (mistake, purpose) in [
        ("marks-erased", "KEEP_YOUR_MARKS is built to expose marks that are erased"),
        ("queue-overflow", "MANY_STATES has many states"),
        ("path-overflow", "LONG118 needs a long walk"),
    ] {
        let learner = Learner { depth_first: true, ..Learner::making(mistake) };
        let report = check(TEST_PACK, &learner.output(&Puzzle::parse_all(TEST_PACK))).unwrap();
        assert!(report.causes().count() == 0 && report.to_string().contains(purpose), "{report}");
    }
}

#[test]
fn slips_in_printing_are_told_as_what_they_are() {
    let right = judge(TEST_PACK, Default::default()).unwrap();
    for (answer, words) in [
        (right.replacen("ONE_SQUARE", "NE_SQUARE", 1), "line 1 must be the maze's name alone"),
        (right.replace(")\n", ")"), "line 4 lacks its newline"),
        (format!("{right}Error: 0\n"), "should not be there"),
        (
            right.replace("No Solution Possible", "Impossible"),
            "183 of 257 accepted.\n\nIt gets 74 mazes wrong",
        ),
    ] {
        let report = check(TEST_PACK, &answer).unwrap().to_string();
        assert!(report.contains(words) && !report.contains("crash"), "{words}: {report}");
    }
}

#[test]
fn right_answers_are_not_accepted_from_a_program_that_crashed_as_it_ended() {
    let (status, ..) = run("check answers/console-window.in answers/console-window.answer", "");
    assert_eq!(status, Some(1));
}

#[test]
fn what_is_no_whole_output_gets_a_remark_and_no_cause() {
    let right = judge(TEST_PACK, Default::default()).unwrap();
    let footer = format!(
        "{right}\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue.\n"
    );
    for (answer, remark) in [
        (TEST_PACK, "These are mazes, not answers"),
        (&case("programs/right.py"), "This is a program's source"),
        (&case("programs/small-queue.cpp"), "This is a program's source"),
        (&right[right.len() / 2..], "The beginning of the output is missing"),
        (&footer, "those of your IDE or console"),
    ] {
        let report = check(TEST_PACK, answer).unwrap();
        assert!(report.causes().count() == 0 && report.to_string().contains(remark), "{remark}");
        let has_verdicts = report.to_string().contains("ONE_SQUARE");
        assert_eq!(has_verdicts, answer == footer, "{remark}");
    }
}

#[test]
fn a_right_output_that_is_cut_anywhere_is_only_not_flushed() {
    let right = judge(TEST_PACK, Default::default()).unwrap();
    for whole in [right.replace('\n', "\r\n"), right] {
        for length in (512..whole.len()).step_by(512).chain(12_200..12_400) {
            let cut = &whole[..length];
            let report = check(TEST_PACK, cut).unwrap();
            let (text, json) = (report.to_string(), serde_json::to_value(&report).unwrap());
            let about = format!("{length}: {}", text.split_once(" accepted.\n").unwrap().1);
            assert!(report.verdicts().all(|it| ["accepted", "missing"].contains(&it)), "{about}");
            assert_eq!((&json["causes"], &json["patterns"]), (&json!([]), &json!([])), "{about}");
            // At the end of a name or an answer, nothing shows the cut.
            let ends_a_line =
                cut.ends_with(['\r', '\n']) || whole[length..].starts_with(['\r', '\n']);
            if !ends_a_line || cut.trim_end().ends_with(',') {
                assert!(text.contains("was not flushed") && !text.contains("built to"), "{about}");
            }
        }
    }
}

#[test]
fn a_fault_that_other_answers_have_too_is_no_cut() {
    for mistake in ["path-end-missing", "zero-based"] {
        let output = Learner::making(mistake).output(&Puzzle::parse_all(TEST_PACK));
        assert_eq!(causes(TEST_PACK, output.trim_end()), [mistake]);
    }
}

#[test]
fn an_error_is_quoted_in_its_own_words_and_is_no_fault_of_layout() {
    let right = judge(TEST_PACK, Default::default()).unwrap();
    let traceback = "Traceback (most recent call last):\n  File \"a.py\", line 13\n    x=RIGHT[t,f]\nKeyError: (6, 4)\n";
    let early = format!("{}{traceback}", &right[..right.find("RIGHT_OF_2_4").unwrap()]);
    let text = check(TEST_PACK, &early).unwrap().to_string();
    assert!(text.contains("It says: KeyError: (6, 4)") && !text.contains("built to"), "{text}");
    for error in [traceback, &traceback.replace("KeyError: (6, 4)", "KeyboardInterrupt")] {
        let report = check(TEST_PACK, &format!("{right}{error}")).unwrap();
        assert!(report.verdicts().all(|it| it == "accepted") && !report.is_accepted(), "{report}");
    }
}
