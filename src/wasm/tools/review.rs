//! A check with its evidence, for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::judged::Judged;
use crate::check::{Advice, Explanation, Finding, FindingsJson, Remark, WrongRoll};
use crate::search::stepper::Visited;
use crate::text::read::entries;
use crate::wasm::to_js;
use crate::words::Sentence;
use crate::{Report, Search};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Review {
    mazes: Vec<Judged>,
    score: Sentence,
    notes: Vec<Sentence>,
    remark: Option<Remark>,
    /// False if the text is not an output for these mazes. Its verdicts are then not shown.
    is_evidence: bool,
    findings: Vec<FindingInWords>,
    /// The first entry of the die's table that may be wrong.
    wrong_roll: Option<WrongRoll>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FindingInWords {
    heading: Sentence,
    paragraphs: Vec<Vec<Sentence>>,
    suspects: Vec<Suspect>,
    /// The maze to look at.
    example: usize,
    /// Whether the program printed a walk or a search for that maze.
    has_walk: bool,
}

#[derive(Serialize, Tsify)]
struct Suspect {
    advice: Advice,
    /// The options under which search mode shows the mistake, if it can.
    search: Option<SearchOptions>,
}

#[derive(Serialize, Tsify)]
struct SearchOptions {
    search: &'static str,
    order: String,
    visited: Visited,
    marks: &'static str,
}

/// The test pack's text.
#[wasm_bindgen(js_name = testPack)]
pub fn test_pack() -> String {
    crate::TEST_PACK.into()
}

impl Suspect {
    fn new(explanation: &Explanation) -> Self {
        let model = &explanation.model;
        let (strategy, visited, erases_marks) = (model.strategy, model.visited, model.erases_marks);
        // Search mode can make only these two mistakes. With any other it would not play what the program does.
        let is_shown = visited != Visited::default() || erases_marks;
        let search = is_shown.then(|| SearchOptions {
            search: if strategy.search == Search::DepthFirst { "dfs" } else { "bfs" },
            order: strategy.order.0.iter().map(|way| way.letter()).collect(),
            visited,
            marks: if erases_marks { "erased" } else { "kept" },
        });
        Self { advice: explanation.advice(), search }
    }
}

/// With an `index`, that maze's debug lines get the `reading`th of their readings.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(text: &str, answer: &str, index: Option<usize>, reading: usize) -> JsValue {
    let mazes = entries(text).map(|entry| entry.maze).collect();
    let report = Report::new(mazes, answer, index.map(|index| (index, reading)));
    // Lines that may belong to another maze are not replayed.
    let trace_of = |index| report.traces.of(index).filter(|_| !report.traces.is_out_of_order);
    let in_words = |finding: &Finding| FindingInWords {
        heading: finding.heading(&report.cases[finding.example].maze.name),
        paragraphs: report.paragraphs(finding),
        suspects: finding.explanations.iter().map(Suspect::new).collect(),
        example: finding.example,
        has_walk: !report.cases[finding.example].path().is_empty()
            || report.traces.of(finding.example).is_some(),
    };
    to_js(&Review {
        mazes: report
            .cases
            .iter()
            .map(|case| Judged::new(case, trace_of(case.number - 1)))
            .collect(),
        score: report.score(),
        notes: report.notes(),
        remark: report.remark,
        is_evidence: report.is_evidence,
        findings: report.findings.iter().map(in_words).collect(),
        wrong_roll: FindingsJson::new(&report.findings).rolls.first().copied(),
    })
}
