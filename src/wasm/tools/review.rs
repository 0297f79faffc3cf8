//! A check with its evidence, for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::check::causes::explanation::{Advice, Explanation};
use crate::check::causes::model::Program;
use crate::check::causes::table::WrongRoll;
use crate::check::finding::{Finding, rolls};
use crate::check::output::remark::Remark;
use crate::search::stepper::Visited;
use crate::text::read::entries;
use crate::wasm::to_js;
use crate::words::Sentence;
use crate::{Report, Search};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Review {
    names: Vec<String>,
    #[tsify(type = "Verdict[\"verdict\"][]")]
    verdicts: Vec<&'static str>,
    score: Sentence,
    notes: Vec<Sentence>,
    remark: Option<Remark>,
    /// False where the text is no output for these mazes.
    is_evidence: bool,
    findings: Vec<FindingInWords>,
    /// The first entry of the die's table that may be wrong.
    wrong_roll: Option<WrongRoll>,
    is_pack: bool,
    /// Whether debug lines may stand under the wrong maze, and so are not replayed.
    is_out_of_order: bool,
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

impl Suspect {
    fn new(explanation: &Explanation) -> Self {
        let Program { strategy, visited, erases_marks, .. } = explanation.program;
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

#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(text: &str, answer: &str) -> JsValue {
    let report = Report::new(entries(text).map(|entry| entry.maze).collect(), answer);
    let in_words = |finding: &Finding| FindingInWords {
        heading: finding.heading(&report.cases[finding.example].maze.name),
        paragraphs: report.paragraphs(finding),
        suspects: finding.explanations.iter().map(Suspect::new).collect(),
        example: finding.example,
        has_walk: !report.cases[finding.example].path().is_empty()
            || report.traces.of(finding.example).is_some(),
    };
    to_js(&Review {
        names: report.cases.iter().map(|case| case.maze.name.clone()).collect(),
        verdicts: report.verdicts().collect(),
        score: report.score(),
        notes: report.notes(),
        remark: report.remark,
        is_evidence: report.is_evidence,
        findings: report.findings.iter().map(in_words).collect(),
        wrong_roll: rolls(&report.findings).and_then(|rolls| rolls.first().copied()),
        is_pack: report.is_pack,
        is_out_of_order: report.traces.is_out_of_order,
    })
}
