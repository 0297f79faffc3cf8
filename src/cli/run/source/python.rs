//! Checks a Python source, and finds the interpreter for it.

use std::path::Path;

use super::{BUILD_LIMIT, Program, Source};
use crate::cli::error::Result;
use crate::cli::escape::escaped;
use crate::cli::run::process::{Launch, execute};
use crate::words::say;

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
const AS_OLD_PYTHON: &str = include_str!("old_python.py");

pub(super) fn build(source: &Source, folder: &Path) -> Result<Program> {
    let python = |command: &str| {
        Launch::default()
            .with([command])
            .with_variable("PYTHONDONTWRITEBYTECODE", "1")
            .with_variable("PYTHONIOENCODING", "utf-8")
    };
    // Only the syntax check gets this variable, since it can make Python recompile its library at each start.
    let compiler = python(PYTHON).with_variable("PYTHONPYCACHEPREFIX", folder);
    source.compile(
        &compiler.with(["-m", "py_compile"]).with([&source.path]),
        say!("reason.no-tool", example = "python main.py"),
    )?;
    let output_of = |script| -> Result<String> {
        let launch = python(PYTHON).with(["-c", script]).with([&source.path]);
        Ok(execute(&launch, String::new(), BUILD_LIMIT)?.output.trim().into())
    };
    let objection = output_of(AS_OLD_PYTHON)?;
    let note = say!("run.not-standard", standard = "Python 3.5", why = escaped(&objection));
    // The command may be a version manager's wrapper, which takes longer to start than Python itself.
    let interpreter = output_of("import sys; print(sys.executable)")?;
    let command = if Path::new(&interpreter).is_file() { &interpreter } else { PYTHON };
    Ok(Program {
        launch: python(command).with([&source.path]),
        notes: Vec::from_iter((!objection.is_empty()).then_some(note)),
        ..Program::default()
    })
}
