//! Builds Java, whatever its file is called.

use std::fs;
use std::io;
use std::path::Path;

use super::{Program, Source};
use crate::cli::decode;
use crate::cli::error::{Error, Result};
use crate::cli::escape::escaped;
use crate::cli::run::process::Launch;
use crate::words::say;

/// How a class file holds the name `main`, behind its length.
const MARK_OF_MAIN: &str = "\0\x04main";
/// In megabytes: about what the JVM needs beside its heap.
const BESIDE_THE_HEAP: u32 = 128;
const OPTION_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

pub(super) fn build(source: &mut Source, folder: &Path, memory_limit: u32) -> Result<Program> {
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
    let compile =
        |compiler: &Launch| source.compile(compiler, say!("reason.no-tool", example = "java Main"));
    let mut notes = Vec::new();
    match compile(&compiler.clone().with(["--release", "8"])) {
        Err(Error::Quoted(_, refusal)) => {
            compile(&compiler)?;
            // The javac of Java 8 itself does not know the option, and then names no line.
            let why = refusal.lines().find(|line| line.contains(".java:"));
            notes.extend(
                why.map(|why| say!("run.not-standard", standard = "Java 8", why = escaped(why))),
            );
        }
        built => drop(built?),
    }
    // The judge starts `Main`. Whether the class can be started is left to `java`.
    let rank = |(class, has_main): &(String, bool)| {
        let is_named = |name: &str| class.rsplit('.').next() == Some(name);
        (!is_named("Main"), !has_main, !is_named(&name), class.clone())
    };
    let class = classes_in(folder)?.into_iter().min_by_key(rank).map_or("Main".into(), |it| it.0);
    notes.extend((class != "Main").then(|| say!("run.not-main", class = escaped(&class))));
    // Left alone, the JVM takes a share of the whole machine before it collects any garbage.
    let heap = memory_limit.saturating_sub(BESIDE_THE_HEAP).max(memory_limit / 2).max(8);
    let java = ["java", &format!("-Xmx{heap}m"), "-XX:+UseSerialGC", "-cp"];
    let launch = Launch::default().with(java).with([folder]).with([class]);
    // The judge has none of the user's own options, and they may clash with ours.
    let inherited = OPTION_VARIABLES.into_iter().filter(|name| std::env::var_os(name).is_some());
    let launch = inherited.fold(launch, |launch, name| launch.with_variable(name, ""));
    Ok(Program { launch, notes, ..Program::default() })
}

/// Each compiled class, and whether it mentions `main`. A subfolder is a package, and becomes part of the name.
fn classes_in(folder: &Path) -> io::Result<Vec<(String, bool)>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            let inside = classes_in(&path)?.into_iter();
            classes.extend(inside.map(|(class, has_main)| (format!("{name}.{class}"), has_main)));
        } else if path.extension().is_some_and(|ending| ending == "class") {
            let has_main = String::from_utf8_lossy(&fs::read(&path)?).contains(MARK_OF_MAIN);
            classes.push((name.into(), has_main));
        }
    }
    Ok(classes)
}
