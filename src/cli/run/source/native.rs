//! Builds C and C++: once as a judge does, and once with its arrays checked.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use super::{Kind, Program, Source, SourceLine};
use crate::cli::error::Outcome;
use crate::cli::run::process::Launch;
use crate::words::say;

const CHECKING: [&str; 3] = ["-O1", "-g", "-D_GLIBCXX_ASSERTIONS"];
/// MinGW can compile the checks of indices, but has no library that reports them.
const REPORTER: &str = include_str!("overrun.c");

pub(super) fn build(source: &mut Source, folder: &Path) -> Outcome<Program> {
    let (variable, usual, copy) = match source.kind {
        Kind::C => ("CC", "gcc", "dice_maze_program.c"),
        _ => ("CXX", "g++", "dice_maze_program.cpp"),
    };
    // MinGW cannot open every name that Windows allows, so it gets a copy in the folder that it runs in.
    fs::write(folder.join(copy), &source.bytes)?;
    fs::write(folder.join("overrun.c"), REPORTER)?;
    source.alias = copy.into();
    let source = &*source;
    let home = std::path::absolute(&source.path)?.with_file_name("");
    let compiler = Launch { folder: Some(folder.into()), ..Launch::default() }
        .with(compiler_words(&std::env::var(variable).unwrap_or_default(), usual)?)
        .with(["-DONLINE_JUDGE", "-w", "-iquote"])
        .with([home]);
    let compile = |flags: &[&[&str]]| {
        let hint = say!("reason.no-compiler", variable = variable);
        source.compile(&compiler.clone().with(flags.concat()), hint)
    };
    let [plain, checking] = ["plain", "checking"].map(|name| format!("{name}{EXE_SUFFIX}"));

    let build_checking = || {
        let sanitizers = ["-fsanitize=address,bounds", "-fno-sanitize-recover=all"];
        compile(&[&CHECKING, &sanitizers, &[copy, "-o", &checking, "-lm"]]).or_else(|_| {
            compile(&[&CHECKING, &["-fsanitize=bounds", "-c", copy, "-o", "checking.o"]])?;
            compile(&[&["checking.o", "overrun.c", "-o", &checking, "-lm"]])
        })
    };
    let (built, is_checked) = std::thread::scope(|scope| {
        let checked = scope.spawn(build_checking);
        let built =
            compile(&[&["-O2", copy, "-o", &plain, "-lm"]]).and_then(|_| compile(&[&["-E", copy]]));
        (built, checked.join().is_ok_and(|checked| checked.is_ok()))
    });
    let checking = Launch::default()
        .with([folder.join(&checking)])
        .with_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .with_variable("UBSAN_OPTIONS", "print_stacktrace=1");
    Ok(Program {
        leftovers: leftovers(source, &built?.output),
        launch: Launch::default().with([folder.join(&plain)]),
        checking: is_checked.then_some(checking),
        is_unchecked: !is_checked,
        ..Program::default()
    })
}

/// `chosen` is a path, which may hold blanks, or a command with flags.
fn compiler_words(chosen: &str, usual: &str) -> Outcome<Vec<String>> {
    if Path::new(chosen).is_file() {
        return Ok(vec![std::path::absolute(chosen)?.to_string_lossy().into()]);
    }
    let command = if chosen.trim().is_empty() { usual } else { chosen };
    Ok(command.split_whitespace().map(String::from).collect())
}

/// The preprocessor's output has no comments, and nothing that `#ifndef ONLINE_JUDGE` guards.
fn leftovers(source: &Source, preprocessed: &str) -> Vec<SourceLine> {
    let mut found = Vec::new();
    let (mut number, mut is_own) = (0, false);
    for line in preprocessed.lines() {
        // A line such as `# 12 "main.c"` says where the next one comes from.
        if let Some((next, file)) = line.strip_prefix("# ").and_then(|mark| mark.split_once(' ')) {
            (number, is_own) = (next.parse().unwrap_or(0), file.contains(&source.alias));
            continue;
        }
        let code = if is_own { line.to_ascii_lowercase().replace(' ', "") } else { String::new() };
        if code.contains("freopen(") {
            found.push(source.line(number, say!("at.freopen")));
        } else if code.contains("system(\"pause") {
            found.push(source.line(number, say!("at.pause")));
        }
        number += 1;
    }
    found.dedup_by_key(|line| line.number);
    found
}
