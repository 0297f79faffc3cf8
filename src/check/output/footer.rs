//! The lines that an IDE or a console adds under a program's output.

use super::line::{End, has_claim};

/// What stands before the exit status in Dev-C++, Code::Blocks, JetBrains' IDEs, Visual Studio and VS Code.
const STATUS_MARKS: [&str; 8] = [
    "with return value",
    "Process returned",
    "finished with exit code",
    "exited with code",
    "退出代码",
    "已退出，代码为",
    "已退出，返回代码为",
    "返回值",
];
const PROMPTS: [&str; 3] = ["ress any key", "按任意键", "Press ENTER"];
/// A footer is looked for in this many lines at the end.
const MOST_LINES: usize = 8;

/// The output without its footer, and how the footer says that the program ended.
pub(crate) fn split_footer(output: &str) -> Option<(&str, End)> {
    let mut start = output.len();
    let mut footer = None;
    let mut end = End::Unknown;
    // A footer comes after the last answer. Before it, `返回值 0` is a debug line.
    for line in output.split_inclusive('\n').rev().take(MOST_LINES).take_while(|it| !has_claim(it))
    {
        start -= line.len();
        let status = STATUS_MARKS.iter().find_map(|mark| status_after(mark, line));
        end = status.unwrap_or(end);
        let is_rule = line.trim().chars().all(|next| next == '-');
        let goes_on = is_rule && footer == Some(start + line.len());
        if status.is_some() || goes_on || PROMPTS.iter().any(|prompt| line.contains(prompt)) {
            footer = Some(start);
        }
    }
    Some((&output[..footer?], end))
}

fn status_after(mark: &str, line: &str) -> Option<End> {
    let digit = line.split_once(mark)?.1.chars().find(char::is_ascii_digit)?;
    Some(if digit == '0' { End::Exited } else { End::Crashed })
}
