use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::puzzle::Puzzle;
use super::to_js;
use crate::text::read::characters::part;
use crate::text::read::{FaultKind, Reader};
use crate::{Maze, ReadError};

/// A [`ReadError`], with its span counted as JavaScript counts.
#[derive(Serialize, Tsify)]
struct Complaint {
    problem: FaultKind,
    line: usize,
    column: usize,
    from: usize,
    to: usize,
}

pub(super) fn complaint(text: &str, error: ReadError) -> JsValue {
    let [from, to] = [error.fault.span.start, error.fault.span.end]
        .map(|at| part(text, ..at).chars().map(char::len_utf16).sum());
    to_js(&Complaint {
        line: error.line(),
        column: error.column(),
        problem: error.fault.kind,
        from,
        to,
    })
}

/// The good mazes of a text, up to its first fault.
#[wasm_bindgen]
pub struct Mazes {
    pub(super) mazes: Vec<Maze>,
    complaint: JsValue,
}

#[wasm_bindgen]
impl Mazes {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, limit: usize) -> Self {
        let mut mazes = Vec::new();
        let mut read = || {
            let mut reader = Reader::new(text, limit)?;
            while let Some(entry) = reader.next_entry()? {
                mazes.push(entry.maze);
            }
            Ok(())
        };
        let complaint = read().map_or_else(|error| complaint(text, error), |()| JsValue::NULL);
        Self { mazes, complaint }
    }

    pub fn count(&self) -> usize {
        self.mazes.len()
    }

    #[wasm_bindgen(unchecked_return_type = "Complaint | null")]
    pub fn complaint(&self) -> JsValue {
        self.complaint.clone()
    }

    pub fn puzzle(&self, index: usize) -> Option<Puzzle> {
        self.mazes.get(index).cloned().map(Puzzle::new)
    }
}
