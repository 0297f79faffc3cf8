//! The functions that JavaScript calls. Those of the player return kinds and positions, and TypeScript
//! finds the words. Those in `tools` also return sentences, which TypeScript fills in.
//!
//! Every function takes data and returns a copy. JavaScript holds nothing of this module's memory,
//! so there is nothing to free, or to use after that.

mod board;
mod die;
mod search;
#[cfg(feature = "tools")]
mod tools;
mod walk;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Search, Strategy};

/// Smaller than the standard allocator, which counts in a player that every reader downloads.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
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
