//! From the words after `run` to a program that can be started, and from its crash to a line of its source.

mod compiler;
mod crash;
mod java;
mod native;
mod python;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) use crash::leaves_container;
use tempfile::TempDir;

use super::execution::Execution;
use super::process::{Exit, Launch, execute};
use super::runner::cannot_start;
use crate::check::{DEBUG_LINES, End};
use crate::cli::error::{Error, Result, reason};
use crate::cli::escape::escaped;
use crate::cli::{decode, name_of};
use crate::words::{Language, Sentence, say};

/// A compiler is stopped after this long.
const BUILD_LIMIT: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
}

struct Source {
    kind: Kind,
    /// As the user gave it.
    path: PathBuf,
    bytes: Vec<u8>,
    /// The name that tools know it by: its own, or that of its copy.
    alias: String,
}

#[derive(Default)]
pub(super) struct Program {
    pub launch: Launch,
    /// A build that stops where an array is overrun.
    pub checking: Option<Launch>,
    /// What to tell of the build, such as that the judge would refuse it.
    pub notes: Vec<Sentence>,
    /// The compiler's warnings of undefined behaviour.
    pub warnings: Vec<SourceLine>,
    /// Lines such as `freopen`, which help on a student's machine and fail at the judge.
    pub leftovers: Vec<SourceLine>,
    source: Option<Source>,
    /// Holds the builds, and removes them when it is dropped.
    folder: Option<TempDir>,
}

/// A line of the source, and what is wrong there.
#[derive(Clone)]
pub(super) struct SourceLine {
    pub file: String,
    pub number: usize,
    code: String,
    pub message: Sentence,
    pub is_overrun: bool,
}

/// Whether we must build or interpret this file. An executable script with `#!` is started as it is.
pub(in crate::cli) fn is_source(path: &Path) -> bool {
    Kind::of(path).is_some() && path.is_file() && !starts_itself(path)
}

#[cfg(unix)]
fn starts_itself(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    // On a drive that is shared with Windows, every file is executable.
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
        && fs::read(path).is_ok_and(|bytes| bytes.starts_with(b"#!"))
}

#[cfg(not(unix))]
fn starts_itself(_: &Path) -> bool {
    false
}

impl Kind {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "js" => Some(Self::JavaScript),
            _ => None,
        }
    }
}

impl Program {
    /// `memory_limit` is in megabytes.
    pub fn build(words: &[OsString], memory_limit: u32) -> Result<Self> {
        // In `python3 main.py` too, a crash names a line of the source.
        let mut sources = words.iter().map(Path::new).filter(|path| path.is_file());
        let source = sources.find_map(Source::read).transpose()?;
        let mut source = match source {
            Some(source) if is_source(words[0].as_ref()) => source,
            source => {
                return Ok(Self {
                    launch: Launch::default().with(words),
                    source,
                    ..Self::default()
                });
            }
        };
        let folder = tempfile::Builder::new().prefix("dice-maze-").tempdir()?;
        let built = match source.kind {
            Kind::C | Kind::Cpp => native::build(&mut source, folder.path())?,
            Kind::Java => java::build(&mut source, folder.path(), memory_limit)?,
            Kind::Python => python::build(&source, folder.path())?,
            Kind::JavaScript => {
                let node = Launch::default().with(["node"]);
                let hint = say!("reason.no-tool", example = "deno main.js");
                source.compile(&node.clone().with(["--check"]).with([&source.path]), hint)?;
                Self { launch: node.with([&source.path]), ..Self::default() }
            }
        };
        Ok(Self {
            launch: built.launch.with(&words[1..]),
            checking: built.checking.map(|launch| launch.with(&words[1..])),
            source: Some(source),
            folder: Some(folder),
            ..built
        })
    }

    /// The checking build for experiments. It stops at the same places, and does not look up their lines.
    pub fn checking_without_lines(&self) -> Option<Launch> {
        self.checking.clone().map(|launch| native::with_sanitizer_options(launch, false))
    }

    /// Whether we start it from its source, and not by the user's own command.
    pub fn is_built(&self) -> bool {
        self.folder.is_some()
    }

    /// The line that prints a state, in the source's language.
    pub fn debug_line(&self) -> &'static str {
        let [c, python, java, script] = DEBUG_LINES.map(|(_, line)| line);
        match self.source.as_ref().map(|source| source.kind) {
            Some(Kind::Python) => python,
            Some(Kind::Java) => java,
            Some(Kind::JavaScript) => script,
            _ => c,
        }
    }

    /// A warning for a source whose debug macros the judge's macro may switch off.
    pub fn hidden_prints(&self) -> Option<Sentence> {
        let source = self.source.as_ref().filter(|it| matches!(it.kind, Kind::C | Kind::Cpp))?;
        let is_ours = self.is_built() && decode(&source.bytes).contains("ONLINE_JUDGE");
        is_ours.then(|| say!("run.online-judge"))
    }

    /// The line on which an execution crashed.
    pub fn locate(&self, execution: &Execution) -> Option<SourceLine> {
        let source = self.source.as_ref().filter(|_| execution.has_crashed())?;
        crash::locate(source, &execution.exit)
    }
}

impl Source {
    fn read(path: &Path) -> Option<Result<Self>> {
        let (kind, alias) = (Kind::of(path)?, path.file_name()?.to_string_lossy().into());
        let bytes = fs::read(path).map_err(|error| {
            say!("error.cannot-read", file = name_of(path))
                .with_phrase("reason", reason(&error))
                .into()
        });
        Some(bytes.map(|bytes| Self { kind, path: path.into(), bytes, alias }))
    }

    /// Runs a tool that must take the source. `hint` says what to do where the tool is missing.
    fn compile(&self, tool: &Launch, hint: Sentence) -> Result<Exit> {
        let exit = execute(tool, String::new(), BUILD_LIMIT);
        let exit = exit.map_err(|error| cannot_start(tool, &error, Some(hint)))?;
        if exit.end == End::Exited {
            return Ok(exit);
        }
        let message = self.with_own_name(&exit.errors);
        Err(Error::Quoted(say!("error.does-not-compile", file = name_of(&self.path)), message))
    }

    fn with_own_name(&self, message: &str) -> String {
        message.replace(&self.alias, &self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    fn line(&self, number: usize, message: Sentence) -> SourceLine {
        let text = decode(&self.bytes);
        let code = text.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim().into();
        SourceLine {
            file: self.path.to_string_lossy().into(),
            number,
            code,
            message,
            is_overrun: false,
        }
    }
}

impl SourceLine {
    pub fn text(&self, language: Language) -> String {
        let place = say!("at", file = escaped(&self.file), line = self.number);
        let place = place.with_phrase("message", self.message.clone()).text(language);
        format!("{place}\n    {}\n", escaped(&self.code))
    }
}
