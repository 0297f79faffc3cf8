//! Whatever the text, the readers end without a panic, and what was read prints back to itself.

#![no_main]

use dice_maze::{check, judge, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let is_safe = |shown: &str| !shown.contains(|character: char| character.is_control());
    // A line end that the reader's shortcut does not know sends the same text through the grammar.
    assert_eq!(read(&text).ok(), read(&text.replace('\n', "\u{2028}")).ok());
    match read(&text) {
        Ok(mazes) => {
            assert!(mazes.iter().all(|maze| !maze.name().is_empty() && is_safe(maze.name())));
            let clean: String = mazes.iter().map(ToString::to_string).collect();
            assert_eq!(read(&clean), Ok(mazes));
            let output = judge(&text, Default::default()).unwrap();
            assert!(check(&text, &output).unwrap().is_accepted());
        }
        Err(error) => {
            assert!(error.line() + error.column() <= text.chars().count() + 2);
            assert!(is_safe(&error.to_string()));
        }
    }
    let report = check("DICEMAZE1 1 2 1 1 5 1 -1 5 DICEMAZE2 1 1 1 1 5 1 0", &text).unwrap();
    assert!(report.to_string().lines().all(is_safe));
});
