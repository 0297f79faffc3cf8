use wasm_bindgen::prelude::*;

use crate::generate::Generator;
use crate::text::edit::{self, Edit};
use crate::wasm::range_error;
use crate::{Direction, Level, Position, Square};

/// A new maze's text. `report` is called with the progress, from 0 to 1.
#[wasm_bindgen]
pub fn generate(
    rows: f64,
    columns: f64,
    level: &str,
    seed: f64,
    #[wasm_bindgen(unchecked_param_type = "(progress: number) => void")] report: &js_sys::Function,
) -> Result<String, JsValue> {
    let level = match level {
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        "hard" => Level::Hard,
        _ => return Err(range_error("level is \"easy\", \"medium\" or \"hard\"")),
    };
    let whole = |number: f64| Some(number as u32).filter(|&whole| f64::from(whole) == number);
    let side = |number| whole(number).unwrap_or(0) as usize;
    let seed =
        whole(seed).ok_or_else(|| range_error("seed is a whole number from 0 to 4294967295"))?;
    let generator = Generator::new(side(rows), side(columns), level, seed)
        .map_err(|error| range_error(&error.to_string()))?;
    Ok(generator.run(|progress| drop(report.call1(&JsValue::NULL, &progress.into()))).to_string())
}

/// At most six digits, because the seed becomes part of a generated maze's name.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}

#[wasm_bindgen(typescript_custom_section)]
const ACTION: &str = r#"export type Action =
    | `${-1 | 0 | 1 | 2 | 3 | 4 | 5 | 6}` | "start" | Direction | "spin" | `${"add" | "remove"}-${"row" | "column"}`;"#;

/// The whole text after one change to one maze, if it can be made.
#[wasm_bindgen]
pub fn edit(
    text: &str,
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "Action")] action: &str,
    row: i32,
    column: i32,
) -> Option<String> {
    let change = match action {
        "start" => Edit::MoveStart,
        "up" => Edit::Tip(Direction::Up),
        "down" => Edit::Tip(Direction::Down),
        "left" => Edit::Tip(Direction::Left),
        "right" => Edit::Tip(Direction::Right),
        "spin" => Edit::Spin,
        "add-row" => Edit::AddRow,
        "remove-row" => Edit::RemoveRow,
        "add-column" => Edit::AddColumn,
        "remove-column" => Edit::RemoveColumn,
        number => Edit::Set(Square::new(number.parse().ok()?)?),
    };
    edit::edit(text, index, change, Position { row, column })
}
