//! The verdict on one maze, and its debug lines as the page replays them.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::check::{Case, DEBUG_LINES, Step, StepOutcome, Trace, TraceFinding, Verdict};

use crate::wasm::to_js;
use crate::wasm::walk::Poses;
use crate::words::Sentence;
use crate::{Direction, Position, State};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Judged {
    name: String,
    verdict: Verdict,
    is_right: bool,
    sentences: Vec<Sentence>,
    /// The lines of a wrong layout, each with its label.
    quotes: Vec<(Sentence, String)>,
    /// As the `path` attribute takes it.
    path: String,
    replay: Option<Replay>,
    /// Said beside the line to add: that the lines could not be read, or what it means if it prints nothing.
    line_advice: Option<Sentence>,
}

/// Step 0 is the start, and each debug line is a step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Replay {
    /// Where the die stands. A line that no die can follow leaves it where it was.
    poses: Poses,
    /// The line of the output for each step; 0 for a start that is not printed.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    lines: Uint32Array,
    moves: Vec<Move>,
    finding: Option<DrawnFinding>,
    notes: Vec<Sentence>,
    has_faces: bool,
    read_as: Sentence,
    /// The readings to choose from, and the index of this one.
    readings: Vec<Sentence>,
    chosen: usize,
}

/// How a step follows from the one before it.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Move {
    Jumps,
    Rolls,
    Tries,
    Wrong,
}

/// A finding as it is drawn.
#[derive(Serialize, Tsify)]
struct DrawnFinding {
    kind: TraceFinding,
    step: usize,
    sentences: Vec<Sentence>,
    /// The square and the faces that the line gives.
    at: Position,
    top: Option<i32>,
    front: Option<i32>,
    /// The two states of the roll that is made wrongly, refused, or never made.
    roll: Option<Poses>,
    /// The state that the line should have given, if it is about one.
    right: Option<Poses>,
}

impl Replay {
    fn new(case: &Case, trace: &Trace) -> Self {
        let maze = &case.maze;
        let is_start_printed = trace.steps[0].printed.fits(maze.start);
        let added = usize::from(!is_start_printed);
        let mut steps = vec![(0, maze.start, Move::Jumps); added];
        for &Step { line, printed, outcome, state, roll } in &trace.steps {
            let before = steps.last().map_or(maze.start, |&(_, state, _)| state);
            let as_printed =
                State { position: printed.position, die: printed.die().unwrap_or(before.die) };
            // The die stays where it was if it only tries a roll.
            let tried_from = roll.filter(|_| outcome == StepOutcome::Refused).map(|roll| roll.from);
            let shown = state
                .or(tried_from)
                .or(maze.square(printed.position).map(|_| as_printed))
                .unwrap_or(before);
            let rolls = Direction::ALL.iter().any(|&way| maze.roll(before, way) == Some(shown));
            let kind = match outcome {
                StepOutcome::Wrong => Move::Wrong,
                StepOutcome::Refused => Move::Tries,
                StepOutcome::Entered if rolls => Move::Rolls,
                StepOutcome::Entered => Move::Jumps,
            };
            steps.push((line as u32, shown, kind));
        }
        let finding = trace.found.map(|found| DrawnFinding {
            kind: found.kind,
            step: match found.step {
                None if found.kind == TraceFinding::Sound => steps.len() - 1,
                step => step.map_or(0, |step| step + added),
            },
            sentences: trace.sentences(case),
            at: trace.steps[found.step.unwrap_or(0)].printed.position,
            top: trace.steps[found.step.unwrap_or(0)].printed.top,
            front: trace.steps[found.step.unwrap_or(0)].printed.front,
            right: matches!(found.kind, TraceFinding::NoStart | TraceFinding::WrongDie)
                .then(|| Poses::new(maze, found.state.into_iter())),
            roll: found.roll.map(|roll| Poses::new(maze, [roll.from, roll.to].into_iter())),
        });
        Self {
            poses: Poses::new(maze, steps.iter().map(|&(_, state, _)| state)),
            lines: Vec::from_iter(steps.iter().map(|&(line, ..)| line))[..].into(),
            moves: steps.iter().map(|&(.., kind)| kind).collect(),
            finding,
            notes: trace.notes(),
            has_faces: trace.reading.has_faces(),
            read_as: trace.reading.sentence(),
            readings: trace.readings.clone(),
            chosen: trace.chosen,
        }
    }
}

impl Judged {
    pub fn new(case: &Case, trace: Option<&Trace>) -> Self {
        Self {
            name: case.maze.name.clone(),
            verdict: case.verdict.clone(),
            is_right: case.is_right(),
            sentences: case.sentences(),
            quotes: case.objection().map_or(Vec::new(), |objection| objection.quotes()),
            path: case.path().iter().map(ToString::to_string).collect::<Vec<_>>().join(","),
            replay: trace.filter(|it| it.is_search()).map(|trace| Replay::new(case, trace)),
            line_advice: trace.map_or(case.if_no_lines(), |trace| trace.sentences(case).pop()),
        }
    }
}

/// Each language, and the line that prints a state in it.
#[wasm_bindgen(js_name = debugLines, unchecked_return_type = "[string, string][]")]
pub fn debug_lines() -> JsValue {
    to_js(&DEBUG_LINES)
}
