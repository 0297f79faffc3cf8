//! The die alone.

use wasm_bindgen::prelude::*;

use super::to_js;
use super::walk::Poses;
use crate::{Die, Direction};

#[wasm_bindgen(js_name = rightFace)]
pub fn right_face(top: u8, front: u8) -> Option<u8> {
    Die::new(top, front).map(Die::right)
}

/// The die, or its mirror image, before and after each of `rolls`, which are letters of `udlr`.
#[wasm_bindgen(js_name = rollDie, unchecked_return_type = "Poses")]
pub fn roll_die(top: u8, front: u8, rolls: &str, is_mirrored: bool) -> JsValue {
    let mut ways = rolls.chars().filter_map(Direction::of_letter);
    let dice = std::iter::successors(Die::new(top, front), |die| {
        let way = ways.next()?;
        Some(die.roll(if is_mirrored { way.mirrored() } else { way }))
    });
    let right = |die: Die| if is_mirrored { die.left() } else { die.right() };
    to_js(&Poses::of_faces(dice.map(|die| [die.top(), die.front(), right(die)])))
}

/// The fewest rolls that turn one orientation into another.
#[wasm_bindgen(js_name = rollsBetween)]
pub fn rolls_between(top: u8, front: u8, next_top: u8, next_front: u8) -> Option<String> {
    let ways = Die::new(top, front)?.rolls_to(Die::new(next_top, next_front)?);
    Some(ways.into_iter().map(Direction::letter).collect())
}
