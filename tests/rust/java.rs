//! `dice-maze run` on Java sources. Outside CI, `npm test` skips these where there is no JDK.

use serde_json::json;

use crate::cli::run_command;
use crate::sources::{
    Folder, assert_compilers_message, assert_crash_at, assert_note_on_standard, changed,
};

#[test]
fn a_source_that_does_not_compile_gives_the_compilers_message() {
    assert_compilers_message("broken.java");
}

#[test]
fn a_crash_gives_its_line() {
    let java = "package uva;\nclass Helper {}\npublic class Main {\n  public static void main(String[] words) {\n    words[7] = \"骰子\";\n  }\n}\n";
    assert_crash_at("810.java", java, 5, "java.lang.ArrayIndexOutOfBoundsException");
}

#[test]
#[ignore = "long"]
fn java_that_the_judge_would_refuse_gets_a_note() {
    let java = "public class Main {\n  public static void main(String[] words) {\n    var at = words[7];\n  }\n}\n";
    assert_note_on_standard("Main.java", [java, &java.replace("var", "String")], "Java 8");
}

#[test]
fn the_users_own_java_options_do_not_clash_with_ours() {
    let java = "public class Main {\n  public static void main(String[] words) {\n    words[7] = null;\n  }\n}\n";
    let folder = Folder::with("Main.java", java);
    let mut command = folder.command("--time-limit 30 Main.java");
    let output = run_command(command.env("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC"), b"").1;
    assert!(output.contains("Main.java:3"), "{output}");
}

#[test]
#[ignore = "long"]
fn java_starts_main_and_collects_its_garbage_within_the_memory_limit() {
    let garbage = "int[][] g = new int[12][12]; for (int k = 0; k < 8; k++) System.getProperties().put(k, new byte[1 << 20]);";
    let source = changed("programs/Main.java", "int[][] g = new int[12][12];", garbage);
    let others = ["A", "Z"]
        .map(|name| format!("class {name} {{ public static void main(String[] a) {{}} }}\n"));
    let result = Folder::with("Main.java", &(source + &others.concat()))
        .json("--time-limit 30 --memory-limit 200 Main.java");
    assert_eq!(result, json!({"accepted": true, "causes": [], "patterns": []}));
}

#[test]
fn java_itself_says_that_there_is_no_main() {
    let (status, output, _) =
        Folder::with("Main.java", "class Main {}").run("--time-limit 30 Main.java");
    assert!(status == Some(1) && output.contains("public static void main"), "{output}");
}

#[test]
fn an_indented_java_class_runs_and_is_told_that_the_judge_wants_main() {
    let java = "  public class Maze {\n    public static void main(String[] words) {}\n  }\n";
    let output = Folder::with("Maze.java", java).run("--time-limit 30 Maze.java").1;
    assert!(output.contains("UVa would refuse") && output.contains("yours is Maze"), "{output}");
}
