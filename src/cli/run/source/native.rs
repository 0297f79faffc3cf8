//! Builds C and C++: once as a judge does, and once with its arrays checked.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use super::compiler::compiler;
use super::{Kind, Program, Source, SourceLine};
use crate::cli::error::{Error, Result};
use crate::cli::escape::escaped;
use crate::cli::run::process::Launch;
use crate::words::say;

/// The last two make the containers check their indices: those of GCC's library, and those of libc++.
const CHECKING: [&str; 5] = [
    "-w",
    "-O1",
    "-g",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
/// For clang, and for GCC. Clang's `bounds` would add a check that ends the program without a word.
const SANITIZERS: [&str; 2] = ["-fsanitize=address,array-bounds", "-fsanitize=address,bounds"];
/// MinGW can compile the checks of indices, but has no library that reports them.
const REPORTER: &str = include_str!("overrun.c");
/// The warnings that mean undefined behaviour. Others are common in right programs, and would mislead.
const WARNINGS: [&str; 5] =
    ["return-type", "uninitialized", "format", "array-bounds", "aggressive-loop-optimizations"];
/// In the warnings of GCC and clang about newer C++, which they accept and the judge's GCC 5.3 refuses.
const MARKS_OF_NEWER: [&str; 6] =
    ["=c++17", "=c++1z", "=c++2", "-Wc++17-extensions", "-Wc++20-extensions", "-Wc++23-extensions"];

pub(super) fn build(source: &mut Source, folder: &Path) -> Result<Program> {
    let (variable, usual, standard, copy) = match source.kind {
        Kind::C => ("CC", "gcc", "-ansi", "dice_maze_program.c"),
        _ => ("CXX", "g++", "-std=c++11", "dice_maze_program.cpp"),
    };
    // MinGW cannot open every name that Windows allows, so it gets a copy in the folder that it runs in.
    fs::write(folder.join(copy), &source.bytes)?;
    fs::write(folder.join("overrun.c"), REPORTER)?;
    source.alias = copy.into();
    let chosen = std::env::var(variable).ok().filter(|chosen| !chosen.trim().is_empty());
    let compiler = compiler(chosen.as_deref().unwrap_or(usual), folder)?
        .with(["-DONLINE_JUDGE", "-iquote"])
        .with([std::path::absolute(&source.path)?.with_file_name("")]);
    // A standard among the user's own flags takes the place of the judge's.
    let has_standard = chosen.is_some_and(|chosen| chosen.contains("-std="));
    let build_as = |standard: Option<&str>| {
        build_with(&compiler.clone().with(standard), variable, source, folder)
    };
    if has_standard {
        return Ok(build_as(None)?.0);
    }
    let with_note = |mut program: Program, why: Option<&str>| {
        let note = |why| say!("run.not-standard", standard = standard, why = escaped(why));
        program.notes.extend(why.map(note));
        program
    };
    let refusal = match build_as(Some(standard)) {
        Ok((program, warnings)) => {
            let is_newer = |line: &&str| {
                line.starts_with(copy) && MARKS_OF_NEWER.iter().any(|mark| line.contains(mark))
            };
            let why = warnings.lines().find(is_newer).map(|line| source.with_own_name(line));
            return Ok(with_note(program, why.as_deref()));
        }
        Err(Error::Quoted(_, refusal)) => refusal,
        Err(failure) => return Err(failure),
    };
    if refusal.contains("'bits/stdc++.h' file not found") {
        return Err(say!("error.no-bits").into());
    }
    // Apple's clang takes an old standard by default, and an old GCC does not know C++17.
    let newer = (source.kind == Kind::Cpp).then(|| build_as(Some("-std=gnu++17")).ok()).flatten();
    match newer.map_or_else(|| build_as(None), Ok) {
        Ok((program, _)) => {
            let why = refusal.lines().find(|line| line.contains("error")).unwrap_or(&refusal);
            Ok(with_note(program, Some(why)))
        }
        // The longer message also lists what is only foreign to its standard.
        Err(Error::Quoted(heading, message)) => {
            Err(Error::Quoted(heading, std::cmp::min_by_key(refusal, message, String::len)))
        }
        Err(failure) => Err(failure),
    }
}

/// `variable` is the one that chooses the compiler. Also gives all its warnings.
fn build_with(
    compiler: &Launch,
    variable: &str,
    source: &Source,
    folder: &Path,
) -> Result<(Program, String)> {
    let compile = |flags: &[&[&str]]| {
        let hint = say!("reason.no-compiler", variable = variable);
        source.compile(&compiler.clone().with(flags.concat()), hint)
    };
    let copy = &source.alias;
    let [plain, checking] = ["plain", "checking"].map(|name| format!("{name}{EXE_SUFFIX}"));
    let build_checking = || {
        let with = |sanitizers| {
            let flags = [sanitizers, "-fno-sanitize-recover=all", copy, "-o", &checking, "-lm"];
            compile(&[&CHECKING, &flags])
        };
        with(SANITIZERS[0]).or_else(|_| with(SANITIZERS[1])).or_else(|_| {
            compile(&[&CHECKING, &["-fsanitize=bounds", "-c", copy, "-o", "checking.o"]])?;
            compile(&[&["checking.o", "overrun.c", "-o", &checking, "-lm"]])
        })
    };
    let (built, is_checked) = std::thread::scope(|scope| {
        let checked = scope.spawn(build_checking);
        let built = compile(&[&["-O2", "-Wall", copy, "-o", &plain, "-lm"]])
            .and_then(|built| Ok((built.errors, compile(&[&["-E", copy]])?.output)));
        (built, checked.join().is_ok_and(|checked| checked.is_ok()))
    });
    let (messages, preprocessed) = built?;
    let launch = |name| {
        Launch { variables: compiler.variables.clone(), ..Launch::default() }
            .with([folder.join(name)])
    };
    let checking = with_sanitizer_options(launch(&checking), true);
    let program = Program {
        launch: launch(&plain),
        checking: is_checked.then_some(checking),
        notes: Vec::from_iter((!is_checked).then(|| say!("run.unchecked"))),
        warnings: messages.lines().filter_map(|line| warning(source, line)).take(3).collect(),
        leftovers: leftovers(source, &preprocessed),
        ..Program::default()
    };
    Ok((program, messages))
}

/// With `finds_lines`, a crash's report names lines of the source. Looking them up takes ten times as long as the rest.
pub(super) fn with_sanitizer_options(launch: Launch, finds_lines: bool) -> Launch {
    let symbolize = format!("symbolize={}", u8::from(finds_lines));
    launch
        .with_variable("ASAN_OPTIONS", format!("detect_leaks=0:handle_abort=1:{symbolize}"))
        .with_variable("UBSAN_OPTIONS", format!("print_stacktrace=1:{symbolize}"))
}

/// Reads a line such as `main.c:12:3: warning: … [-Wreturn-type]`. Only its words depend on the language.
fn warning(source: &Source, line: &str) -> Option<SourceLine> {
    let (number, rest) = line.strip_prefix(&source.alias)?.strip_prefix(':')?.split_once(':')?;
    let kind = rest.rsplit_once("[-W")?.1.trim_end_matches([']', '=']);
    let message = say!("at.message", text = escaped(rest.split_once(' ')?.1));
    WARNINGS.contains(&kind).then_some(source.line(number.parse().ok()?, message))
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
