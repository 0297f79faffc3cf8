use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzle::Puzzle;
use super::{Pose, VISITED, poses, range_error, strategy, to_js};
use crate::search::lesson::{Lesson, Outcome};
use crate::search::trace::{Attempt, Fate, Method, Trace};
use crate::{Die, Direction, Maze, Search};

/// How many states of the queue or the path are listed.
const LISTED: usize = 8;

#[derive(Serialize, Tsify)]
struct Step {
    from: Pose,
    to: Pose,
    way: Direction,
    fate: Fate,
    backtracked: usize,
}

/// The search after some number of steps.
#[derive(Serialize, Tsify)]
struct Moment {
    step: Option<Step>,
    entered: usize,
    /// The length of the queue or of the path, and its first or last few states.
    waiting: usize,
    listed: Vec<Pose>,
}

/// A search that can be wound to any step. Going back runs it again, so no trace is stored.
#[wasm_bindgen]
pub struct Replay {
    maze: Maze,
    lesson: Lesson,
    trace: Trace,
    last: Option<Attempt>,
}

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &Puzzle,
        search: &str,
        order: &str,
        visited: &str,
        erases: bool,
    ) -> Result<Self, JsValue> {
        let visited =
            VISITED.iter().find(|known| known.0 == visited).ok_or_else(|| range_error(visited))?.1;
        let method = Method { visited, erases, ..Method::correct(strategy(search, order)?) };
        let maze = puzzle.maze.clone();
        Ok(Self {
            lesson: Lesson::new(&maze, method),
            trace: Trace::new(&maze, method),
            maze,
            last: None,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Lesson")]
    pub fn lesson(&self) -> JsValue {
        to_js(&self.lesson)
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn seek(&mut self, step: usize) -> JsValue {
        if step < self.trace.steps {
            (self.trace, self.last) = (Trace::new(&self.maze, self.trace.method), None);
        }
        for _ in self.trace.steps..step.min(self.lesson.steps) {
            self.last = self.trace.advance(&self.maze);
        }
        if step == self.lesson.steps && self.lesson.outcome != Outcome::Capped {
            // Lets the search find that nothing is left to try.
            self.trace.advance(&self.maze);
        }
        let trace = &self.trace;
        let waiting: Vec<_> = match trace.method.strategy.search {
            Search::BreadthFirst => trace.nodes[trace.current + 1..].iter().collect(),
            Search::DepthFirst => trace.ancestors().filter(|node| node.is_open).collect(),
        };
        to_js(&Moment {
            step: self.last.map(|Attempt { from, to, way, fate, backtracked }| Step {
                from: from.into(),
                to: to.into(),
                way,
                fate,
                backtracked,
            }),
            entered: trace.entered,
            waiting: waiting.len(),
            listed: waiting.iter().take(LISTED).map(|node| node.state.into()).collect(),
        })
    }

    /// The walk that led to the current state.
    pub fn poses(&self) -> js_sys::Uint16Array {
        poses(&self.trace.walk())
    }

    /// 24 numbers for each square of a window: 0 not entered, 1 done, 2 waiting, 3 current.
    pub fn slots(&self, top: i32, left: i32, rows: usize, columns: usize) -> js_sys::Uint8Array {
        let mut slots = vec![0; rows * columns * Die::ORIENTATIONS];
        for (index, node) in self.trace.nodes.iter().enumerate() {
            let at = node.state.position;
            let (row, column) = ((at.row - top) as usize, (at.column - left) as usize);
            if row < rows && column < columns {
                let slot = &mut slots
                    [(row * columns + column) * Die::ORIENTATIONS + node.state.die.index()];
                let is_current = node.is_open && index == self.trace.current;
                *slot = (*slot).max(1 + u8::from(node.is_open) + u8::from(is_current));
            }
        }
        slots[..].into()
    }
}
