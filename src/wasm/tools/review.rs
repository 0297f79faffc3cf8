//! A check with its evidence, for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::check::{Cause, End, Explanation, Program, Remark, Verdict, WrongRoll};
use crate::search::trace::Visited;
use crate::text::read::entries;
use crate::wasm::to_js;
use crate::{Report, Search};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Review {
    names: Vec<String>,
    #[tsify(type = "Verdict[\"verdict\"][]")]
    verdicts: Vec<&'static str>,
    /// The maze to look at first.
    smallest: Option<usize>,
    findings: Vec<Finding>,
    entries: Vec<TableEntry>,
    swaps_up_and_down: bool,
    remark: Option<Remark>,
    complete: bool,
}

/// All that fits one thing that is wrong.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Finding {
    suspects: Vec<Suspect>,
    share_a_cause: bool,
}

#[derive(Serialize, Tsify)]
struct Suspect {
    causes: Vec<Cause>,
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

#[derive(Serialize, Tsify)]
struct TableEntry {
    roll: WrongRoll,
    /// The program's right face, where the output shows it.
    found: Option<u8>,
}

impl From<Explanation> for Suspect {
    fn from(Explanation { causes, program }: Explanation) -> Self {
        let Program { strategy, visited, erases_marks, .. } = program;
        // Search mode can make these mistakes, but no other one with them.
        let shown = usize::from(visited != Visited::default()) + usize::from(erases_marks);
        let search = (shown == causes.len()).then(|| SearchOptions {
            search: if strategy.search == Search::DepthFirst { "dfs" } else { "bfs" },
            order: strategy.order.0.iter().map(|way| way.letter()).collect(),
            visited,
            marks: if erases_marks { "erased" } else { "kept" },
        });
        Self { causes, search }
    }
}

#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(text: &str, answer: &str) -> JsValue {
    let report = Report::new(entries(text).map(|entry| entry.maze).collect(), answer, End::Unknown);
    let verdicts = report.verdicts().collect();
    let smallest = report.smallest_failure();
    let Report { cases, diagnosis, remark } = report;
    to_js(&Review {
        names: cases.into_iter().map(|case| case.maze.name).collect(),
        verdicts,
        smallest,
        swaps_up_and_down: diagnosis.swaps_up_and_down(),
        findings: diagnosis
            .findings
            .into_iter()
            .map(|found| Finding {
                share_a_cause: Explanation::share_a_cause(&found),
                suspects: found.into_iter().map(Suspect::from).collect(),
            })
            .collect(),
        entries: diagnosis
            .wrong_rolls
            .into_iter()
            .map(|roll| TableEntry { roll, found: roll.found })
            .collect(),
        remark,
        complete: !diagnosis.is_cut_short,
    })
}

#[derive(Serialize, Tsify)]
struct Judged {
    verdict: Verdict,
    shortest: usize,
    several: bool,
    /// As the `path` attribute takes it.
    path: String,
}

/// The verdict on maze number `index`, with its evidence.
#[wasm_bindgen(js_name = judgeOne, unchecked_return_type = "Judged | null")]
pub fn judge_one(text: &str, answer: &str, index: usize) -> JsValue {
    let mazes = entries(text).map(|entry| entry.maze).collect();
    to_js(&crate::check::case_at(mazes, answer, index).map(|case| Judged {
        path: case.path().iter().map(ToString::to_string).collect::<Vec<_>>().join(","),
        verdict: case.verdict,
        shortest: case.shortest,
        several: case.has_several,
    }))
}
