use wasm_bindgen::prelude::*;

use super::for_a_while;
use crate::generate::Generator;
use crate::text::edit::{self, Edit};
use crate::wasm::range_error;
use crate::{Direction, Level, Position, Square};

/// The generator, run in slices.
#[wasm_bindgen]
pub struct Forge(pub(super) Generator);

#[wasm_bindgen]
impl Forge {
    #[wasm_bindgen(constructor)]
    pub fn new(rows: f64, columns: f64, level: &str, seed: f64) -> Result<Self, JsValue> {
        let level = match level {
            "easy" => Level::Easy,
            "medium" => Level::Medium,
            "hard" => Level::Hard,
            _ => return Err(range_error("level is \"easy\", \"medium\" or \"hard\"")),
        };
        let whole = |number: f64| Some(number as u32).filter(|&whole| f64::from(whole) == number);
        let seed = whole(seed)
            .ok_or_else(|| range_error("seed is a whole number from 0 to 4294967295"))?;
        let [rows, columns] = [rows, columns].map(|side| whole(side).unwrap_or(0) as usize);
        Generator::new(rows, columns, level, seed)
            .map(Self)
            .map_err(|error| range_error(&error.to_string()))
    }

    /// The maze's text, once it is done.
    pub fn advance(&mut self, clock: &web_sys::Performance, milliseconds: f64) -> Option<String> {
        let mut maze = None;
        for_a_while(clock, milliseconds, || {
            maze = self.0.advance();
            maze.is_none()
        });
        maze.map(|maze| maze.to_string())
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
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

#[wasm_bindgen]
pub fn append(text: &str, maze: &str) -> String {
    edit::append(text, maze)
}
