//! `dice-maze run` on source files, with the real compilers.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::case;
use crate::cli::{dice_maze, run_command};

/// A student's folder, with a blank and Chinese in its name.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(name: &str, source: &str) -> Self {
        let folder = tempfile::Builder::new().prefix("作业 3").tempdir().unwrap();
        fs::write(folder.path().join(name), source).unwrap();
        Self(folder)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = dice_maze();
        command
            .current_dir(&self.0)
            .args(["run", "--seed", "1"])
            .args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> (Option<i32>, String, String) {
        run_command(&mut self.command(arguments), b"")
    }

    /// As a student builds it, so that `run` knows no source and has no checking build.
    fn build(&self, compiler: &str, name: &str) {
        let mut command = Command::new(compiler);
        command.args(["-O2", "-w", name, "-o", "main.exe"]).current_dir(&self.0);
        assert!(command.status().unwrap().success());
    }

    fn json_of_build(&self, arguments: &str) -> Value {
        let mut command = self.command("--json --time-limit 1");
        command.arg(self.0.path().join("main.exe")).args(arguments.split_whitespace());
        serde_json::from_str(&run_command(&mut command, b"").1).unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        let (_, output, errors) = self.run(&format!("{arguments} --json"));
        serde_json::from_str(&output).unwrap_or_else(|_| panic!("{output}{errors}"))
    }
}

pub fn changed(name: &str, find: &str, replacement: &str) -> String {
    let source = case(name);
    assert!(source.contains(find), "{find}");
    source.replacen(find, replacement, 1)
}

fn line_of(source: &str, code: &str) -> usize {
    source.lines().position(|line| line.contains(code)).unwrap() + 1
}

