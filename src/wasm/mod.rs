//! The browser's edge: conversions only. It returns kinds and positions, and TypeScript finds the words.

mod mazes;
mod puzzle;
mod search;
#[cfg(feature = "tools")]
mod tools;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::search::trace::Visited;
use crate::{Search, State, Strategy, Walk};

/// Smaller than the standard allocator, which counts in a player that every reader downloads.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[derive(Serialize, Tsify)]
struct Pose {
    row: i32,
    column: i32,
    top: u8,
    front: u8,
    right: u8,
}

impl From<State> for Pose {
    fn from(State { position, die }: State) -> Self {
        Self {
            row: position.row,
            column: position.column,
            top: die.top(),
            front: die.front(),
            right: die.right(),
        }
    }
}

/// A [`Pose`]'s five numbers for each state.
fn poses(walk: &Walk) -> js_sys::Uint16Array {
    let mut numbers = Vec::with_capacity(walk.rolls.len() * 5 + 5);
    for Pose { row, column, top, front, right } in walk.states().map(Pose::from) {
        numbers.extend_from_slice(&[
            row as u16,
            column as u16,
            top.into(),
            front.into(),
            right.into(),
        ]);
    }
    numbers[..].into()
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

fn range_error(message: &str) -> JsValue {
    js_sys::RangeError::new(message).into()
}

fn strategy(search: &str, order: &str) -> Result<Strategy, JsValue> {
    let search = match search {
        "bfs" => Search::BreadthFirst,
        "dfs" => Search::DepthFirst,
        _ => return Err(range_error("search is \"bfs\" or \"dfs\"")),
    };
    let order =
        order.parse().map_err(|_| range_error("order is the letters u, d, l and r, once each"))?;
    Ok(Strategy { search, order })
}

const VISITED: [(&str, Visited); 5] = [
    ("square-die", Visited::SquareDie),
    ("square", Visited::Square),
    ("square-direction", Visited::SquareDirection),
    ("square-top", Visited::SquareTop),
    ("square-die-direction", Visited::SquareDieDirection),
];
