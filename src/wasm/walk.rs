//! Walks, for the modes that show one.

use js_sys::{Uint8Array, Uint16Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::board::maze;
use super::{strategy, to_js};
use crate::puzzle::walk::Refusal;
use crate::search::explain::Impasse;
use crate::search::unique::Solution;
use crate::text::read::positions::positions;
use crate::{Die, Direction, Maze, Position, State, Walk};

/// Six numbers for each state: row, column, top, front, right, and a bit for each legal roll.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(super) struct Poses(
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint16Array")]
    Uint16Array,
);

impl Poses {
    /// Any state on the start but the first is home, and has no legal roll.
    pub(super) fn new(maze: &Maze, states: impl Iterator<Item = State>) -> Self {
        let mut numbers = Vec::new();
        for state @ State { position, die } in states {
            let is_over = !numbers.is_empty() && maze.is_home(state);
            let legal = Direction::ALL
                .into_iter()
                .filter(|&way| !is_over && maze.roll(state, way).is_some());
            numbers.extend_from_slice(&[
                position.row as u16,
                position.column as u16,
                die.top().into(),
                die.front().into(),
                die.right().into(),
                legal.map(|way| 1 << way as u16).sum(),
            ]);
        }
        Self(numbers[..].into())
    }

    /// A die that stands on no square.
    pub(super) fn of_faces(faces: impl Iterator<Item = [u8; 3]>) -> Self {
        let mut numbers = Vec::new();
        for [top, front, right] in faces {
            numbers.extend_from_slice(&[0, 0, top.into(), front.into(), right.into(), 0]);
        }
        Self(numbers[..].into())
    }

    pub(super) fn states(numbers: &[u16]) -> Vec<State> {
        let state = |&[row, column, top, front, ..]: &[u16; 6]| {
            let position = Position { row: row.into(), column: column.into() };
            Some(State { position, die: Die::new(top as u8, front as u8)? })
        };
        numbers.as_chunks().0.iter().filter_map(state).collect()
    }
}

/// The directions that the last number of a pose has bits for.
#[wasm_bindgen(js_name = directionsIn, unchecked_return_type = "Direction[]")]
pub fn directions_in(bits: u16) -> JsValue {
    to_js(&Vec::from_iter(Direction::ALL.into_iter().filter(|&way| bits >> way as u16 & 1 == 1)))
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
        /// Into some dead ends, and back.
        tour: Poses,
        /// Row by row: bit N is set if the die can stand there with N on top.
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "Uint8Array")]
        reach: Uint8Array,
    },
}

#[derive(Serialize, Tsify)]
struct EndedWalk {
    poses: Poses,
    ending: Ending,
}

fn all_positions(text: &str) -> Vec<Position> {
    positions(text).collect()
}

fn ended(maze: &Maze, walk: &Walk, ending: Ending) -> JsValue {
    to_js(&EndedWalk { poses: Poses::new(maze, walk.states()), ending })
}

#[wasm_bindgen(js_name = findWalk, unchecked_return_type = "EndedWalk")]
pub fn find_walk(numbers: &[i16], search: &str, order: &str) -> Result<JsValue, JsValue> {
    let maze = maze(numbers);
    let strategy = strategy(search, order)?;
    Ok(match maze.solution(strategy) {
        Some(Solution { walk, is_unique: true }) => ended(&maze, &walk, Ending::Unique),
        Some(Solution { walk, .. }) => ended(&maze, &walk, Ending::Several),
        None => {
            let (impasse, reach) = maze.impasse();
            let tour = Poses::new(&maze, maze.tour(strategy.order).states());
            let ending = Ending::Impasse { impasse, tour, reach: reach[..].into() };
            ended(&maze, &Walk::new(maze.start), ending)
        }
    })
}

/// The legal part of `path`, which may be empty.
#[wasm_bindgen(js_name = followPath, unchecked_return_type = "EndedWalk")]
pub fn follow_path(numbers: &[i16], path: &str) -> JsValue {
    let maze = maze(numbers);
    let (walk, refusal) = maze.follow(&all_positions(path));
    let ending = match refusal {
        Some(refusal) => Ending::Refused { refusal },
        None if walk.is_closed() => Ending::Home,
        None => Ending::Unfinished,
    };
    ended(&maze, &walk, ending)
}

#[wasm_bindgen(js_name = positionsIn, unchecked_return_type = "Position[]")]
pub fn positions_in(text: &str) -> JsValue {
    to_js(&all_positions(text))
}

/// Advice at the end of `path`; null if the maze has no solution.
#[wasm_bindgen(unchecked_return_type = "Hint | null")]
pub fn hint(numbers: &[i16], path: &str) -> JsValue {
    let maze = maze(numbers);
    to_js(&maze.hint(&maze.follow(&all_positions(path)).0))
}
