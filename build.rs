//! Lists the folders of `src/words`, so that a new language needs no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/words");
    let mut rows = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join("src/words"))? {
        let folder = entry?.path();
        // Only the command line says sentences in other languages. The page fills in the files itself.
        let is_needed = folder.ends_with("en") || env::var_os("CARGO_FEATURE_CLI").is_some();
        if let Some(code) = folder.file_name().filter(|_| folder.is_dir() && is_needed) {
            let files = ["faults", "check", "command"].map(|name| {
                format!("include_str!({:?})", folder.join(name).with_extension("json"))
            });
            rows.push(format!("({code:?}, [{}])", files.join(", ")));
        }
    }
    rows.sort();
    let target = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("languages.rs");
    fs::write(target, format!("&[{}]", rows.join(", ")))
}
