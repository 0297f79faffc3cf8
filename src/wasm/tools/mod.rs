//! What the page and the JavaScript API need beyond a player.

mod api;
mod create;
mod gif;
mod judged;
mod review;
mod summary;

use wasm_bindgen::prelude::*;

/// The page runs all of the player's code too, so the embedded player need not carry this.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