#[test]
fn an_overrun_is_named_with_its_line() {
    let folder = Folder::with("迷宫.cpp", &case("programs/small-queue.cpp"));
    let result = folder.json("迷宫.cpp");
    assert_eq!(result["causes"], json!(["queue-overflow"]));
    assert_eq!((&result["at"]["file"], &result["at"]["line"]), (&json!("迷宫.cpp"), &json!(35)));
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

/// A right solver that reads one element too far, and does nothing with it.
fn harmless_overrun() -> String {
    let overrun = "int main(void) {\n  static int spare[4];\n  volatile int place = 4, unused = spare[place];";
    changed("slips/bfs.c", "int main(void) {", overrun)
}

#[test]
fn right_answers_with_an_overrun_are_accepted_and_have_the_line() {
    let source = harmless_overrun();
    let (status, output, _) = Folder::with("main.c", &source).run("main.c");
    let line = line_of(&source, "spare[place]");
    let place = format!("main.c:{line}: index 4 is outside int");
    assert!(
        status == Some(0) && output.contains(&place) && output.contains("unused = spare[place];"),
        "{output}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiler_without_sanitizers_finds_the_line_or_says_that_it_cannot() {
    for (refused, expected) in
        [("-fsanitize=address", "index 4 is outside int"), ("-fsanitize", "were not checked")]
    {
        let folder = Folder::with("main.c", &harmless_overrun());
        let script =
            folder.0.path().parent().unwrap().join(format!("cc{refused}-{}", std::process::id()));
        fs::write(&script, format!("case \"$*\" in *{refused}*) exit 1;; esac\nexec gcc \"$@\""))
            .unwrap();
        let compiler = format!("sh {}", script.display());
        let (status, output, _) = run_command(folder.command("main.c").env("CC", compiler), b"");
        fs::remove_file(script).unwrap();
        assert!(status == Some(0) && output.contains(expected), "{output}");
    }
}

#[test]
fn a_missing_compiler_is_named_with_how_to_choose_another() {
    let folder = Folder::with("main.cpp", "int main() {}");
    let (status, _, errors) =
        run_command(folder.command("main.cpp").env("CXX", "no-such-compiler"), b"");
    assert!(
        status == Some(2) && errors.contains("no-such-compiler") && errors.contains("set CXX"),
        "{errors}"
    );
}

pub fn assert_compilers_message(name: &str) {
    let (status, output, errors) = Folder::with(name, "\nnot a program(\n").run(name);
    assert_eq!((status, output.as_str()), (Some(2), ""));
    assert!(errors.contains("does not compile") && errors.matches(name).count() > 1, "{errors}");
}

#[test]
fn a_source_that_does_not_compile_gives_the_compilers_message() {
    ["broken.c", "broken.py", "broken.js"].into_iter().for_each(assert_compilers_message);
}

#[test]
fn a_freopen_is_quoted_unless_the_judge_would_skip_it() {
    let leftovers = "int main(void) {
#ifndef ONLINE_JUDGE
  freopen(\"in.txt\", \"r\", stdin);
#endif
  // freopen(\"old.txt\", \"r\", stdin);
  freopen(\"out.txt\", \"w\", stdout);
  if (!stdout) system(\"pause\");";
    let source =
        format!("#include <stdlib.h>\n{}", changed("slips/bfs.c", "int main(void) {", leftovers));
    let output = Folder::with("main.c", &source).run("main.c").1;
    let [freopen, pause] =
        ["out.txt", "pause"].map(|code| format!("main.c:{}: remove this", line_of(&source, code)));
    assert!(
        output.contains("[ignores-input]") && output.contains(&freopen) && output.contains(&pause),
        "{output}"
    );
    assert!(!output.contains("in.txt") && !output.contains("old.txt"), "{output}");
}

#[test]
#[ignore = "long"]
fn a_python_crash_gives_its_line_and_the_entry_of_the_table() {
    let result = Folder::with("main.py", &changed("programs/right.py", "(6,2):4", "(6,2):5"))
        .json("main.py");
    assert_eq!(
        (&result["causes"], &result["rolls"]),
        (&json!(["die-table"]), &json!([{"top": 6, "front": 2}]))
    );
    assert!(
        result["at"]["line"] == 13
            && result["at"]["message"].as_str().unwrap().starts_with("KeyError"),
        "{result}"
    );
}

pub fn assert_crash_at(name: &str, source: &str, line: usize, message: &str) {
    let at = Folder::with(name, source).json(&format!("--time-limit 30 {name}"))["at"].take();
    assert!(at["file"] == name && at["line"] == line, "{at}");
    assert!(at["message"].as_str().unwrap().starts_with(message), "{at}");
}

#[test]
fn a_javascript_crash_gives_its_line() {
    let script = "function fail(list) {\n  return list[0].size;\n}\nfail([]);\n";
    assert_crash_at("main.js", script, 2, "TypeError");
}

fn contest(find: &str, replacement: &str) -> (String, Folder) {
    let source = changed("programs/contest.cpp", find, replacement);
    let folder = Folder::with("main.cpp", &source);
    (source, folder)
}

#[test]
fn cpp_is_built_to_the_judges_standard_and_else_with_a_note() {
    let (status, output, _) =
        Folder::with("main.cpp", &case("programs/contest.cpp")).run("main.cpp");
    assert!(status == Some(0) && !output.contains("UVa"), "{output}");
    let newer = "#include <cstdio>\nauto one() { return 1; }\nint main() {}";
    let output = Folder::with("main.cpp", newer).run("main.cpp").1;
    assert!(output.contains("UVa would refuse") && output.contains("main.cpp:2:"), "{output}");
}

/// Only the newer source must get a note that names the judge's standard.
pub fn assert_note_on_standard(name: &str, [newer, older]: [&str; 2], standard: &str) {
    let notes = |source| {
        Folder::with(name, source).json(&format!("--time-limit 30 {name}"))["notes"].to_string()
    };
    assert!(notes(newer).contains(standard) && !notes(older).contains(standard), "{name}");
}

#[test]
fn python_that_the_judge_would_refuse_gets_a_note() {
    let sources = ["print(f'{1 / 0}')\n", "print('{}'.format(1 / 0))\n"];
    assert_note_on_standard("main.py", sources, "Python 3.5");
}

#[test]
#[cfg(target_os = "linux")]
fn a_runtime_that_maps_a_huge_file_as_it_starts_is_not_blamed() {
    let start = "int main(void) {\n  if (ftruncate(memfd_create(\"code\", 0), 1L << 31)) return 1;";
    let source = changed("slips/bfs.c", "int main(void) {", start);
    let headers = "#define _GNU_SOURCE\n#include <sys/mman.h>\n#include <unistd.h>";
    let folder = Folder::with("main.c", &format!("{headers}\n{source}"));
    folder.build("gcc", "main.c");
    assert_eq!(folder.json_of_build("")["accepted"], true);
}

#[test]
fn a_debug_macro_that_the_judges_macro_switches_off_gets_a_warning() {
    let source = changed("slips/bfs.c", "No Solution Possible", "(1,1),(1,2),(1,1)");
    let warns = |source: &str| {
        Folder::with("main.c", source).run("main.c").1.contains("We define ONLINE_JUDGE")
    };
    assert!(
        warns(&format!("#ifndef ONLINE_JUDGE\n#define DEBUG\n#endif\n{source}")) && !warns(&source)
    );
}

#[test]
fn newer_cpp_that_the_compiler_only_warns_of_gets_the_note_in_the_json_too() {
    let newer = "int main() {\n  int pair[2] = {1, 2};\n  auto [a, b] = pair;";
    let result = contest("int main() {", newer).1.json("main.cpp");
    let note = result["notes"][0].as_str().unwrap_or_default();
    assert!(
        result["accepted"] == true
            && note.contains("UVa would refuse")
            && note.contains("main.cpp:"),
        "{result}"
    );
}

#[test]
#[cfg(unix)]
fn a_compiler_with_an_old_default_is_asked_for_a_newer_standard() {
    let folder =
        Folder::with("main.cpp", "#include <optional>\nstd::optional<int> a;\nint main() {}");
    let script = tempfile::NamedTempFile::new().unwrap();
    fs::write(&script, "exec g++ -std=c++98 \"$@\"").unwrap();
    let compiler = format!("sh {}", script.path().display());
    let (status, output, errors) =
        run_command(folder.command("main.cpp").env("CXX", compiler), b"");
    assert!(status == Some(1) && output.contains("UVa would refuse"), "{output}{errors}");
}

#[test]
fn an_index_outside_a_vector_is_reported_with_its_line_where_the_compiler_tells_it() {
    let overrun = "int main() {\n  vector<int> spare(2);\n  spare.reserve(9);\n  volatile int unused = spare[3];";
    let (source, folder) = contest("int main() {", overrun);
    let output = folder.run("main.cpp").1;
    let place = format!("main.cpp:{}:", line_of(&source, "spare[3]"));
    assert!(output.contains(if cfg!(windows) { "outside a vector" } else { &place }), "{output}");
    assert!(!output.contains("were not checked"), "{output}");
    // As MinGW, which has no sanitizer to give a stack.
    if cfg!(target_os = "linux") {
        let script = tempfile::NamedTempFile::new().unwrap();
        fs::write(&script, "case \"$*\" in *=address*) exit 1;; esac\nexec g++ \"$@\"").unwrap();
        let compiler = format!("sh {}", script.path().display());
        let output = run_command(folder.command("main.cpp").env("CXX", compiler), b"").1;
        assert!(output.contains("outside a vector") && !output.contains("not checked"), "{output}");
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_is_written_without_end_stays_small() {
    let source = "#include <stdio.h>\nint main(void) {\n  freopen(\"out.txt\", \"w\", stdout);\n  for (;;) printf(\"%9999d\", 1);\n}\n";
    let folder = Folder::with("main.c", source);
    assert_eq!(folder.run("--time-limit 20 main.c").0, Some(1));
    assert!((1..=64 << 20).contains(&fs::metadata(folder.0.path().join("out.txt")).unwrap().len()));
}

#[test]
fn a_missing_return_leads_with_the_compilers_warning() {
    let (source, folder) = contest("  return 0;\n", "");
    let output = folder.run("--time-limit 1 main.cpp").1;
    let place = format!("main.cpp:{}: warning: ", line_of(&source, "printed++") + 1);
    assert!(output.starts_with(&place) && output.contains("[-Wreturn-type]"), "{output}");
    assert!(!output.contains("Consistent"), "{output}");
}

#[test]
fn a_missing_newline_is_made_visible() {
    let output = contest(", puts(\"\")", "").1.run("main.cpp").1;
    assert!(output.contains("with no newline at the end"), "{output}");
    assert!(!output.contains("have a solution"), "{output}");
}

#[test]
fn nodes_that_are_never_cleared_are_shown_by_the_maze_alone() {
    let output = contest("  nodes.clear();\n", "").1.run("main.cpp").1;
    assert!(output.contains("The second is right when it runs alone"), "{output}");
    assert!(output.contains("[state-left-over]"), "{output}");
}

#[test]
#[ignore = "long"]
fn a_crash_does_not_hide_two_swapped_entries_of_the_table() {
    let source = changed("programs/right.py", "(6,2):4,(6,3):2", "(6,2):2,(6,3):4");
    let result = Folder::with("main.py", &source).json("main.py");
    assert_eq!(result["rolls"], json!([{"top": 6, "front": 2}, {"top": 6, "front": 3}]));
    assert_eq!(result["at"]["line"], 13);
}

#[test]
fn a_harmless_overrun_that_is_slow_once_is_accepted() {
    let slow = "int main(void) {\n#ifndef _GLIBCXX_ASSERTIONS\n  if (!fopen(\"warm\", \"r\") && fopen(\"warm\", \"w\")) for (;;);\n#endif";
    let source = harmless_overrun().replace("int main(void) {", slow);
    let (status, output, _) = Folder::with("main.c", &source).run("--time-limit 0.5 main.c");
    assert!(status == Some(0) && output.contains("timed out once"), "{output}");
}

#[test]
fn a_checking_build_that_does_not_start_is_said_to_be_unchecked() {
    let refusal = "int main(void) {\n#ifdef _GLIBCXX_ASSERTIONS\n  return 1;\n#endif";
    let source = changed("slips/bfs.c", "int main(void) {", refusal);
    let (status, output, _) = Folder::with("main.c", &source).run("main.c");
    assert!(status == Some(0) && output.contains("were not checked"), "{output}");
}

#[test]
#[cfg(unix)]
fn a_compilers_path_may_hold_blanks_and_it_gets_its_own_folder_and_our_temporary_one() {
    use std::os::unix::fs::PermissionsExt;
    let script = "#!/bin/sh\necho \"$1 ${PATH%%:*} $TMPDIR\" >&2\nexit 1";
    let folder = Folder::with("my cc", script);
    let compiler = folder.0.path().join("my cc");
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.0.path().join("main.c"), "").unwrap();
    let chosen = format!("{} -pipe", compiler.display());
    let errors = run_command(folder.command("main.c").env("CC", chosen), b"").2;
    let expected = format!("-pipe {}/ ", folder.0.path().display());
    assert!(errors.contains(&expected) && errors.contains("/dice-maze-"), "{errors}");
}

/// What an overrun does depends on the compiler. Under GCC on Linux this one crashes.
#[test]
#[ignore = "long"]
#[cfg(target_os = "linux")]
fn erased_marks_are_named_beside_a_short_path_array() {
    let source = changed(
        "slips/dfs.c",
        "  return 0;\n}\n\nint main",
        "  return visited[row][col][top][front] = 0;\n}\n\nint main",
    );
    let folder = Folder::with("main.c", &source.replace("[2500]", "[100]"));
    folder.build("gcc", "main.c");
    let result = folder.json_of_build("");
    assert!(result["causes"].as_array().unwrap().contains(&json!("marks-erased")), "{result}");
}

#[test]
#[cfg(unix)]
fn a_script_that_starts_itself_is_started_as_it_is() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with("main.py", "#!/bin/sh\necho this is no Python\n");
    fs::set_permissions(folder.0.path().join("main.py"), fs::Permissions::from_mode(0o755))
        .unwrap();
    assert!(folder.run("./main.py").1.contains("    this is no Python"));
}

#[test]
#[ignore = "long"]
fn habits_get_what_is_true_of_them() {
    let folder = Folder::with("in.txt", &case("statement.in"));
    fs::write(folder.0.path().join("habits.cpp"), case("programs/habits.cpp")).unwrap();
    folder.build("g++", "habits.cpp");
    let result = |habits: &str| folder.json_of_build(habits);
    let late = result("ten-mazes");
    assert_eq!(
        (&late["causes"], &late["patterns"][0]["feature"]),
        (&json!([]), &json!("late-in-input"))
    );
    assert_eq!(late["patterns"][0]["value"], 11);
    for habit in ["file-in", "file-out"] {
        assert_eq!(result(habit)["causes"], json!(["ignores-input"]));
    }
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let causes = result("drop-end hang-front")["causes"].take();
            assert!(causes == json!([]) || causes == json!(["path-end-missing"]), "{causes}");
        });
        scope.spawn(|| {
            let two = result("garble erase");
            assert_eq!(two["causes"], json!(["marks-erased"]));
            assert!(
                two["patterns"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|found| found["feature"] == "long-path"),
                "{two}"
            );
        });
        let slow = result("slow-crash");
        assert_eq!(
            crate::oracle::Puzzle::parse_all(slow["smallest"]["input"].as_str().unwrap()).len(),
            1
        );
    });
}

#[test]
#[ignore = "long"]
fn a_limit_on_the_rows_alone_is_still_a_pattern_of_size() {
    let source = changed("programs/right.py", "in (t,-1)", "in (t,-1) or s[0]>9");
    let pattern = Folder::with("main.py", &source).json("main.py")["patterns"][0].take();
    assert!(pattern["feature"] == "large-maze" && pattern["value"] == 10, "{pattern}");
}

#[test]
fn debug_lines_on_either_stream_give_the_first_wrong_one_and_a_link_to_it() {
    for stream in ["stdout", "stderr"] {
        let print = format!(
            "fprintf({stream}, \"at %d %d %d %d\\n\", n.row, n.column, n.top, n.front);\n    int right"
        );
        let source = changed("programs/contest.cpp", "int right", &print);
        let folder = Folder::with(
            "main.cpp",
            &source.replace("!= n.top) continue", "!= n.top) break").replace("visit", "seen"),
        );
        folder.build("g++", "main.cpp");
        assert_eq!(folder.json_of_build("")["smallest"]["trace"]["finding"], "skipped");
        let output = run_command(folder.command("").arg(folder.0.path().join("main.exe")), b"").1;
        let parts = [
            "Among your debug lines:\n    at 1 ",
            "From here the die can roll",
            "#answer=",
            "at+1+",
        ];
        assert!(
            parts.iter().all(|part| output.contains(part)) && !output.contains("add this line"),
            "{output}"
        );
    }
}

#[test]
fn without_debug_lines_the_line_to_add_is_in_the_sources_language() {
    let source = changed("programs/right.py", "in (t,-1): continue", "in (t,-1): break");
    let output = Folder::with("main.py", &source).run("main.py").1;
    assert!(output.contains("file=sys.stderr") && !output.contains("-1,"), "{output}");
}

#[test]
fn got_shows_the_answer_behind_the_debug_lines() {
    let output = Folder::with("main.py", &case("programs/chatty.py")).run("main.py").1;
    let got = output.split_once("Got:").unwrap().1.split_once("\n\n").unwrap().0;
    assert!(got.contains("No Solution Possible"), "{output}");
}

#[test]
fn a_program_that_prints_nothing_is_not_said_to_ignore_its_input() {
    let source = changed("slips/dfs.c", "\"END\") == 0) break", "\"END\")) break");
    assert_eq!(Folder::with("main.c", &source).json("main.c")["causes"], json!(["no-output"]));
}

/// A depth-first solver that erases its marks, and copies its solution into an array of 110.
fn two_faults() -> Folder {
    Folder::with("main.cpp", &case("programs/two-faults.cpp"))
}

#[test]
#[ignore = "long"]
fn an_overrun_and_a_hang_are_both_named() {
    let result = two_faults().json("--time-limit 1 main.cpp");
    assert_eq!(result["causes"], json!(["marks-erased", "path-overflow"]));
    assert_eq!(result["notes"], Value::Null);
}

#[test]
#[ignore = "long"]
#[cfg(target_os = "linux")]
fn a_terminal_shows_each_finding_before_the_report() {
    let folder = two_faults();
    let run =
        format!("'{}' --lang=en run --time-limit 1 main.cpp", env!("CARGO_BIN_EXE_dice-maze"));
    // `script` gives the command a terminal.
    let mut command = Command::new("script");
    command.args(["-qc", &run, "/dev/null"]).env("TERM", "xterm").current_dir(&folder.0);
    let shown = String::from_utf8_lossy(&command.output().unwrap().stdout).into_owned();
    let places =
        ["Found: It crashes on", "Found: It does not finish", "Shrinking", "[marks-erased]"]
            .map(|words| shown.find(words).unwrap_or_else(|| panic!("no {words} in {shown}")));
    assert!(places.is_sorted(), "{shown}");
}
