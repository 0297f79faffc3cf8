use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::{Pose, poses, strategy, to_js};
use crate::puzzle::walk::Refusal;
use crate::search::explain::Impasse;
use crate::text::read::positions::all_positions;
use crate::{Direction, Maze, Position, Search, Square, Walk};

#[derive(Serialize, Tsify)]
struct Header {
    name: String,
    rows: usize,
    columns: usize,
    start: Pose,
}

/// How a walk ends.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Ending {
    Unique,
    Several,
    /// Back on the start, by a walk that the solver did not choose.
    Home,
    Unfinished,
    Refused {
        refusal: Refusal,
    },
    Impasse {
        impasse: Impasse,
    },
}

/// One maze, and the walk that is shown on it.
#[wasm_bindgen]
pub struct Puzzle {
    pub(super) maze: Maze,
    walk: Walk,
    /// Row by row; empty unless the maze proved unsolvable.
    reached: Vec<u8>,
}

impl Puzzle {
    pub(super) fn new(maze: Maze) -> Self {
        Self { walk: Walk::new(maze.start), maze, reached: Vec::new() }
    }

    fn first_rolls(&self, step: usize) -> Walk {
        Walk { start: self.walk.start, rolls: self.walk.rolls.iter().copied().take(step).collect() }
    }

    fn ending(&self, refusal: Option<Refusal>) -> JsValue {
        to_js(&match refusal {
            Some(refusal) => Ending::Refused { refusal },
            None if self.walk.is_closed() => Ending::Home,
            None => Ending::Unfinished,
        })
    }
}

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(unchecked_return_type = "Header")]
    pub fn header(&self) -> JsValue {
        let Maze { name, rows, columns, start, .. } = &self.maze;
        to_js(&Header {
            name: name.clone(),
            rows: *rows,
            columns: *columns,
            start: (*start).into(),
        })
    }

    pub fn squares(&self) -> js_sys::Int8Array {
        self.maze.squares.iter().map(|square| square.0).collect::<Vec<_>>()[..].into()
    }

    pub fn reached(&self) -> js_sys::Uint8Array {
        self.reached[..].into()
    }

    pub fn poses(&self) -> js_sys::Uint16Array {
        poses(&self.walk)
    }

    /// A pixel for each square: grey for a number, gold for a wild, teal where the die can get to.
    pub fn overview(&self) -> Result<ImageData, JsValue> {
        let mut pixels = Vec::with_capacity(self.maze.area() * 4);
        for (index, &square) in self.maze.squares.iter().enumerate() {
            pixels.extend_from_slice(match square {
                _ if self.reached.get(index) == Some(&1) => &[20, 150, 160, 200],
                Square::EMPTY => &[0; 4],
                Square::WILD => &[225, 175, 40, 130],
                _ => &[128, 128, 128, 70],
            });
        }
        ImageData::new_with_u8_clamped_array(Clamped(&pixels), self.maze.columns as u32)
    }

    /// Shows the solver's walk.
    #[wasm_bindgen(unchecked_return_type = "Ending")]
    pub fn solve(&mut self, search: &str, order: &str) -> Result<JsValue, JsValue> {
        let strategy = strategy(search, order)?;
        Ok(to_js(&match self.maze.solve_or_explain(strategy.order) {
            Ok(shortest) => {
                let is_unique = self.maze.branches(&shortest) != crate::search::unique::Branches::AnotherWay;
                let other =
                    (strategy.search == Search::DepthFirst).then(|| self.maze.solve(strategy));
                self.walk = other.flatten().unwrap_or(shortest);
                if is_unique { Ending::Unique } else { Ending::Several }
            }
            Err((impasse, reached)) => {
                self.reached = reached.into_iter().map(u8::from).collect();
                Ending::Impasse { impasse }
            }
        }))
    }

    /// Shows the legal part of `path`, if it holds any position.
    #[wasm_bindgen(unchecked_return_type = "Ending | null")]
    pub fn follow(&mut self, path: &str) -> JsValue {
        let path = all_positions(path);
        if path.is_empty() {
            return JsValue::NULL;
        }
        let refusal;
        (self.walk, refusal) = self.maze.follow(&path);
        self.ending(refusal)
    }

    /// Rolls on from `step`. A legal roll replaces whatever came after that step.
    #[wasm_bindgen(unchecked_return_type = "Ending")]
    pub fn roll(&mut self, step: usize, row: i32, column: i32) -> JsValue {
        let mut walk = self.first_rolls(step);
        let rolled = self.maze.roll_to(walk.end(), Position { row, column }, step);
        if let Ok(way) = rolled {
            walk.rolls.push(way);
            self.walk = walk;
        }
        self.ending(rolled.err())
    }

    /// The squares that the die may roll to from `step`.
    #[wasm_bindgen(unchecked_return_type = "Position[]")]
    pub fn choices(&self, step: usize) -> JsValue {
        let from = self.first_rolls(step).end();
        let mut squares = Direction::ALL.map(|way| from.position.neighbour(way)).to_vec();
        squares.retain(|&to| self.maze.roll_to(from, to, step).is_ok());
        to_js(&squares)
    }

    #[wasm_bindgen(unchecked_return_type = "Hint | null")]
    pub fn hint(&self, step: usize) -> JsValue {
        to_js(&self.maze.hint(&self.first_rolls(step)))
    }
}
