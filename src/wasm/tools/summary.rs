//! What the page shows of a text beside the player.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Maze;
use crate::text::read::entries;
use crate::text::write::{NO_SOLUTION, answer_lines, answers};
use crate::wasm::board::maze;
use crate::wasm::{strategy, to_js};

#[derive(Serialize, Tsify)]
struct Summary {
    name: String,
    /// 0 where there is no solution.
    rolls: usize,
    unique: bool,
}

/// Solves `count` mazes, from number `first` on.
#[wasm_bindgen(unchecked_return_type = "Summary[]")]
pub fn summarize(
    text: &str,
    first: usize,
    count: usize,
    search: &str,
    order: &str,
) -> Result<JsValue, JsValue> {
    let strategy = strategy(search, order)?;
    let summarize = |maze: Maze| match maze.solution(strategy) {
        Some(solution) => Summary {
            name: maze.name,
            rolls: solution.walk.rolls.len(),
            unique: solution.is_unique,
        },
        None => Summary { name: maze.name, rolls: 0, unique: false },
    };
    let mazes = entries(text).skip(first).take(count).map(|entry| entry.maze);
    Ok(to_js(&mazes.map(summarize).collect::<Vec<_>>()))
}

/// The judge's output for the mazes before the first fault.
#[wasm_bindgen(js_name = wholeOutput)]
pub fn whole_output(text: &str, search: &str, order: &str) -> Result<String, JsValue> {
    Ok(answers(entries(text).map(|entry| entry.maze), strategy(search, order)?))
}

/// The lines of the judge's answer to one maze, with a piece for each step.
#[wasm_bindgen(js_name = answerLines, unchecked_return_type = "string[][]")]
pub fn lines(numbers: &[i16], search: &str, order: &str) -> Result<JsValue, JsValue> {
    Ok(match maze(numbers).solve(strategy(search, order)?) {
        Some(walk) => to_js(&answer_lines(&walk)),
        None => to_js(&[[NO_SOLUTION]]),
    })
}

/// Where maze number `index` begins, as JavaScript counts.
#[wasm_bindgen(js_name = mazeOffset)]
pub fn maze_offset(text: &str, index: usize) -> Option<usize> {
    Some(text[..entries(text).nth(index)?.start].encode_utf16().count())
}

/// One maze as the judge's text, without `END`.
#[wasm_bindgen(js_name = mazeText)]
pub fn maze_text(name: String, numbers: &[i16]) -> String {
    Maze { name, ..maze(numbers) }.to_string()
}
