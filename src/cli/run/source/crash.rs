//! Reads the faulty line from what a runtime or a sanitizer prints as the program dies.

use super::{Kind, Source, SourceLine};
use crate::cli::escape::escaped;
use crate::cli::run::process::Exit;
use crate::words::{Sentence, say};

pub(super) fn locate(source: &Source, exit: &Exit) -> Option<SourceLine> {
    let errors = &exit.errors;
    // Python writes `main.py", line 12`, and the others `main.cpp:12`.
    let mut numbers = errors.split(&source.alias).skip(1).filter_map(|after| {
        let rest = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        rest.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
    });
    let quote = |text: &str| (say!("at.message", text = escaped(text.trim())), false);
    let (number, (message, is_overrun)) = match source.kind {
        // Only Python lists the innermost call last.
        Kind::Python => (numbers.last()?, quote(errors.trim_end().lines().last()?)),
        Kind::Java => (
            numbers.next()?,
            quote(line_after(errors, "Exception in thread \"")?.split_once('"')?.1),
        ),
        Kind::JavaScript => {
            (numbers.next()?, quote(errors.lines().find(|line| is_error_name(line))?))
        }
        Kind::C | Kind::Cpp => (numbers.next()?, sanitizer_message(exit)?),
    };
    Some(SourceLine { is_overrun, ..source.line(number, message) })
}

fn line_after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.split_once(mark)?.1.lines().next()
}

fn is_error_name(line: &str) -> bool {
    line.split([':', ' ']).next().is_some_and(|name| name.ends_with("Error"))
}

/// Whether the C++ library has found an index that is not below `size()`.
pub(in crate::cli::run) fn leaves_container(Exit { errors, output, .. }: &Exit) -> bool {
    // Up to GCC 11 it prints to standard output, which the crash may leave unflushed. So the name of
    // its function in the stack counts too.
    let test = [errors, output]
        .into_iter()
        .find_map(|text| line_after(text, "Assertion '__").or(line_after(text, "assertion __")));
    test.map_or(errors.contains("__replacement_assert"), |test| test.contains("size()"))
}

/// Also says whether an array was overrun.
fn sanitizer_message(exit: &Exit) -> Option<(Sentence, bool)> {
    let errors = &exit.errors;
    if let Some(rest) = line_after(errors, "runtime error: index ") {
        let (index, array) = rest.split_once(" out of bounds for type ")?;
        let array = escaped(array.split('\'').nth(1)?);
        return Some((say!("at.index", index = escaped(index), array = array), true));
    }
    if leaves_container(exit) {
        return Some((say!("at.container"), true));
    }
    let kind = escaped(line_after(errors, "ERROR: AddressSanitizer: ")?.split(' ').next()?);
    let is_overrun = kind.contains("buffer-") || kind.contains("container-");
    let message = if is_overrun { say!("at.overrun") } else { say!("at.crash") };
    Some((message.with("kind", kind), is_overrun))
}
