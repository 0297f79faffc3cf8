//! Builds Java, whatever its file is called.

use std::fs;
use std::io;
use std::path::Path;

use super::{Program, Source};
use crate::cli::error::Outcome;
use crate::cli::run::process::Launch;
use crate::cli::shown::escaped;
use crate::cli::{decode, name_of};
use crate::words::say;

/// How a class file holds the name `main`, behind its length, and the type of that method.
const MARKS_OF_MAIN: [&str; 2] = ["\0\x04main", "([Ljava/lang/String;)V"];

pub(super) fn build(source: &mut Source, folder: &Path) -> Outcome<Program> {
    let text = decode(&source.bytes);
    // The compiler demands that a file be named after its public class.
    let declarations = text.lines().filter_map(|line| {
        let (before, name) =
            line.split_once("public class ").or(line.split_once("public final class "))?;
        (before.trim().is_empty() || before.trim().ends_with(';')).then_some((before.len(), name))
    });
    // A nested class is indented further.
    let public = declarations.min_by_key(|&(indent, _)| indent).map(|(_, name)| name);
    let is_in_name = |next: &char| next.is_alphanumeric() || *next == '_';
    let name: String = public.unwrap_or("Main").trim().chars().take_while(is_in_name).collect();
    source.alias = format!("{name}.java");
    fs::write(folder.join(&source.alias), text.as_bytes())?;

    let compiler = Launch { folder: Some(folder.into()), ..Launch::default() }.with([
        "javac",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        ".",
        &source.alias,
    ]);
    source.compile(&compiler, say!("reason.no-tool", example = "java Main"))?;
    let class = main_class(folder)?.ok_or(say!("error.no-main", file = name_of(&source.path)))?;
    let notes =
        Vec::from_iter((class != "Main").then(|| say!("run.not-main", class = escaped(&class))));
    let launch = Launch::default().with(["java", "-cp"]).with([folder]).with([class]);
    Ok(Program { launch, notes, ..Program::default() })
}

/// Finds the compiled class that has `main`. A subfolder is a package, and becomes part of the name.
fn main_class(folder: &Path) -> io::Result<Option<String>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            return Ok(main_class(&path)?.map(|class| format!("{name}.{class}")));
        }
        let bytes = fs::read(&path)?;
        if MARKS_OF_MAIN.iter().all(|mark| String::from_utf8_lossy(&bytes).contains(mark)) {
            return Ok(Some(name.into()));
        }
    }
    Ok(None)
}
