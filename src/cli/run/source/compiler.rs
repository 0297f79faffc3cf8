//! Finds the C or C++ compiler that the user has chosen.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{self, Path};

use crate::cli::error::Result;
use crate::cli::run::process::Launch;

/// `command` is a name or a path, which may hold blanks, followed by any flags. It runs in `folder`.
pub(super) fn compiler(command: &str, folder: &Path) -> Result<Launch> {
    let command = command.trim().replace('"', "");
    let ends = command.match_indices(' ').map(|(end, _)| end).chain([command.len()]);
    let is_file = |&end: &usize| {
        ["", EXE_SUFFIX]
            .iter()
            .any(|suffix| Path::new(&format!("{}{suffix}", &command[..end])).is_file())
    };
    let mut launch = Launch { folder: Some(folder.into()), ..Launch::default() };
    let end = ends.rev().find(is_file).unwrap_or(0);
    if end > 0 {
        let path = path::absolute(&command[..end])?;
        // MinGW keeps its DLLs beside the compiler. Both it and the programs that it builds need them.
        let known = env::var_os("PATH").unwrap_or_default();
        let folders = [path.with_file_name("")].into_iter().chain(env::split_paths(&known));
        let folders = env::join_paths(folders).unwrap_or(known.clone());
        launch = launch.with([path]).with_variable("PATH", folders);
    }
    // Its temporary files go with our folder, also after Ctrl+C.
    for variable in ["TMPDIR", "TMP"] {
        launch = launch.with_variable(variable, folder);
    }
    Ok(launch.with(command[end..].split_whitespace()))
}
