use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::for_a_while;
use crate::text::read::entries;
use crate::text::write::write_answer;
use crate::wasm::mazes::Mazes;
use crate::wasm::{strategy, to_js};

#[derive(Serialize, Tsify)]
struct Summary {
    name: String,
    /// 0 where there is no solution.
    rolls: usize,
    unique: bool,
    output: String,
}

/// Solves the mazes from number `first` on, as many as `milliseconds` allow.
#[wasm_bindgen(unchecked_return_type = "Summary[]")]
pub fn summarize(
    mazes: &Mazes,
    first: usize,
    search: &str,
    order: &str,
    clock: &web_sys::Performance,
    milliseconds: f64,
) -> Result<JsValue, JsValue> {
    let (strategy, mut summaries) = (strategy(search, order)?, Vec::new());
    for_a_while(clock, milliseconds, || {
        let Some(maze) = mazes.mazes.get(first + summaries.len()) else { return false };
        let (walk, mut output) = (maze.solve(strategy), String::new());
        write_answer(&mut output, &maze.name, walk.as_ref());
        let unique = walk.as_ref().is_some_and(|walk| maze.branches(walk) != crate::search::unique::Branches::AnotherWay);
        summaries.push(Summary {
            name: maze.name.clone(),
            rolls: walk.map_or(0, |walk| walk.rolls.len()),
            unique,
            output,
        });
        true
    });
    Ok(to_js(&summaries))
}

/// Where the header of maze number `index` begins, as JavaScript counts.
#[wasm_bindgen(js_name = mazeOffset)]
pub fn maze_offset(text: &str, index: usize) -> Option<usize> {
    Some(text[..entries(text).nth(index)?.header.start].encode_utf16().count())
}

/// One maze as the judge's text, without `END`.
#[wasm_bindgen(js_name = mazeText)]
pub fn maze_text(mazes: &Mazes, index: usize) -> Option<String> {
    mazes.mazes.get(index).map(ToString::to_string)
}
