use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::{case, case_path};

const BINARY: &str = env!("CARGO_BIN_EXE_dice-maze");

/// Exit status, standard output and standard error.
pub fn run_command(command: &mut Command, input: &[u8]) -> (Option<i32>, String, String) {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refusal may come before all is read.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// In the folder of the cases, and in English unless a later `--lang` says otherwise.
pub fn dice_maze() -> Command {
    let mut command = Command::new(BINARY);
    command.current_dir(case_path("")).arg("--lang=en");
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> (Option<i32>, String, String) {
    run_command(dice_maze().args(arguments.split_whitespace()), input.as_ref())
}

fn done(output: &str) -> (Option<i32>, String, String) {
    (Some(0), output.into(), String::new())
}

fn pastes(folder: &str) -> Vec<PathBuf> {
    let paths =
        fs::read_dir(case_path("pastes").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "txt").collect()
}

#[test]
fn it_solves_a_file_or_standard_input() {
    for arguments in ["", "-", "solve", "solve -", "statement.in", "solve statement.in"] {
        assert_eq!(run(arguments, case("statement.in")), done(&case("statement.out")));
    }
    assert_eq!(
        run("solve several.in --search dfs --order drul", ""),
        done(&case("several.dfs-drul.out"))
    );
    let json = "[{\"name\":\"A\",\"path\":[[1,1],[1,2],[1,1]],\"unique\":true},{\"name\":\"B\",\"path\":null,\"unique\":false}]\n";
    assert_eq!(run("solve --json", "A 1 2 1 1 5 1 -1 5 B 1 1 1 1 5 1 0"), done(json));
}

#[test]
fn untidy_pastes_give_the_clean_answer() {
    let paths =
        [pastes("read"), vec![case_path("pastes/read-or-explained/comment-stars.txt")]].concat();
    assert_eq!(paths.len(), 21);
    for path in paths {
        let expected =
            fs::read_to_string(path.with_extension("out")).unwrap_or(case("statement.out"));
        assert_eq!(run("", fs::read(&path).unwrap()), done(&expected), "{path:?}");
    }
}

#[test]
fn damaged_pastes_are_refused_with_line_column_and_cause() {
    let refusals = [
        (
            "refused/extra-row.line-6",
            "line 6, column 1: this is one row too many: the header says 3 rows",
        ),
        ("refused/grid-only.line-1", "line 1, column 1: this grid has no header"),
        ("refused/letter-in-grid.line-10", "line 10, column 7: \"S\" is not a whole number"),
        ("refused/letter-in-header.line-7", "line 7, column 3: \"l\" is not a whole number"),
        ("refused/long-row.line-4", "line 4, column 1: row 2 has 4 squares, but the header says 3"),
        ("refused/opposite-faces.line-7", "line 7, column 9: 3 and 4 are opposite faces"),
        ("refused/short-header.line-2", "line 2, column 1: a header has 6 numbers"),
        (
            "refused/short-row.line-9",
            "line 9, column 1: row 2 has 6 squares, but the header says 7",
        ),
        (
            "refused/square-seven.line-4",
            "line 4, column 3: a square is 1 to 6, 0 for empty or -1 for wild, not 7",
        ),
        ("refused/start-outside.line-2", "line 2, column 5: the start is off the grid"),
        ("refused/too-big.line-2", "line 2, column 1: a maze has from 1 to 1000 rows and columns"),
        (
            "refused/uneven-rows.line-3",
            "line 3, column 1: row 1 has 2 squares, but the header says 3",
        ),
        (
            "read-or-explained/line-numbers-beside",
            "line 2, column 2: the lines seem to begin with line numbers",
        ),
        (
            "read-or-explained/whole-source",
            "line 2, column 1: this line seems to be a program's source",
        ),
        ("read-or-explained/two-columns", "line 2, column 27: the output stands beside the maze"),
    ];
    assert_eq!(pastes("refused").len() + pastes("read-or-explained").len(), refusals.len() + 1);
    for (name, message) in refusals {
        let (status, output, error) = run(&format!("pastes/{name}.txt"), "");
        assert_eq!((status, output.as_str()), (Some(2), ""));
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        "solve --order uu",
        "solve --search a",
        "no-such-file",
        "check -",
        "generate --rows 2 --columns 5",
    ] {
        let (status, output, error) = run(arguments, "");
        assert!(status == Some(2) && output.is_empty() && !error.is_empty(), "{arguments}");
    }
    assert!(run("", vec![b' '; 65 << 20]).2.contains("limit of 64 MB"));
}

#[test]
fn it_has_help_and_a_version() {
    assert!(run("solve --help", "").1.contains("--order"));
    let help = run("check --help", "").1;
    assert!(help.rfind("<INPUT>").unwrap() < help.rfind("[ANSWER]").unwrap(), "{help}");
    assert_eq!(run("--version", ""), done(concat!("dice-maze ", env!("CARGO_PKG_VERSION"), "\n")));
}

#[test]
fn check_exits_with_1_on_a_wrong_answer() {
    assert_eq!(run("check statement.in statement.out", "").0, Some(0));
    let (status, output, _) = run("check statement.in --json", "DICEMAZE1\n  (1,2),(1,3)");
    assert_eq!(status, Some(1));
    assert!(
        output.starts_with(r#"{"mazes":[{"name":"DICEMAZE1","verdict":"illegal","roll":1},"#),
        "{output}"
    );
}

#[test]
fn tests_and_generate_print_whole_inputs() {
    assert_eq!(run("tests", ""), done(dice_maze::TEST_PACK));
    let maze = |seed| dice_maze::generate(4, 5, dice_maze::Level::Easy, seed).unwrap();
    let expected = format!("{}{}END\n", maze(7), maze(8));
    assert_eq!(
        run("generate --rows 4 --columns 5 --level easy --seed 7 --count 2", ""),
        done(&expected)
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = Command::new(BINARY)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(case("long.in").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn twelve_million_states_fit_in_64_mb() {
    let text = format!(
        "BIG\n1000 1000 1 1 5 1\n0{}",
        &format!("{}\n", " -1".repeat(1000)).repeat(1000)[3..]
    );
    for search in ["bfs", "dfs"] {
        let script = format!("ulimit -d 62500 && exec \"$0\" solve --search {search}");
        let result = run_command(Command::new("sh").args(["-c", &script, BINARY]), text.as_bytes());
        assert_eq!(result, done("BIG\n  No Solution Possible\n"));
    }
}

#[test]
fn json_may_come_before_the_command() {
    assert_eq!(
        run("--json check statement.in statement.out", ""),
        run("check --json statement.in statement.out", "")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn an_answer_of_short_lines_takes_under_four_times_its_size() {
    let script = "ulimit -d 32000 && exec \"$0\" check statement.in";
    let mut command = Command::new("sh");
    command.current_dir(case_path("")).args(["-c", script, BINARY]);
    assert_eq!(run_command(&mut command, "1\n".repeat(4_000_000).as_bytes()).0, Some(1));
}

/// The words of a text that are English, and not names from the command line or the mazes.
fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|next: char| !next.is_ascii_alphabetic());
    words
        .filter(|word| {
            ["the", "is", "of", "not", "and", "to", "Usage", "Options", "Print"].contains(word)
        })
        .collect()
}

#[test]
fn every_sentence_can_be_chinese() {
    let helps =
        ["", "solve", "check", "run", "tests", "generate"].map(|name| format!("{name} --help"));
    let others = [
        "check answers/table-typo.in answers/table-typo.answer",
        "check answers/textbook.in answers/textbook.answer",
        "check answers/python-list.in answers/python-list.answer",
        "check pastes/refused/long-row.line-4.txt statement.out",
        "pastes/refused/opposite-faces.line-7.txt",
        "missing.in",
        "generate --rows 2 --columns 5",
        "generate --rows 5",
        "solve --order uu",
        "solve --what",
        "run missing.cpp",
    ];
    for arguments in helps.iter().map(String::as_str).chain(others) {
        let [english, chinese] = ["en", "zh"].map(|language| {
            let (_, output, errors) = run(&format!("--lang {language} {arguments}"), "");
            output + &errors
        });
        assert!(
            !english_in(&english).is_empty()
                || english.contains("cannot")
                || english.contains("has"),
            "{english}"
        );
        assert!(
            english_in(&chinese).is_empty()
                && chinese.contains(|next| ('一'..='鿿').contains(&next)),
            "{chinese}"
        );
    }
}

#[test]
fn the_language_changes_neither_the_judges_output_nor_json() {
    for arguments in
        ["statement.in", "check --json answers/table-typo.in answers/table-typo.answer"]
    {
        assert_eq!(run(&format!("{arguments} --lang=zh"), ""), run(arguments, ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_chinese_system_gets_chinese() {
    let said = |arguments: &[&str]| {
        run_command(
            Command::new(BINARY)
                .env("LC_ALL", "zh_CN.UTF-8")
                .env_remove("LANGUAGE")
                .args(arguments),
            b"",
        )
        .2
    };
    assert!(said(&["missing.in"]).contains("没有这个文件"));
    assert!(said(&["missing.in", "--lang", "en"]).contains("no such file"));
}
