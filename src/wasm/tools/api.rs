//! The JavaScript API. Bad text throws a `TextFault`.

use wasm_bindgen::prelude::*;

use crate::wasm::board::TextFault;
use crate::wasm::{strategy, to_js};

#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn solve(text: &str, search: &str, order: &str) -> Result<JsValue, JsValue> {
    let solved = crate::solve(text, strategy(search, order)?)
        .map_err(|error| to_js(&TextFault::new(text, error)))?;
    Ok(to_js(&solved))
}

#[wasm_bindgen]
pub fn judge(text: &str, search: &str, order: &str) -> Result<String, JsValue> {
    crate::judge(text, strategy(search, order)?)
        .map_err(|error| to_js(&TextFault::new(text, error)))
}

#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn check(text: &str, answer: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&crate::check(text, answer).map_err(|error| to_js(&TextFault::new(text, error)))?))
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    crate::MAX_TEXT_BYTES
}
