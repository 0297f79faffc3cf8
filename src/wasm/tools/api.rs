//! The JavaScript API. Bad text throws a `Complaint`.

use wasm_bindgen::prelude::*;

use super::create::Forge;
use crate::wasm::mazes::complaint;
use crate::wasm::{strategy, to_js};

#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn solve(text: &str, search: &str, order: &str) -> Result<JsValue, JsValue> {
    let solved =
        crate::solve(text, strategy(search, order)?).map_err(|error| complaint(text, error))?;
    Ok(to_js(&solved))
}

#[wasm_bindgen]
pub fn judge(text: &str, search: &str, order: &str) -> Result<String, JsValue> {
    crate::judge(text, strategy(search, order)?).map_err(|error| complaint(text, error))
}

#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn check(text: &str, answer: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&crate::check(text, answer).map_err(|error| complaint(text, error))?))
}

#[wasm_bindgen]
pub fn generate(rows: f64, columns: f64, level: &str, seed: f64) -> Result<String, JsValue> {
    Ok(Forge::new(rows, columns, level, seed)?.0.finish().to_string())
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    crate::MAX_TEXT_BYTES
}

/// Short enough to stand in a maze's name.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}
