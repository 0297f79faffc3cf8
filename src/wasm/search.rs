//! Searches step by step, and the graph that they run on.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::board::maze;
use super::walk::Poses;
use super::{range_error, strategy, to_js};
use crate::search::recording::{SearchResult, Step, record};
use crate::search::stepper::{Method, Outcome};

/// A whole search. Step 0 is the start.
#[derive(Serialize, Tsify)]
struct Recording {
    /// Where each step leads, or would lead.
    poses: Poses,
    outcomes: Vec<Outcome>,
    /// Four numbers for each step: its origin, backtracked, slot and earlier.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    steps: Uint32Array,
    /// How many slots "visited" has on each square.
    slots: usize,
    result: SearchResult,
}

#[wasm_bindgen(js_name = recordSearch, unchecked_return_type = "Recording")]
pub fn record_search(
    numbers: &[i16],
    search: &str,
    order: &str,
    #[wasm_bindgen(unchecked_param_type = "Visited")] visited: &str,
    erases: bool,
) -> Result<JsValue, JsValue> {
    let maze = maze(numbers);
    let visited = visited.parse().map_err(|_| range_error(visited))?;
    let method = Method { strategy: strategy(search, order)?, visited, erases };
    let (steps, result) = record(&maze, method);
    let mut fields = vec![0; 4];
    let mut outcomes = vec![Outcome::Taken];
    for &Step { attempt, slot, earlier } in &steps {
        outcomes.push(attempt.outcome);
        let step = [attempt.origin, attempt.backtracked, slot, earlier];
        fields.extend_from_slice(&step.map(|field| field as u32));
    }
    let states = std::iter::once(maze.start).chain(steps.iter().map(|step| step.attempt.to));
    Ok(to_js(&Recording {
        poses: Poses::new(&maze, states),
        outcomes,
        steps: fields[..].into(),
        slots: visited.slots(),
        result,
    }))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Graph {
    poses: Poses,
    parents: Vec<usize>,
    edges: Vec<[usize; 2]>,
    is_whole: bool,
}

/// The states along `spine`, and those nearest to it, until there are `limit`.
#[wasm_bindgen(js_name = stateGraph, unchecked_return_type = "Graph")]
pub fn state_graph(numbers: &[i16], spine: &[u16], limit: usize) -> JsValue {
    let maze = maze(numbers);
    let graph = maze.graph(Poses::states(spine), limit);
    to_js(&Graph {
        poses: Poses::new(&maze, graph.nodes.into_iter()),
        parents: graph.parents,
        edges: graph.edges,
        is_whole: graph.is_whole,
    })
}
