//! What the page and the JavaScript API need beyond a player.

mod api;
mod create;
mod review;
mod summary;

use wasm_bindgen::prelude::*;

/// The page runs all of the player's code too, so the embedded player need not carry this.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Repeats `work` until it returns false or `milliseconds` have passed, so that the page can breathe.
fn for_a_while(clock: &web_sys::Performance, milliseconds: f64, mut work: impl FnMut() -> bool) {
    let deadline = clock.now() + milliseconds;
    while work() && clock.now() < deadline {}
}

#[wasm_bindgen(js_name = testPack)]
pub fn test_pack() -> String {
    crate::TEST_PACK.into()
}
