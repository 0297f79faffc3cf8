//! What the page shows of a text beside the player.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::text::read::{Reader, entries};
use crate::text::write::{NO_SOLUTION, answer_lines, answers};
use crate::wasm::board::TextFault;
use crate::wasm::{strategy, to_js};

#[derive(Serialize, Tsify)]
struct Summary {
    /// 0 where there is no solution.
    rolls: usize,
    unique: bool,
}

/// Solves the first maze.
#[wasm_bindgen(unchecked_return_type = "Summary")]
pub fn summarize(text: &str, search: &str, order: &str) -> Result<JsValue, JsValue> {
    let strategy = strategy(search, order)?;
    let solution = entries(text).next().and_then(|entry| entry.maze.solution(strategy));
    Ok(to_js(&Summary {
        rolls: solution.as_ref().map_or(0, |solution| solution.walk.rolls.len()),
        unique: solution.is_some_and(|solution| solution.is_unique),
    }))
}

/// The judge's output for the mazes before the first fault.
#[wasm_bindgen(js_name = wholeOutput)]
pub fn whole_output(text: &str, search: &str, order: &str) -> Result<String, JsValue> {
    Ok(answers(entries(text).map(|entry| entry.maze), strategy(search, order)?))
}

/// The lines of the judge's answer to the first maze, with a piece for each step.
#[wasm_bindgen(js_name = answerLines, unchecked_return_type = "string[][]")]
pub fn lines(text: &str, search: &str, order: &str) -> Result<JsValue, JsValue> {
    let strategy = strategy(search, order)?;
    Ok(match entries(text).next().and_then(|entry| entry.maze.solve(strategy)) {
        Some(walk) => to_js(&answer_lines(&walk)),
        None => to_js(&[[NO_SOLUTION]]),
    })
}

/// A text up to its first fault.
#[derive(Default, Serialize, Tsify)]
struct Outline {
    /// Each as the judge's text, without `END`.
    mazes: Vec<String>,
    /// Where each begins and ends, in UTF-16 code units.
    bounds: Vec<usize>,
    fault: Option<TextFault>,
}

/// `limit` is in bytes.
#[wasm_bindgen(js_name = outlineText, unchecked_return_type = "Outline")]
pub fn outline_text(text: &str, limit: usize) -> JsValue {
    let mut outline = Outline::default();
    let (mut bytes, mut units) = (0, 0);
    let mut read = || {
        let mut reader = Reader::new(text, limit)?;
        while let Some(entry) = reader.next_entry()? {
            for bound in [entry.start, entry.span().end] {
                units += text[bytes..bound].encode_utf16().count();
                bytes = bound;
                outline.bounds.push(units);
            }
            outline.mazes.push(entry.maze.to_string());
        }
        Ok(())
    };
    outline.fault = read().err().map(|error| TextFault::new(text, error));
    to_js(&outline)
}
